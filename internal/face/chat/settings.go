package chat

import (
	"context"
	"slices"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
)

var (
	isMuted   = text.Say("Reminders are off. /unmute turns them on.", "Напоминания выключены. Включить: /unmute.")
	isUnmuted = text.Say("Reminders are on. /mute turns them off.", "Напоминания включены. Выключить: /mute.")
	hasQuiet  = text.Say("Quiet hours: {1}. Reminders wait until those end. /quiet off removes them.",
		"Тихие часы: {1}. Напоминания дождутся их конца. Убрать: /quiet нет.")
	noQuiet = text.Say("There are no quiet hours. To set some: /quiet 23-8 UTC+3", "Тихих часов нет. Задать: /quiet 23-8 МСК")

	speaks        = text.Say("I will write to you in English.", "Буду писать вам по-русски.")
	groupSpeaks   = text.Say("This chat's news will be in English.", "Новости в этом чате будут на русском.")
	errNoLanguage = &hint{text.Say("Send /lang en for English. Отправьте /lang ru, чтобы перейти на русский.",
		"Отправьте /lang ru, чтобы перейти на русский. Send /lang en for English.")}
)

func (x *exchange) mute(ctx context.Context) error {
	return x.setNudges(ctx, client.Nudges{Muted: new(true)})
}

func (x *exchange) unmute(ctx context.Context) error {
	return x.setNudges(ctx, client.Nudges{Muted: new(false)})
}

func (x *exchange) quiet(ctx context.Context) error {
	switch {
	case x.Text == "":
		return x.setNudges(ctx, client.Nudges{})
	case x.said("off", "none", "no", "нет", "выкл", "убрать"):
		return x.setNudges(ctx, client.Nudges{Quiet: new("")})
	default:
		return x.setNudges(ctx, client.Nudges{Quiet: &x.Text})
	}
}

func (x *exchange) said(words ...string) bool { return slices.Contains(words, text.Fold(x.Text)) }

func (x *exchange) setNudges(ctx context.Context, wish client.Nudges) error {
	if x.sender == nil {
		return x.stranger()
	}
	now, err := x.store.SetNudges(ctx, *x.sender, wish)
	if err != nil {
		return err
	}
	d := x.personal()
	if now.Muted {
		d.Say(isMuted)
	} else {
		d.Say(isUnmuted)
	}
	if hours := now.Quiet.String(); hours != "" {
		d.Say(hasQuiet, hours)
	} else {
		d.Say(noQuiet)
	}
	return nil
}

// language is the group's if its GM asks there, and otherwise the sender's own.
func (x *exchange) language(ctx context.Context) error {
	if x.sender == nil {
		return x.stranger()
	}
	switch {
	case x.said("en", "english", "английский"):
		x.lang = text.English
	case x.said("ru", "russian", "русский"):
		x.lang = text.Russian
	default:
		return errNoLanguage
	}
	if x.bound != nil {
		if _, err := x.mastered(ctx); err == nil {
			x.reply(x.nowhere()).Say(groupSpeaks)
			return x.store.UpdateGroup(ctx, x.bound.Key(), func(g *chatstore.Group) { g.Lang = x.lang })
		} else if !isRefusal(err) {
			return err
		}
	}
	x.aside(x.nowhere()).Say(speaks)
	return x.store.UpdateAccount(ctx, x.sender.Key(), func(a *chatstore.Account) { a.Lang = x.lang })
}
