package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/view"
)

func (a *app) page() *terminal.Page {
	if a.json {
		return &terminal.Page{Lang: a.lang}
	}
	return terminal.NewPage(a.stdout, a.lang)
}

// answer writes a command's result: the value for a program, or the page for a person.
func (a *app) answer(value any, draw func(*terminal.Page)) error {
	if a.json {
		return a.writeJSON(value)
	}
	return a.print(draw)
}

// print writes what only a person needs.
func (a *app) print(draw func(*terminal.Page)) error {
	if a.json {
		return nil
	}
	p := a.page()
	draw(p)
	_, err := io.WriteString(a.stdout, p.String())
	return err
}

func (a *app) writeJSON(value any) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	a.answered = true
	_, err := io.WriteString(a.stdout, escapeControls(encoded.String()))
	return err
}

// escapeControls escapes the control characters that JSON allows in a string.
func escapeControls(encoded string) string {
	var safe strings.Builder
	for _, r := range encoded {
		if r > '~' && text.IsControl(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// detailed is an error that has more to tell a program than its code and message.
type detailed interface {
	error
	reply(client.Failure) any
}

func (a *app) fail(err error) {
	if !a.json || a.answered {
		a.warn(err)
		return
	}
	failure := view.FailureOf(err, a.lang)
	var value any = failure
	if more, ok := errors.AsType[detailed](err); ok {
		value = more.reply(failure)
	}
	if a.writeJSON(value) != nil {
		a.warn(err)
	}
}

func (a *app) warn(err error) {
	p := terminal.NewPage(a.stderr, a.lang)
	failure := view.FailureOf(err, a.lang)
	p.Failure(failure.Error.Message)
	p.Problems(failure.Problems)
	p.Suggestions(failure.Suggestions)
	fmt.Fprint(a.stderr, p)
}
