package main

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	yesOrNo = map[bool]text.Text{true: text.T("[Y/n]", "[Д/н]"), false: text.T("[y/N]", "[д/Н]")}
	answers = map[string]bool{"y": true, "yes": true, "д": true, "да": true, "n": false, "no": false, "н": false, "нет": false}
)

// dialogue asks on standard error, which leaves standard output to the result.
type dialogue struct {
	*app
	lines *bufio.Scanner
}

func (a *app) dialogue() dialogue { return dialogue{a, bufio.NewScanner(a.stdin)} }

func (d dialogue) say(phrase *text.Phrase, args ...any) {
	p := terminal.NewPage(d.stderr, d.lang)
	p.Say(phrase, args...)
	fmt.Fprint(d.stderr, p)
}

// agrees asks until it has an answer. Enter alone gives the usual one, and the end of input or an interrupt means no.
func (d dialogue) agrees(ctx context.Context, usual bool, question *text.Phrase, args ...any) bool {
	for ctx.Err() == nil {
		fmt.Fprint(d.stderr, terminal.Plain(question.In(d.lang, args...)), " ", yesOrNo[usual].In(d.lang), " ")
		read := make(chan bool, 1)
		go func() { read <- d.lines.Scan() }()
		select {
		case <-ctx.Done():
		case more := <-read:
			typed := strings.ToLower(strings.TrimSpace(d.lines.Text()))
			answer, understood := answers[typed]
			switch {
			case !more:
				fmt.Fprintln(d.stderr)
				return false
			case typed == "":
				return usual
			case understood:
				return answer
			}
		}
	}
	return false
}
