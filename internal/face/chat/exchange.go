package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// exchange is one message being answered. Any part of it may be done twice, after a crash or a failure.
type exchange struct {
	*bot
	Incoming
	command uuid.UUID
	// sender is nil if they are not linked, and bound unless the place is a group that follows a campaign.
	sender *chatstore.Account
	bound  *chatstore.Group
	lang   text.Lang
	drafts []*draft
}

const mostTries = 5

var (
	inTrouble = text.Say("The server could not finish that, and its log says why. Look at the chronicle before you repeat a move.",
		"Сервер не смог это закончить, причина — в его логе. Прежде чем повторять ход, загляните в летопись.")
	noCommand       = text.Say("There is no such command. /help lists them.", "Такой команды нет. Список — в /help.")
	answeredPrivate = text.Say("I have answered you in private.", "Ответ — в личных сообщениях.")
)

// answer works out what to say to a message, and records what it asks for under a command id.
// A failure of the server's own is tried a few times, and then said, so that it cannot hold up the place for good.
func (b *bot) answer(ctx context.Context, in Incoming, command uuid.UUID) ([]Outgoing, error) {
	for try, wait := 1, time.Duration(0); ; try++ {
		x := &exchange{bot: b, Incoming: in, command: command, lang: in.Lang}
		err := fault.Guard(func() error { return x.handle(ctx) })
		_, panicked := errors.AsType[*fault.Panic](err)
		switch {
		case err == nil:
		case isRefusal(err):
			x.aside(x.nowhere()).refusal(err, "")
		case panicked || (try == mostTries && ctx.Err() == nil):
			b.log.Error("a chat message has failed", "chat", in.Place.Chat, "error", err)
			x.drafts = nil
			x.aside(x.nowhere()).Say(inTrouble)
		default:
			if wait = longer(wait, time.Second, 8*time.Second); !pause(ctx, wait) {
				return nil, err
			}
			continue
		}
		return x.finish(ctx)
	}
}

// isRefusal reports an error that is an answer, which another try would not change.
func isRefusal(err error) bool { return err != nil && fault.From(err).Code != fault.CodeUnavailable }

func (x *exchange) handle(ctx context.Context) error {
	if err := x.recognise(ctx); err != nil {
		return err
	}
	name := cmp.Or(x.Command, doCommand)
	switch {
	case x.Button != "":
		return x.press(ctx)
	case x.Command == "" && chatstore.LooksLikeCode(x.Text):
		name = startCommand
	case name == "roll":
		name = rollCommand
	}
	if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name }); i >= 0 {
		return commands[i].run(x, ctx)
	}
	if x.Place.Private { // in a group it is another bot's
		x.aside(x.nowhere()).Say(noCommand)
	}
	return nil
}

// recognise finds who is writing and where. Hearing from a place means that it may be written to again.
func (x *exchange) recognise(ctx context.Context) (err error) {
	if x.sender, err = x.account(ctx, x.From); err != nil {
		return err
	}
	if !x.Place.Private {
		moved, err := x.moves.Get(ctx, string(x.Place.Chat))
		if moved.Value != nil {
			x.Place.Chat = *moved.Value
		}
		if err == nil {
			x.bound, err = x.group(ctx, x.Place)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case x.sender != nil:
		x.lang = x.sender.Lang
	case x.bound != nil && x.lang != text.Russian: // many who speak Russian keep their app in English
		x.lang = x.bound.Lang
	}
	if (x.bound != nil && x.bound.Shut) || (x.Place.Private && x.sender != nil && x.sender.Shut) {
		return x.setShut(ctx, x.Place, false)
	}
	return nil
}

var (
	errNotLinked = fault.Forbidden(text.Say(
		"your account is not linked to this campaign yet; open its table on the web, and press the button on the Chat page",
		"ваш аккаунт ещё не привязан к кампании; откройте её стол в браузере и нажмите кнопку на странице «Чат»"))
	errAnonymous = fault.Forbidden(text.Say("you write anonymously, so the bot cannot tell who you are; write under your own name",
		"вы пишете анонимно, и бот не знает, кто вы; напишите от своего имени"))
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
	default:
		return x.tableOf(ctx, x.sender.Seats[0].Campaign)
	}
}

// tableOf opens a campaign as the sender. In a group that follows it, those who have no seat may still look.
func (x *exchange) tableOf(ctx context.Context, id uuid.UUID) (t table, err error) {
	err = x.stranger()
	if seat := x.sender.SeatIn(id); seat != nil {
		if t, err = x.seated(ctx, seat.Member, x.lang); errors.Is(err, errDismissed) {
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

// nowhere stands in for a table in an answer that is about none.
func (x *exchange) nowhere() table { return table{lang: x.lang} }

// reply continues the answer in the place that was asked in.
func (x *exchange) reply(t table) *draft { return x.to(x.Place, false, t) }

// aside continues an answer that is no secret, but concerns only the sender.
func (x *exchange) aside(t table) *draft { return x.to(x.Place, !x.Place.Private, t) }

// private continues an answer that nobody else may see.
func (x *exchange) private(t table) *draft { return x.to(chatstore.PrivateWith(x.From), false, t) }

// own is for what the sender has not put on the table, such as a preview or a refusal. A GM's may hold a secret.
func (x *exchange) own(t table) *draft {
	if t.isGM() {
		return x.private(t)
	}
	return x.aside(t)
}

func (x *exchange) to(place chatstore.Place, aside bool, t table) *draft {
	if n := len(x.drafts); n > 0 {
		if last := x.drafts[n-1]; last.place == place && last.aside == aside && last.table.id == t.id && !last.closed {
			return last
		}
	}
	d := x.newDraft(place, t, x.sender)
	d.aside, x.drafts = aside, append(x.drafts, d)
	return d
}

func (x *exchange) finish(ctx context.Context) (all []Outgoing, err error) {
	private := slices.ContainsFunc(x.drafts, func(d *draft) bool { return d.place.Private })
	if private && !slices.ContainsFunc(x.drafts, func(d *draft) bool { return d.place == x.Place }) {
		x.aside(x.nowhere()).Say(answeredPrivate)
	}
	for i, d := range x.drafts {
		messages, err := x.seal(ctx, d, fmt.Sprint(x.command, i))
		if err != nil {
			return nil, err
		}
		for _, m := range messages {
			m.Handle, m.AlsoPrivate = x.Handle, private && !m.Place.Private
			all = append(all, m)
		}
	}
	return all, nil
}
