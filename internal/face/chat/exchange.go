package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/google/uuid"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/pause"
	"letopis/internal/base/text"
	"letopis/rules"
)

// exchange is one message being answered. Any part of it may be done twice, after a crash or a failure.
type exchange struct {
	*bot
	Incoming
	command uuid.UUID
	// sender is nil if they are not linked, and bound unless the place is a group that follows a campaign.
	sender *chatstore.Account
	bound  *chatstore.Group
	// scene is the one that the group follows, if any.
	scene  rules.ID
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
			if wait = longer(wait, time.Second, 8*time.Second); !pause.For(ctx, wait) {
				return nil, err
			}
			continue
		}
		return x.finish(ctx)
	}
}

// isRefusal reports an error that is an answer, which another try would not change.
func isRefusal(err error) bool { return err != nil && fault.From(err).Code != fault.CodeUnavailable }

// gluedRoll is /r with no space before its dice.
var gluedRoll = regexp.MustCompile(`^r\d*d\d+$`)

func (x *exchange) handle(ctx context.Context) error {
	if err := x.recognise(ctx); err != nil {
		return err
	}
	if x.Button != "" {
		return x.press(ctx)
	}
	// With no command, all that a group sends is a number in reply to the bot.
	if was, err := x.answerPrompt(ctx); was || err != nil || (x.Command == "" && !x.Place.Private) {
		return err
	}
	name := cmp.Or(x.Command, doCommand)
	switch {
	case x.Command == "" && chatstore.LooksLikeCode(x.Text):
		name = startCommand
	case name == "roll":
		name = rollCommand
	case gluedRoll.MatchString(name):
		name, x.Text = rollCommand, text.Join(" ", name[1:], x.Text)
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
	if x.bound != nil {
		x.scene = x.bound.Scene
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
	d.aside, d.scene, x.drafts = aside, x.scene, append(x.drafts, d)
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
