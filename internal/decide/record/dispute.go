package record

import (
	"context"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/rules"
)

// maxMentions bounds the thread under an entry, which its page shows whole. Rulings are never refused for it.
const maxMentions = 300

var (
	disputedAlready = text.Say("entry {1} is already disputed, in entry {2}; add to that with comment, or propose another correction",
		"запись {1} уже оспорена в записи {2}; дополните спор командой «комментарий» или предложите другое исправление").
		InForms("entry {1} is already disputed, in entry {2}; reply to that dispute, or change a field to propose another correction",
			"запись {1} уже оспорена в записи {2}; ответьте в том споре или измените поле, чтобы предложить другое исправление")
	threadFull = text.Say("entry {1} has {2} comments and revisions, which is the limit", "у записи {1} уже {2} комментариев и пересмотров, больше нельзя")
)

// dispute opens one, changes its author's, or counters another member's.
func (d Drafter) dispute(ctx context.Context, r *events.Record) error {
	target, err := ruling.Disputable(d.History, r.Target)
	if err != nil {
		return err
	}
	open, err := d.History.DisputesOf(r.Target)
	switch {
	case err != nil:
		return err
	case open != nil && r.Proposal == "":
		return fault.Refused(disputedAlready, r.Target, open[0].Seq)
	case open != nil && len(target.MentionedBy) >= maxMentions:
		return fault.Refused(threadFull, target.Seq, len(target.MentionedBy))
	case r.Proposal == "":
		return nil
	}
	if r.Ask, err = d.correction(ctx, r); err != nil {
		return err
	}
	for _, other := range open {
		if d.proposesTheSame(other.Record, r) {
			return fault.Refused(disputedAlready, r.Target, other.Seq)
		}
		if other.Author.Member == d.Author.ID {
			r.Ends = other.Seq
		}
	}
	return nil
}

// correction reads a dispute's proposal, strictly if it can.
func (d Drafter) correction(ctx context.Context, r *events.Record) (ask *events.Ask, err error) {
	l, err := line.Parse(r.Proposal)
	if err == nil {
		ask, err = d.askRuling(ctx, l, r.Target)
	}
	if err == nil {
		return ask, nil
	}
	if l, unheard := d.Understand(ctx, r.Proposal); unheard == nil {
		if ask, refused := d.askRuling(ctx, l, r.Target); refused == nil && ask != nil {
			return ask, nil
		}
	}
	return nil, err
}

// comment files a reply to a dispute or to a comment under the entry that those are about, so that it has one thread.
func (d Drafter) comment(r *events.Record) error {
	e, err := ruling.Find(d.History, r.Target)
	if err == nil && isInThread(e) {
		e, err = ruling.Find(d.History, e.Target)
	}
	if err != nil {
		return err
	}
	if r.Target = e.Seq; len(e.MentionedBy) >= maxMentions {
		return fault.Refused(threadFull, e.Seq, len(e.MentionedBy))
	}
	return nil
}

func isInThread(e *history.Entry) bool {
	return slices.Contains([]rules.Word{dispute, comment, decline, Withdraw}, e.Verb)
}
