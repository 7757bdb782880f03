package terminal

import (
	"letopis/api/client"
	"letopis/internal/base/text"
)

var mayHaveMeant = text.T("You may have meant:", "Возможно, вы имели в виду:")

// Reply writes what a line came to: an entry, a preview or the answer to a question.
func (p *Page) Reply(e client.Entry) {
	if e.Type != client.AnswerEntry {
		p.Entry(e)
		return
	}
	p.line(0, faint(e.Line))
	for _, line := range e.Answer.Text {
		p.Text(line)
	}
	p.commands(offered.In(p.Lang), e.Answer.Suggestions)
}

// Suggestions writes the whole lines that a refusal offers.
func (p *Page) Suggestions(lines []string) { p.commands(mayHaveMeant.In(p.Lang), lines) }

func (p *Page) commands(heading string, lines []string) {
	if len(lines) > 0 {
		p.line(0, faint(heading))
	}
	for _, line := range lines {
		p.Command(line)
	}
}
