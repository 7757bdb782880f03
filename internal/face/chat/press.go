package chat

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/decide/record"
)

var (
	errOldButton = &hint{text.Say("This button no longer works. /waiting has new ones.", "Эта кнопка больше не работает. Новые даст /waiting.")}
	errSettled   = &hint{text.Say("That is no longer open: it has been answered, or things have changed. /waiting says what is.",
		"Это уже неактуально: ответ дан или что-то изменилось. Чего ждёт стол, скажет /waiting.")}
	errNotYours  = fault.Forbidden(text.Say("this button is for the one who asked", "эта кнопка — для того, кто спрашивал"))
	notYourSheet = text.Say("this button is for whoever plays {1}", "эта кнопка — для того, кто играет за анкету «{1}»")
	pressedTwice = text.Say("That is recorded already, as entry {1}.", "Это уже записано под номером {1}.")
	chooseOne    = text.Say("Choose:", "Выберите:")
)

func (x *exchange) press(ctx context.Context) error {
	id, place, _ := strings.Cut(x.Button, ".")
	kept, err := x.menus.Get(ctx, id)
	if err != nil {
		return err
	}
	m := kept.Value
	i, unreadable := strconv.Atoi(place)
	if m == nil || unreadable != nil || i < 0 || i >= len(m.Choices) || (m.Reader != "" && m.Reader != x.From) {
		return errOldButton
	}
	c := m.Choices[i]
	if c.For != "" && c.For != x.From {
		return errNotYours
	}
	if c.Use != uuid.Nil {
		return x.switchTo(ctx, c.Use)
	}
	// The press then counts as made in private: Discord shows a private message inside a channel, and a group may have been bound anew.
	if x.sender != nil && (m.Reader != "" || x.bound == nil || x.bound.By.Campaign != m.Campaign) {
		x.Place, x.bound = chatstore.PrivateWith(x.From), nil
	}
	x.scene = cmp.Or(m.Scene, x.scene)
	t, err := x.tableOf(ctx, m.Campaign)
	if err != nil {
		return err
	}
	if c.Expect != "" && t.ID != m.Member {
		return errOldButton
	}
	if c.More != nil {
		d := x.own(t)
		d.Say(chooseOne)
		d.choices = c.More
		return nil
	}
	c.Command = cmp.Or(c.Command, uuid.NewSHA1(m.Command, []byte(strconv.Itoa(i))))
	return x.choose(ctx, t, c)
}

func (x *exchange) choose(ctx context.Context, t table, c choice) error {
	seq, err := t.Commanded(ctx, c.Command)
	if err == nil && seq != 0 {
		e, err := t.Entry(ctx, seq)
		x.own(t).Say(pressedTwice, seq)
		x.own(t).Entry(e)
		return err
	}
	if err == nil && c.Offer.Entry != 0 {
		err = x.checkOffer(ctx, t, c.Offer)
	}
	switch {
	case err != nil:
		return err
	case c.Needs != nil:
		return x.askForRest(ctx, t, c)
	default:
		return x.play(ctx, t, campaign.Request{Typed: c.Line, Command: c.Command, Expect: c.Expect, Preview: c.Preview})
	}
}

// checkOffer keeps an old button from meaning something new, as it would in a later round or after a rename.
func (x *exchange) checkOffer(ctx context.Context, t table, offer offered) error {
	if t.onlooker {
		return x.stranger()
	}
	t, err := x.seated(ctx, t.member(), offer.Lang)
	if err != nil {
		return err
	}
	if t.archived {
		return record.ErrArchived
	}
	open, err := t.Offers(ctx, offer.Entry)
	if err != nil || slices.ContainsFunc(open, func(o client.Offer) bool { return o.Line == offer.Line }) {
		return err
	}
	if s, err := t.Sheet(ctx, offer.Sheet, client.Past{}); err == nil && !s.Mine {
		return fault.Forbidden(notYourSheet, offer.Sheet)
	}
	return errSettled
}
