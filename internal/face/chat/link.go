package chat

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	linked = text.Say("You are {1} in “{2}”. I will write when something waits for you.\nWrite here what you do, or ask a question. /state shows your sheet, and /help the rest.",
		"Вы — {1} в кампании «{2}». Я напишу, когда до вас дойдёт дело.\nПишите сюда, что делаете, или задавайте вопросы. /state покажет анкету, /help — всё остальное.")
	gmHint = text.Say("To have a group follow the campaign, add me to it and send /here there.",
		"Чтобы группа следила за кампанией, добавьте меня в неё и отправьте там /here.")
	errCodeShown = fault.Forbidden(text.Say("others could read that code here, so it no longer works; get a new one, and send it to the bot in private",
		"здесь код могли прочесть другие, поэтому он больше не действует; получите новый и отправьте его боту в личных сообщениях"))
	unlinked   = text.Say("Your account is no longer linked to “{1}”.", "Ваш аккаунт больше не привязан к кампании «{1}».")
	nowUsing   = text.Say("What you write to me in private now goes to “{1}”.", "Всё, что вы пишете мне лично, теперь идёт в кампанию «{1}».")
	playingIn  = text.Say("What you write to me in private goes to “{1}”.", "Всё, что вы пишете мне лично, идёт в кампанию «{1}».")
	noSuchSeat = text.Say("you are linked to no campaign called “{1}”; yours are: {2}", "вы не привязаны к кампании «{1}»; ваши кампании: {2}")
	twoSeats   = text.Say("several of your campaigns are called “{1}”; give the command with no name", "так («{1}») называются несколько ваших кампаний; дайте команду без названия")
)

func (x *exchange) start(ctx context.Context) error {
	if x.Text == "" {
		return x.help(ctx)
	}
	member, lang, err := x.store.Redeem(ctx, x.Text, x.ID)
	switch {
	case errors.Is(err, chatstore.ErrBadCode) && x.sender != nil && x.Place.Private: // most likely they have tapped their link again
		x.personal().refusal(err, "")
		x.Text = ""
		return x.use(ctx)
	case err != nil:
		return err
	case !x.Place.Private && !x.Unseen:
		return errCodeShown
	case x.sender == nil && lang == text.Russian: // many who speak Russian keep their app in English
		x.lang = lang
	}
	t, err := x.seated(ctx, member, x.lang)
	if err != nil {
		return err
	}
	who := chatstore.Account{Service: x.name, ID: x.From, Name: text.Excerpt(x.FromName, 60), Lang: x.lang}
	if err := x.store.Link(ctx, who, chatstore.Seat{Member: member, Seen: t.head}); err != nil {
		return err
	}
	d := x.personal()
	d.Say(linked, cmp.Or(t.Name, t.RoleLabel), t.name)
	if d.noteArchived(t); t.isGM() {
		d.Say(gmHint)
	}
	return nil
}

// personal is for an answer about the sender's own account, whose other campaigns are no business of a group's.
func (x *exchange) personal() *draft { return x.private(x.nowhere()) }

// named picks the campaign that was typed from among the sender's.
func (x *exchange) named(all []table) (table, error) {
	names := make([]string, len(all))
	for i, t := range all {
		names[i] = t.name
	}
	switch all = slices.DeleteFunc(all, func(t table) bool { return !text.Alike(t.name, x.Text) }); len(all) {
	case 0:
		return table{}, fault.Unknown(noSuchSeat, text.Excerpt(x.Text, 60), text.Join(", ", names...))
	case 1:
		return all[0], nil
	default:
		return table{}, fault.Invalid(twoSeats, all[0].name)
	}
}

func (x *exchange) use(ctx context.Context) error {
	all, err := x.tables(ctx)
	if err != nil {
		return err
	}
	if x.Text == "" {
		d := x.personal()
		if !x.sender.Uses(all[0].id) {
			d.Say(chooseOne)
		} else {
			d.Say(playingIn, all[0].name)
			d.noteArchived(all[0])
			all = all[1:]
		}
		for _, t := range archivedLast(all) {
			label := t.name
			if t.archived {
				label = inArchive.In(x.lang, t.name)
			}
			d.add(choice{Label: label, Use: t.id})
		}
		return nil
	}
	t, err := x.named(all)
	if err != nil {
		x.personal().refusal(err, "")
		return nil
	}
	return x.switchTo(ctx, t.id)
}

func (x *exchange) switchTo(ctx context.Context, id uuid.UUID) error {
	seat := x.sender.SeatIn(id)
	if seat == nil {
		return errNotLinked
	}
	t, err := x.seated(ctx, seat.Member, x.lang)
	if err != nil {
		return err
	}
	d := x.personal()
	d.Say(nowUsing, t.name)
	d.noteArchived(t)
	if err := x.prompts.Put(ctx, x.sender.Key(), nil); err != nil {
		return err
	}
	return x.store.UpdateAccount(ctx, x.sender.Key(), func(a *chatstore.Account) {
		if seat := a.SeatIn(id); seat != nil {
			a.Use(*seat)
		}
	})
}

func (x *exchange) stop(ctx context.Context) error {
	if !x.Place.Private {
		return x.unbind(ctx)
	}
	leaving, err := x.tables(ctx)
	if err == nil && x.Text != "" {
		leaving[0], err = x.named(slices.Clone(leaving))
		leaving = leaving[:1]
	}
	if err != nil {
		return err
	}
	for _, t := range leaving {
		x.personal().Say(unlinked, t.name)
	}
	return x.store.UpdateAccount(ctx, x.sender.Key(), func(a *chatstore.Account) {
		if a.Leave(leaving[0].id); x.Text == "" {
			a.Seats = nil
		} else if len(a.Seats) == 1 { // they know what they have left
			a.Unchosen = false
		}
	})
}

// updateSeat changes an account's seat at a table, if it still has that one.
func (b *bot) updateSeat(ctx context.Context, a *chatstore.Account, t table, change func(*chatstore.Seat)) error {
	return b.store.UpdateAccount(ctx, a.Key(), func(a *chatstore.Account) {
		if a.Holds(t.member()) {
			change(a.SeatIn(t.id))
		}
	})
}

func (t table) member() chatstore.Member { return chatstore.Member{Campaign: t.id, ID: t.ID} }
