package chat

import (
	"context"
	"fmt"
	"slices"
	"time"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/view/news"
	"letopis/rules"
)

// mostInFull are told with their working. A longer run gets a line for each, but for its rulings.
const mostInFull = 5

var missed = text.Say("{1} earlier {1|entry is|entries are} only in the chronicle.", "Более ранние записи ({1}) — только в летописи.")

// feed works out what a group has not been told: entries made elsewhere, and deadlines that draw near.
func (b *bot) feed(ctx context.Context, place chatstore.Place) (n notice, err error) {
	g, err := b.group(ctx, place)
	if g == nil || g.Shut {
		return n, err
	}
	t, err := b.watched(ctx, g.By.Campaign, g.Lang)
	if err != nil {
		return n, err
	}
	feed, err := t.Feed(ctx, g.Told, g.Scene, g.Answered)
	if err != nil {
		return n, err
	}
	debts, err := t.PlayersDebts(ctx, g.Scene)
	if err != nil {
		return n, err
	}
	d, now := b.newDraft(place, t, nil), time.Now()
	d.offerAfter(d.feed(feed), debts)

	var reminded []string
	var late []news.Debt
	for _, debt := range debts {
		if debt.Remind.IsZero() || now.Before(debt.Remind) {
			n.again = sooner(n.again, debt.Remind)
		} else if reminded = append(reminded, reminderOf(debt)); !slices.Contains(g.Reminded, reminderOf(debt)) {
			late = append(late, debt)
		}
	}
	if late != nil {
		d.Say(runsOut)
		d.debts(late, now)
	}
	if d.Empty() && feed.Through == g.Told {
		return n, nil
	}
	if !d.Empty() {
		n.lang = t.lang
		n.messages, err = b.seal(ctx, d, fmt.Sprint(t.id, g.Told))
	}
	n.told = func(ctx context.Context) error {
		return b.store.UpdateGroup(ctx, g.Key(), func(kept *chatstore.Group) {
			if kept.By.Campaign == t.id && kept.Told == g.Told { // or it has been bound anew meanwhile
				kept.Told, kept.Reminded = feed.Through, reminded
				kept.Answered = slices.DeleteFunc(kept.Answered, func(seq rules.Seq) bool { return seq <= feed.Through })
			}
		})
	}
	return n, err
}

// feed returns the entries that it has told.
func (d *draft) feed(f news.Feed) (told []rules.Seq) {
	if f.Missed > 0 {
		d.Say(missed, f.Missed)
	}
	var brief []client.Entry
	for i, e := range f.Entries {
		inFull := len(f.Entries) <= mostInFull || e.Type == client.RulingEntry || e.Placement != nil
		if told = append(told, e.Seq); !inFull {
			brief = append(brief, e)
		}
		if brief != nil && (inFull || i == len(f.Entries)-1) {
			d.InBrief(brief)
			brief = nil
		}
		if inFull {
			d.Entry(e)
		}
	}
	return told
}
