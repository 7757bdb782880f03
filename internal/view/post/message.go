package post

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/view/dicereport"
)

// Message is what the chat bot says, put together paragraph by paragraph.
type Message struct {
	w     writer
	limit limit
}

// NewMessage starts one. Entries link to the campaign's page, unless its address is empty.
func NewMessage(service client.ChatService, lang text.Lang, page string) *Message {
	return &Message{
		w:     writer{lang: lang, home: page, spoken: true, post: client.Post{Format: client.Format(service)}},
		limit: chats[client.Fit(service)],
	}
}

// Empty reports that nothing has been said.
func (m *Message) Empty() bool { return len(m.w.blocks) == 0 }

// Title adds a heading.
func (m *Message) Title(s string) { m.w.add(line{strong(s)}) }

// Say adds a phrase of the bot's own, whose commands can be tapped. Those in its arguments cannot.
func (m *Message) Say(p *text.Phrase, args ...any) {
	for i, arg := range args {
		if s, is := arg.(string); is {
			args[i] = unlink(defuse(s))
		}
	}
	m.Own(strings.Split(m.w.say(p, args...), "\n")...)
}

// Own adds lines that hold nobody's words but the bot's.
func (m *Message) Own(all ...string) {
	var lines []line
	for _, l := range all {
		lines = append(lines, line{{text: l, own: true}})
	}
	m.w.add(lines...)
}

// Lines adds lines that may hold anybody's text.
func (m *Message) Lines(all ...string) { m.w.add(proseLines(strings.Join(all, "\n"))...) }

// Entry adds a recorded entry with its working, or a preview.
func (m *Message) Entry(e client.Entry) {
	e.History = nil
	if !e.Preview {
		m.w.entry(e)
		return
	}
	e.Rolls = slices.Clone(e.Rolls)
	for i, r := range e.Rolls {
		if len(r.Faces) == 0 && !r.IsDiceless() {
			e.Rolls[i] = m.unrolled(r)
		}
	}
	lines := m.w.body(e)
	for _, warning := range e.Warnings {
		lines = append(lines, line{bad(warning)})
	}
	m.w.add(append(lines, m.odds(e.Odds)...)...)
}

// unrolled has no total yet, and what its dice must reach takes the place of where they came from.
func (m *Message) unrolled(r client.Roll) client.Roll {
	switch r.Total, r.SourceLabel = nil, ""; {
	case r.Difficulty != nil:
		r.SourceLabel = m.w.say(difficulty, *r.Difficulty)
	case r.Target != nil:
		r.SourceLabel = m.w.say(against, *r.Target)
	}
	return r
}

// InBrief adds entries as a line each, with what they did to the sheets.
func (m *Message) InBrief(all []client.Entry) {
	var lines []line
	for _, e := range all {
		l := append(line{m.w.entryLink(e.Seq)}, m.w.headline(e)...)
		l[1].style = plainStyle
		for _, change := range changes(e.Changes[:min(len(e.Changes), mostInBrief)]) {
			l = append(l, plain("· "+change[0].text))
		}
		if len(e.Changes) > mostInBrief {
			l = append(l, plain("…"))
		}
		lines = append(lines, l)
	}
	m.w.add(lines...)
}

const mostInBrief = 6

func (m *Message) odds(odds *client.Odds) (lines []line) {
	if odds == nil {
		return nil
	}
	for _, step := range append([]client.StepOdds{{Results: odds.Results, Note: odds.Note}}, odds.Steps...) {
		chances := make([]string, len(step.Results))
		for i, c := range step.Results {
			chances[i] = fmt.Sprint(c.Label, " ", cmp.Or(c.Bounds, dicereport.Decimal(math.Round(c.Percent*10)/10, -1, m.w.lang)+"%"))
		}
		lines = append(lines, line{plain(step.Headline), strong(text.Join(" · ", chances...)), plain(step.Note)})
	}
	return lines
}

// Parts writes it as messages that each fit the service.
func (m *Message) Parts(ctx context.Context) ([]string, error) {
	return splitter{markups[m.w.post.Format], m.limit, true}.parts(ctx, m.w.document)
}
