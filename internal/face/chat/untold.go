package chat

import (
	"context"
	"fmt"
	"slices"
	"time"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/view/news"
	"letopis/rules"
)

const (
	// mostAttacks get a message each. More than that come as one list.
	mostAttacks = 3
	// beforeQuiet is when a reminder goes out that quiet hours would hold until too late.
	beforeQuiet = 30 * time.Minute
)

var (
	waitsForYou = text.Say("The table waits for you:", "Стол ждёт вас:")
	howToPost   = text.Say("Write what you do this round, one action to a message, and then press Done.",
		"Напишите, что делаете в этом раунде, по одному действию в сообщении, а потом нажмите «Готово».")
	manyAsks = text.Say("Disputes and proposals that wait for you: {1}. See /docket.", "Вас ждут споры и предложения: {1}. Посмотреть: /docket.")
)

// untold is what waits for a member, set against what they have been told.
type untold struct {
	// told starts as the names of what they know and still waits, and takes those of what is being said.
	told []string
	// debts are new, or their turn has come. The time for those in late is running out.
	debts, late []news.Debt
	asks        []rules.Seq
	// names are those that telling of a debt covers, by its key.
	names map[string][]string
	again time.Time
}

func askOf(seq rules.Seq) string { return fmt.Sprint("asked ", seq) }

func compare(duties news.Duties, told []string, quiet chatstore.Quiet, now time.Time) untold {
	u := untold{names: map[string][]string{}}
	isNew := func(key, name string) bool {
		known := slices.Contains(told, name)
		if known {
			u.told = append(u.told, name)
		} else {
			u.names[key] = append(u.names[key], name)
		}
		return !known
	}
	for _, d := range duties.Debts {
		fresh := isNew(d.Key, d.Key)
		fresh = (d.Turn && isNew(d.Key, d.Key+" turn")) || fresh
		late := false
		if at := remindAt(d, quiet); now.Before(at) {
			u.again = sooner(u.again, at)
		} else if !at.IsZero() {
			late = isNew(d.Key, reminderOf(d))
		}
		if fresh {
			u.debts = append(u.debts, d)
		} else if late {
			u.late = append(u.late, d)
		}
	}
	for _, seq := range duties.Asked {
		if isNew(askOf(seq), askOf(seq)) {
			u.asks = append(u.asks, seq)
		}
	}
	return u
}

// remindAt is zero for a debt with no deadline.
func remindAt(d news.Debt, quiet chatstore.Quiet) time.Time {
	if wakes := quiet.Until(d.Remind); !d.Remind.IsZero() && wakes.After(d.Due.Add(-beforeQuiet)) {
		return wakes.Add(-quiet.Length() - beforeQuiet)
	}
	return d.Remind
}

// tellNext writes one message's worth, and reports whether there was any.
func (u *untold) tellNext(ctx context.Context, d *draft, now time.Time) (bool, error) {
	var err error
	debts := u.late
	switch {
	case u.debts != nil:
		debts, err = u.nextDebts(ctx, d)
		d.Say(waitsForYou)
	case u.late != nil:
		d.Say(runsOut)
	case len(u.asks) > mostAsks:
		d.Say(manyAsks, len(u.asks))
		for _, seq := range u.asks {
			u.told = append(u.told, askOf(seq))
		}
		return true, nil
	case u.asks != nil:
		u.told = append(u.told, askOf(u.asks[0]))
		return true, d.asked(ctx, u.asks[0])
	default:
		return false, nil
	}
	if d.debts(debts, now); !d.table.isGM() && slices.ContainsFunc(debts, func(debt news.Debt) bool { return debt.Post }) {
		d.Say(howToPost)
	}
	for _, debt := range debts {
		u.told = append(u.told, u.names[debt.Key]...)
	}
	return true, err
}

// nextDebts picks those to tell together, and shows the roll that they answer if that is one.
func (u *untold) nextDebts(ctx context.Context, d *draft) ([]news.Debt, error) {
	var rolls []rules.Seq
	for _, debt := range u.debts {
		if !debt.Post && !slices.Contains(rolls, debt.Entry) {
			rolls = append(rolls, debt.Entry)
		}
	}
	if len(rolls) == 0 || len(rolls) > mostAttacks {
		return u.debts, nil
	}
	e, err := d.table.Entry(ctx, rolls[0])
	d.Entry(e)
	return slices.DeleteFunc(u.debts, func(debt news.Debt) bool { return !debt.Post && debt.Entry != rolls[0] }), err
}
