package chat

import (
	"fmt"
	"slices"
	"time"

	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/news"
	"letopis/rules"
)

// mostDebts are listed in one message.
const mostDebts = 10

var (
	itsTurn   = text.T("your turn", "ваш ход")
	moreDebts = text.Say("…and {1} more: /waiting", "…и ещё {1}: /waiting")
	runsOut   = text.Say("Time is running out. A sheet that stays silent will be marked away:", "Срок подходит к концу. Кто промолчит, будет отмечен отсутствующим:")
)

// debts lists what is owed, with its answers.
func (d *draft) debts(all []news.Debt, now time.Time) {
	var lines []string
	for _, debt := range all[:min(len(all), mostDebts)] {
		turn := ""
		if debt.Turn {
			turn = itsTurn.In(d.table.lang)
		}
		owes := fmt.Sprintf("%s (#%d)", debt.OwesLabel, debt.Entry)
		lines = append(lines, text.Join(" · ", debt.Sheet, owes, turn, view.TimeLeft(debt.Due, now, d.table.lang)))
		d.offer(debt.Entry, debt.Offers)
	}
	if d.Lines(lines...); len(all) > mostDebts {
		d.Say(moreDebts, len(all)-mostDebts)
	}
}

// offerAfter adds the answers to some entries that a group has just been shown.
func (d *draft) offerAfter(shown []rules.Seq, debts []news.Debt) {
	for _, debt := range debts {
		if !debt.Post && slices.Contains(shown, debt.Entry) {
			d.offer(debt.Entry, debt.Offers)
		}
	}
}

// reminderOf names a debt's reminder. It counts as told only while it is due, so a clock that starts anew gets another.
func reminderOf(d news.Debt) string { return d.Key + " reminder" }

// sooner returns the earlier of two moments, where zero is never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}
