// Package answers replies to questions that are typed as lines, in plain text that a phone or a chat can show.
package answers

import (
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/game/speech"
	"letopis/internal/view"
	"letopis/rules"
)

// Presenter adds this package's questions to a [view.Presenter].
type Presenter struct{ *view.Presenter }

// Of answers from what a presenter may see.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }

// Answer replies to any question but one about odds, which a preview answers.
func (pr Presenter) Answer(q speech.Question) (client.Entry, error) {
	a := client.Answer{Question: string(q.Topic)}
	var err error
	switch q.Topic {
	case speech.Status:
		a.Text, a.Suggestions = pr.status(q.Sheets)
	case speech.Value:
		a.Text = pr.values(q)
	case speech.Why:
		a.Text, err = pr.why(q)
	case speech.Turn:
		a.Text = pr.turn(q.Scene)
	case speech.Owed:
		a.Text, a.Suggestions, err = pr.owed(q.Sheets)
	case speech.Help, speech.Odds:
		a.Text, a.Suggestions = pr.help(q)
	}
	return client.Entry{
		Type: client.AnswerEntry, Line: q.Written, Preview: true, Status: events.Standing, Answer: &a,
		Facts: map[rules.Word]int64{}, FactLabels: map[rules.Word]string{}, Rolls: []client.Roll{}, Changes: []client.Change{},
	}, err
}

// mostLines keeps an answer about a crowd to a screen or two.
const mostLines = 20

var andMore = text.Say("…and {1} more", "…и ещё {1}")

// short makes a line of each of the first few.
func short[T any](pr Presenter, all []T, line func(T) string) (lines []string) {
	for _, one := range all[:min(len(all), mostLines)] {
		lines = append(lines, line(one))
	}
	if len(all) > mostLines {
		lines = append(lines, pr.Say(andMore, len(all)-mostLines))
	}
	return lines
}

// noted puts any details in brackets after a label.
func noted(label string, details ...string) string {
	if inside := text.Join(", ", details...); inside != "" {
		return label + " (" + inside + ")"
	}
	return label
}

// listed is a line that gives a list, or none for an empty one.
func (pr Presenter) listed(phrase *text.Phrase, all []string) []string {
	if all == nil {
		return nil
	}
	return []string{pr.Say(phrase, strings.Join(short(pr, all, strings.TrimSpace), "; "))}
}
