package main

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/rules"
)

var (
	//go:embed setup.txt
	setup string
	//go:embed session.txt
	session string

	sessionLines = strings.Split(strings.TrimSpace(session), "\n")
)

// playbook plays one session over and over. In a line, @ is the latest entry that rolled.
type playbook struct {
	do           func(line string) (client.Entry, error)
	next         int
	head, rolled rules.Seq
}

func newPlaybook(do func(line string) (client.Entry, error)) (*playbook, error) {
	p := &playbook{do: do}
	for line := range strings.Lines(setup) {
		e, err := do(strings.TrimSpace(line))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", line, err)
		}
		p.head = e.Seq
	}
	return p, nil
}

// try plays the next line. The dice are real, so the rules refuse some, such as a stunt without points.
func (p *playbook) try() (recorded bool, err error) {
	line := strings.ReplaceAll(sessionLines[p.next%len(sessionLines)], "@", strconv.FormatInt(int64(p.rolled), 10))
	p.next++
	e, err := p.do(line)
	if fault.Is(err, fault.CodeRefused) {
		return false, nil
	} else if err != nil {
		return false, fmt.Errorf("%s: %w", line, err)
	}
	if p.head = e.Seq; len(e.Rolls) > 0 {
		p.rolled = e.Seq
	}
	return true, nil
}

func (p *playbook) playTo(head rules.Seq) error {
	for p.head < head {
		if _, err := p.try(); err != nil {
			return err
		}
	}
	return nil
}
