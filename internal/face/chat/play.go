package chat

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/speech"
	"letopis/internal/view/post"
	"letopis/rules"
)

var (
	errNoLine = &hint{text.Say("Say what happens, as in: /do I shoot at the drone. /help has more.",
		"Напишите, что происходит, например: /do стреляю в дрона. Подробнее — в /help.")}
	errNoDice  = &hint{text.Say("Say which dice, as in: /r 2d6+3", "Укажите кубики, например: /r 2d6+3")}
	hasChanged = text.Say("Nothing was recorded, because it would now come out otherwise than you saw.",
		"Ничего не записано: теперь вышло бы не так, как вы видели.")
)

func (x *exchange) do(ctx context.Context) error      { return x.line(ctx, "", errNoLine, false) }
func (x *exchange) roll(ctx context.Context) error    { return x.line(ctx, "roll", errNoDice, false) }
func (x *exchange) preview(ctx context.Context) error { return x.line(ctx, "", errNoLine, true) }

// line plays what was typed after a verb.
func (x *exchange) line(ctx context.Context, verb string, ifEmpty error, preview bool) error {
	t, err := x.table(ctx)
	switch {
	case err != nil:
		return err
	case x.Text == "":
		return ifEmpty
	default:
		return x.play(ctx, t, campaign.Request{Typed: text.Join(" ", verb, x.Text), Command: x.command, Preview: preview})
	}
}

func (x *exchange) waiting(ctx context.Context) error { return x.ask(ctx, "what is owed?") }

// ask puts a question, which records nothing whatever was typed into it.
func (x *exchange) ask(ctx context.Context, question string) error {
	t, err := x.table(ctx)
	if err != nil {
		return err
	}
	return x.play(ctx, t, campaign.Request{Typed: question, Preview: true})
}

func (x *exchange) state(ctx context.Context) error {
	t, err := x.table(ctx)
	if err != nil {
		return err
	}
	question := text.Join(" ", "status", x.Text)
	if _, unclear := t.Understand(ctx, question); unclear != nil { // it would be refused for its first word, which nobody typed
		if _, err := t.Sheet(ctx, x.Text, client.Past{}); isRefusal(err) {
			x.own(t).refusal(err, x.From)
			return nil
		}
	}
	return x.play(ctx, t, campaign.Request{Typed: question, Preview: true})
}

// play answers a line as the sender, and shows each reader as much of the answer as they may see.
func (x *exchange) play(ctx context.Context, t table, req campaign.Request) error {
	e, err := t.Do(ctx, req)
	switch {
	case errors.Is(err, campaign.ErrChanged), errors.Is(err, campaign.ErrOnlyOdds):
		x.own(t).Say(hasChanged)
		return x.play(ctx, t, campaign.Request{Typed: req.Typed, Preview: true})
	case t.onlooker && fault.Is(err, fault.CodeForbidden):
		return x.stranger()
	case isRefusal(err):
		x.own(t).refusal(err, x.From)
	case err != nil:
		return err
	case e.Answer != nil && e.Answer.Question == string(speech.Odds):
		x.own(t).preview(e, e.Answer.Suggestions[0], x.From)
	case e.Answer != nil:
		return x.showAnswer(ctx, t, req.Typed, *e.Answer)
	case e.Preview:
		x.own(t).preview(e, req.Typed, x.From)
	case x.Place.Private:
		return x.showInPrivate(ctx, t, e)
	default:
		return x.showInGroup(ctx, t, e)
	}
	return nil
}

// showAnswer gives a group its own answer to a GM's question, and the GM whatever more there is.
func (x *exchange) showAnswer(ctx context.Context, t table, question string, a client.Answer) error {
	show := func(d *draft, a client.Answer) {
		d.Lines(a.Text...)
		d.suggest(a.Suggestions, x.From)
	}
	if x.Place.Private || !t.isGM() {
		show(x.reply(t), a)
		return nil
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
		show(x.reply(group), *public.Answer)
	}
	if more {
		show(x.private(t), a)
	}
	return nil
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

// showInPrivate counts as the nudge for whatever the entry leaves its author to answer.
func (x *exchange) showInPrivate(ctx context.Context, t table, e client.Entry) error {
	x.reply(t).recorded(e)
	duties, err := t.Duties(ctx, e.Seq)
	if err != nil {
		return err
	}
	return x.updateSeat(ctx, x.sender, t, func(seat *chatstore.Seat) {
		for _, d := range duties.Debts {
			if d.Entry == e.Seq && d.Offers != nil && !d.Post && d.Due.IsZero() && !slices.Contains(seat.Told, d.Key) {
				seat.Told = append(seat.Told, d.Key)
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
	d, whole := x.reply(group), x.newMessage(t)
	var seqs []rules.Seq
	for _, one := range made(e) {
		public, err := group.Entry(ctx, one.Seq)
		if err != nil {
			return err
		}
		d.Entry(public)
		whole.Entry(one)
		seqs = append(seqs, one.Seq)
	}
	if !t.isGM() {
		d.offer(e.Seq, e.Offers)
	} else if same, err := sameText(ctx, d.Message, whole); err != nil {
		return err
	} else if !same {
		x.private(t).recorded(e)
	}
	debts, err := group.PlayersDebts(ctx, rules.ID{})
	d.offerAfter(seqs, debts)
	return cmp.Or(err, x.store.UpdateGroup(ctx, x.bound.Key(), func(g *chatstore.Group) {
		if g.By.Campaign == t.id && !slices.Contains(g.Answered, e.Seq) {
			g.Answered = append(g.Answered, seqs...)
		}
	}))
}

func sameText(ctx context.Context, a, b *post.Message) (bool, error) {
	one, err := a.Parts(ctx)
	if err != nil {
		return false, err
	}
	other, err := b.Parts(ctx)
	return slices.Equal(one, other), err
}
