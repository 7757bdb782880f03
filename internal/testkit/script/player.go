package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/fault"
	"letopis/rules"
)

// Player plays steps on one campaign and remembers their labels.
type Player struct {
	campaign Campaign
	labels   map[string]rules.Seq
	last     Entry
	// failure is the error of the last line, if that was meant to fail.
	failure *fault.Error
}

// NewPlayer starts playing on a campaign.
func NewPlayer(c Campaign) *Player {
	return &Player{campaign: c, labels: map[string]rules.Seq{}}
}

// Play stops at the first step that does not hold, and names it.
func (p *Player) Play(steps []Step) error {
	for i, step := range steps {
		if err := p.step(step.Text, steps[i+1:]); err != nil {
			return fmt.Errorf("line %d: %s\n%w", step.Number, step.Text, err)
		}
	}
	return nil
}

func (p *Player) step(line string, later []Step) (err error) {
	var label string
	if labelled, ok := strings.CutPrefix(line, "@"); ok {
		label, line, _ = strings.Cut(labelled, " ")
	}
	if line, err = p.expand(line); err != nil {
		return err
	}
	switch {
	case strings.HasPrefix(line, "="):
		return p.checkEntry(fields(line[1:]))
	case strings.HasPrefix(line, "?"):
		return p.checkSheet(fields(line[1:]))
	case strings.HasPrefix(line, "!"):
		return p.mustFail(strings.TrimSpace(line[1:]), later)
	}
	p.failure = nil
	if p.last, err = p.campaign.Do(line); err != nil {
		return fmt.Errorf("%s: %w", fault.From(err).Code, err)
	}
	if label != "" {
		p.labels[label] = p.last.Seq
	}
	return nil
}

var reference = regexp.MustCompile(`\B@\w+`)

func (p *Player) expand(line string) (expanded string, err error) {
	expanded = reference.ReplaceAllStringFunc(line, func(label string) string {
		seq, ok := p.labels[label[1:]]
		if !ok {
			err = fmt.Errorf("no line is labelled %s", label)
		}
		return strconv.FormatInt(int64(seq), 10)
	})
	return expanded, err
}

func (p *Player) mustFail(line string, later []Step) error {
	_, err := p.campaign.Do(line)
	if err == nil {
		return errors.New("accepted, want a refusal")
	}
	p.failure = fault.From(err)
	if p.failure.Code == fault.CodeRefused || p.failure.Code == fault.CodeInvalid {
		return nil
	}
	for _, step := range later {
		checks, ok := strings.CutPrefix(step.Text, "=")
		if !ok {
			break
		}
		if slices.Contains(fields(checks), "code="+string(p.failure.Code)) {
			return nil
		}
	}
	return fmt.Errorf("%s, want a refusal: %w", p.failure.Code, err)
}

var (
	field   = regexp.MustCompile(`(?:"[^"]*"|«[^»]*»|\S)+`)
	quoted  = regexp.MustCompile(`"([^"]*)"|«([^»]*)»`)
	isCheck = regexp.MustCompile(`^(?:[+-]\pL|[^"=~]+[=~]|item:|mod:|as-seen$)`)
)

// fields splits checks and drops their quotes. The text after ~ needs none: it
// runs up to the next check.
func fields(s string) (all []string) {
	inText := false
	for _, f := range field.FindAllString(s, -1) {
		if inText && !isCheck.MatchString(f) {
			all[len(all)-1] += " " + f
			continue
		}
		inText = strings.Contains(f, "~") && !strings.Contains(f, `~"`)
		all = append(all, quoted.ReplaceAllString(f, "$1$2"))
	}
	return all
}

func expect(what, got, want string) error {
	if got != want {
		return fmt.Errorf("%s is %s, want %s", what, got, want)
	}
	return nil
}
