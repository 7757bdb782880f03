package chat

import (
	"cmp"
	"context"
	"slices"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/campaign"
	"letopis/internal/game/speech"
	"letopis/rules"
)

// showAnswer gives a group its own answer to a GM's question, and the GM whatever more there is.
func (x *exchange) showAnswer(ctx context.Context, t table, question string, a client.Answer) error {
	if x.Place.Private || !t.isGM() {
		return x.showOwnAnswer(ctx, t, a)
	}
	group, err := x.watched(ctx, t.id, x.lang)
	if err != nil {
		return err
	}
	public, err := group.Do(ctx, campaign.Request{Typed: question, Preview: true})
	if err != nil && !isRefusal(err) {
		return err
	}
	more := public.Answer == nil || !slices.Equal(public.Answer.Text, a.Text)
	// An answer about one value names it, and so would point at a secret that the group has not seen asked about.
	points := more && x.Unseen && (a.Question == string(speech.Value) || a.Question == string(speech.Why))
	if public.Answer != nil && !points {
		x.reply(group).answer(*public.Answer, x.From)
	}
	if more {
		x.private(t).answer(a, x.From)
	}
	return nil
}

func (x *exchange) showOwnAnswer(ctx context.Context, t table, a client.Answer) error {
	d := x.reply(t)
	if a.Question != string(speech.Owed) || t.onlooker {
		d.answer(a, x.From)
		return nil
	}
	duties, err := t.Duties(ctx, t.head)
	if err != nil {
		return err
	}
	for _, debt := range duties.Debts { // these have the labels and the warnings that a bare line lacks
		d.offer(debt.Entry, debt.Offers)
	}
	d.answer(a, x.From)
	x.pointElsewhere(ctx, t, d)
	return nil
}

func (d *draft) answer(a client.Answer, asker chatstore.AccountID) {
	d.Lines(a.Text...)
	d.suggest(a.Suggestions, asker)
}

// made lists an entry with the one that the table has made after it.
func made(e client.Entry) []client.Entry {
	if e.Then == nil {
		return []client.Entry{e}
	}
	return []client.Entry{e, *e.Then}
}

func (d *draft) recorded(e client.Entry) {
	for _, one := range made(e) {
		d.Entry(one)
	}
	d.offer(e.Seq, e.Offers)
}

// noteShown counts an answer as the nudge for each of the sender's debts whose buttons it has.
func (x *exchange) noteShown(ctx context.Context, t table, d *draft) error {
	if d.choices == nil {
		return nil
	}
	duties, err := t.Duties(ctx, t.head)
	if err != nil {
		return err
	}
	unshown := func(o client.Offer) bool {
		return !slices.ContainsFunc(d.choices, func(c choice) bool { return c.Line == o.Line })
	}
	return x.updateSeat(ctx, x.sender, t, func(seat *chatstore.Seat) {
		for _, debt := range duties.Debts {
			if !debt.Post && debt.Offers != nil && !slices.ContainsFunc(debt.Offers, unshown) && !slices.Contains(seat.Told, debt.Key) {
				seat.Told = append(seat.Told, debt.Key)
			}
		}
	})
}

// showInGroup reads the entry again as a spectator, and takes it out of the group's news.
func (x *exchange) showInGroup(ctx context.Context, t table, e client.Entry) error {
	group, err := x.watched(ctx, t.id, x.lang)
	if err != nil {
		return err
	}
	d := x.reply(group)
	var seqs []rules.Seq
	for _, one := range made(e) {
		public, err := group.Entry(ctx, one.Seq)
		if err != nil {
			return err
		}
		d.Entry(public)
		seqs = append(seqs, one.Seq)
	}
	if !t.isGM() {
		d.offer(e.Seq, e.Offers)
	} else if same, err := x.saysAll(ctx, d, t, e); err != nil {
		return err
	} else if !same {
		x.private(t).recorded(e)
	}
	debts, err := group.PlayersDebts(ctx, rules.ID{})
	d.offerAfter(seqs, debts)
	return cmp.Or(err, x.noteShown(ctx, t, d), x.store.UpdateGroup(ctx, x.bound.Key(), func(g *chatstore.Group) {
		if g.By.Campaign == t.id && !slices.Contains(g.Answered, e.Seq) {
			g.Answered = append(g.Answered, seqs...)
		}
	}))
}

// saysAll reports whether a group's draft reads as the entry does for a GM.
func (x *exchange) saysAll(ctx context.Context, d *draft, t table, e client.Entry) (bool, error) {
	whole := x.newMessage(t)
	for _, one := range made(e) {
		whole.Entry(one)
	}
	public, err := d.Parts(ctx)
	if err != nil {
		return false, err
	}
	own, err := whole.Parts(ctx)
	return slices.Equal(public, own), err
}
