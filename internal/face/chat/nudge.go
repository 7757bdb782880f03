package chat

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
)

// seenLag is how far a seat's place in the log may trail, so that a quiet member costs no write for each entry.
const seenLag = 200

var (
	wasAccepted   = text.Say("The GM has accepted what you proposed:", "Мастер принял ваше предложение:")
	otherCampaign = text.Say("The buttons work as they are. To type for this campaign, switch to it first.",
		"Кнопки работают и так. Чтобы писать в эту кампанию, сначала перейдите в неё.")
	playHere = text.T("Switch to this campaign", "Перейти в эту кампанию")
)

// nudge works out the next thing to tell somebody in private. Muting and quiet hours only put it off.
func (b *bot) nudge(ctx context.Context, place chatstore.Place) (next notice, failed error) {
	a, err := b.account(ctx, chatstore.AccountID(place.Chat))
	if a == nil {
		return next, err
	}
	now := time.Now()
	next.again = a.Quiet.Until(now)
	silent := a.Shut || a.Muted || !next.again.IsZero()
	for _, seat := range a.Seats {
		if silent && seat.Told == nil {
			continue
		}
		switch n, err := b.nudgeSeat(ctx, a, seat, now, silent); {
		case errors.Is(err, errDismissed):
		case err != nil: // their other campaigns go on
			failed = err
		case n.told != nil:
			return n, nil
		default:
			next.again = sooner(next.again, n.again)
		}
	}
	return next, failed
}

// nudgeSeat says nothing while it is to be silent, but still forgets what no longer waits, since that may come back.
func (b *bot) nudgeSeat(ctx context.Context, a *chatstore.Account, seat chatstore.Seat, now time.Time, silent bool) (n notice, err error) {
	t, err := b.seated(ctx, seat.Member, a.Lang)
	if err != nil {
		return n, err
	}
	duties, err := t.Duties(ctx, seat.Seen)
	if err != nil {
		return n, err
	}
	u, d := compare(duties, seat.Told, a.Quiet, now), b.newDraft(chatstore.PrivateWith(a.ID), t, a)
	said := false
	switch {
	case silent:
		duties.Through, u.again = seat.Seen, time.Time{}
	case duties.Befell != nil:
		said = true
		d.befell(duties.Befell)
	default:
		if said, err = u.tellNext(ctx, d, now); err != nil {
			return n, err
		}
	}
	if n.again, n.lang = u.again, t.lang; said {
		if !a.Uses(t.id) {
			d.Say(otherCampaign)
			d.add(choice{Label: playHere.In(t.lang), Fixed: true, Use: t.id})
		}
		n.messages, err = b.seal(ctx, d, fmt.Sprint(t.id, t.head))
	} else if len(u.told) == len(seat.Told) && duties.Through < seat.Seen+seenLag {
		return n, nil
	}
	n.told = func(ctx context.Context) error {
		return b.updateSeat(ctx, a, t, func(kept *chatstore.Seat) {
			meanwhile := slices.DeleteFunc(kept.Told, func(name string) bool { return slices.Contains(seat.Told, name) || slices.Contains(u.told, name) })
			kept.Told, kept.Seen = slices.Concat(u.told, meanwhile), duties.Through
		})
	}
	return n, err
}

func (d *draft) befell(all []client.Entry) {
	for _, e := range all {
		if e.Accepts != 0 && e.Proposer == d.table.Name {
			d.Say(wasAccepted)
		}
		d.Entry(e)
		d.offer(e.Seq, e.Offers)
	}
}
