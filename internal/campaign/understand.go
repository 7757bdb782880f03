package campaign

import (
	"cmp"
	"context"
	"errors"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/decide/record"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/game/speech"
	"letopis/internal/view/answers"
	"letopis/rules"
)

// Understand reads a typed line as [Campaign.Do] would, and decides nothing.
func (c *Campaign) Understand(ctx context.Context, typed string) (meant speech.Meaning, err error) {
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		table, err := c.speechTable(a)
		if err == nil {
			meant, err = speech.Understand(ctx, table, typed)
		}
		return err
	})
	return meant, err
}

// speechTable holds only what the viewer may see, so that neither a match nor a suggestion gives a secret away.
func (c *Campaign) speechTable(a access.Access) (speech.Table, error) {
	st, err := a.Shown.State()
	table := speech.Table{Registry: a.Shown.Rules(), State: st, GM: a.IsGM(), Lang: c.viewer.Lang}
	for sheet := range a.Shown.Roster.Owners {
		if player := a.Shown.Roster.PlayerOf(sheet); player.Role != "" && player.ID == a.Member.ID {
			table.Own = append(table.Own, sheet)
		}
	}
	for _, m := range a.Shown.Roster.Members {
		table.Members = append(table.Members, m.Name)
	}
	table.Try = func(in rules.Intent) error { return table.Registry.Try(secrecy.WithStandIns(table.Registry, st), in) }
	table.Played = func(seq rules.Seq) (rules.Intent, bool) {
		e, err := a.Shown.Entry(seq)
		if err != nil || e == nil { // the ruling reads it again, and says what is wrong
			return rules.Intent{}, false
		}
		return e.Intent, e.IsPlay()
	}
	return table, err
}

// asked stops a draft whose line turns out to be a question.
type asked struct {
	speech.Meaning
	table speech.Table
}

func (asked) Error() string { return "the line is a question" }

// decideRequest is [draft.decideLine] for a line that may be as somebody typed it.
func (d *draft) decideRequest(ctx context.Context, req Request) error {
	switch composed := req.Line.Verb != ""; {
	case req.gameFile != "":
		return d.decideGame(ctx, req.Line, req.gameFile)
	case req.Propose && d.Member.Role == events.Spectator:
		return d.onlyWatches()
	case req.Propose && composed:
		return d.records().Propose(ctx, req.Line, "", &d.body)
	case req.Propose:
		return d.propose(ctx, req.Typed)
	case composed:
		return d.offerProposal(ctx, req.Line, "", d.decideLine(ctx, req.Line))
	}
	table, err := d.speechTable(d.Access)
	if err != nil {
		return err
	}
	if inner, note, found := d.cutProposal(table.State, req.Typed); found {
		return d.decideProposal(ctx, inner, note)
	}
	meant, err := speech.Understand(ctx, table, req.Typed)
	switch {
	case err != nil:
		// Somebody who may not send a line need not first be told how to spell it.
		if l, unreadable := line.Parse(req.Typed); unreadable == nil {
			return cmp.Or(d.checkRole(l), err)
		}
		return err
	case meant.Question != nil:
		return asked{meant, table}
	}
	if err = d.decideLine(ctx, meant.Line); err == nil || errors.Is(err, record.ErrArchived) { // no other wording would help
		return err
	}
	return d.offerProposal(ctx, meant.Line, req.Typed, speech.Suggest(ctx, table, req.Typed, meant, err))
}

// wasQuestion reports that a write failed because it was none. A damaged campaign stops a write before reading its line.
func (c *Campaign) wasQuestion(ctx context.Context, req Request, failure error) bool {
	if fault.Is(failure, fault.CodeCorrupt) && req.Typed != "" {
		meant, err := c.Understand(ctx, req.Typed)
		return err == nil && meant.Question != nil
	}
	_, is := errors.AsType[asked](failure)
	return is
}

// answer replies to a question, on a draft that is a preview.
func (d *draft) answer(ctx context.Context, q asked) (client.Entry, error) {
	if q.Question.Topic == speech.Odds {
		told, err := d.show(ctx, d.decideLine(ctx, q.Line))
		if err != nil {
			return told, speech.Suggest(ctx, q.table, q.Question.Written, q.Meaning, err)
		}
		told.Answer = &client.Answer{Question: string(speech.Odds), Text: []string{}, Suggestions: []string{q.Question.Written}}
		return told, nil
	}
	p, err := d.presenter(d.Access)
	if err != nil {
		return client.Entry{}, err
	}
	return answers.Of(p).Answer(*q.Question)
}
