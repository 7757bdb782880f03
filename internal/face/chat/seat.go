package chat

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	errNotLinked = fault.Forbidden(text.Say(
		"your account is not linked to this campaign yet; open its table on the web, and press the button on the Chat page",
		"ваш аккаунт ещё не привязан к кампании; откройте её стол в браузере и нажмите кнопку на странице «Чат»"))
	errAnonymous = fault.Forbidden(text.Say("you write anonymously, so the bot cannot tell who you are; write under your own name",
		"вы пишете анонимно, и бот не знает, кто вы; напишите от своего имени"))
	errUnchosen = &hint{text.Say("You are no longer linked to the campaign that you were writing to. Choose another with /use.",
		"Вы больше не привязаны к кампании, в которую писали. Выберите другую: /use.")}
	errNotBound = &hint{text.Say("This chat follows no campaign yet. A GM who has linked their account can send /here.",
		"Этот чат ещё не привязан к кампании. Мастер с привязанным аккаунтом может отправить /here.")}
)

// hint is a refusal in the bot's own words, whose commands can be tapped.
type hint struct{ say *text.Phrase }

func (h *hint) Error() string { return h.say.In(text.English) }
func (h *hint) Unwrap() error { return fault.Refused(h.say) }

// stranger is why somebody with no seat cannot do what they ask.
func (x *exchange) stranger() error {
	if x.From == "" {
		return errAnonymous
	}
	return errNotLinked
}

// table opens the campaign that a line goes to: the group's, or in private the sender's current one.
func (x *exchange) table(ctx context.Context) (table, error) {
	switch {
	case x.bound != nil:
		return x.tableOf(ctx, x.bound.By.Campaign)
	case !x.Place.Private:
		return table{}, errNotBound
	case x.sender == nil:
		return table{}, errNotLinked
	case x.sender.Unchosen:
		return table{}, errUnchosen
	default:
		return x.tableOf(ctx, x.sender.Seats[0].Campaign)
	}
}

// tableOf opens a campaign as the sender. In a group that follows it, those who have no seat may still look.
func (x *exchange) tableOf(ctx context.Context, id uuid.UUID) (t table, err error) {
	err = x.stranger()
	if seat := x.sender.SeatIn(id); seat != nil {
		if t, err = x.seated(ctx, seat.Member, x.lang); errors.Is(err, errDismissed) && x.isWhole(ctx, id) {
			err = cmp.Or(x.store.UpdateAccount(ctx, x.sender.Key(), func(a *chatstore.Account) { a.Leave(id) }), err)
		}
	}
	if fault.Is(err, fault.CodeForbidden) && x.bound != nil && x.bound.By.Campaign == id {
		return x.watched(ctx, id, x.lang)
	}
	return t, err
}

// tables opens each campaign in which the sender still has a seat, the current one first.
func (x *exchange) tables(ctx context.Context) (all []table, err error) {
	if x.sender == nil {
		return nil, x.stranger()
	}
	for _, seat := range x.sender.Seats {
		if t, err := x.seated(ctx, seat.Member, x.lang); err == nil {
			all = append(all, t)
		} else if !isRefusal(err) {
			return nil, err
		}
	}
	if all == nil {
		return nil, errNotLinked
	}
	return all, nil
}
