package answers

import (
	"slices"
	"time"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/period"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/reports"
	"letopis/rules"
)

var (
	noBattle   = text.Say("There is no battle, so anybody may post.", "Боя сейчас нет, писать может любой.")
	roundOf    = text.Say("Round {1}", "Раунд {1}")
	whoActs    = text.Say("it is {1}'s turn", "ходит {1}")
	inOrder    = text.Say("Order: {1}", "Порядок: {1}")
	hasPosted  = text.T("done", "готово")
	nobodyOwes = text.Say("The table waits for nobody.", "Стол никого не ждёт.")
	notForYou  = text.Say("Nothing waits for you. The table waits for:", "От вас ничего не ждут. Стол ждёт:")
	owesNone   = text.Say("{1} owes nothing.", "{1}: ничего не ожидается.")
	deadlineIn = text.Say("The deadline in {1}: {2}", "Срок в сцене «{1}»: {2}")
	gmAnswers  = text.Say("The GM · an answer to a proposal ({1}, {2})", "Мастер · ответ на предложение ({1}, {2})")
	gmOwes     = text.Say("The GM · a ruling on a dispute ({1})", "Мастер · решение по спору ({1})")
)

// turn tells the round and the order in a scene, or with none in each battle, the viewer's own first.
func (pr Presenter) turn(only rules.ID) (lines []string) {
	var own, others []*rules.Scene
	for _, scene := range pr.Now.Scenes {
		switch {
		case scene.Battle == nil || (!only.IsZero() && scene.ID != only):
		case slices.ContainsFunc(scene.Battle.Seats, func(seat rules.Seat) bool { return pr.Plays(seat.Sheet) }):
			own = append(own, scene)
		default:
			others = append(others, scene)
		}
	}
	battles := append(own, others...)
	for _, scene := range battles[:min(len(battles), mostLines/2)] {
		b, name, acting := scene.Battle, "", ""
		if len(pr.Now.Scenes) > 1 {
			name = pr.SceneName(pr.Now, scene.ID)
		}
		if !b.Acting.IsZero() {
			acting = noted(pr.Say(whoActs, pr.SheetName(b.Acting)), pr.PlayerOf(b.Acting))
		}
		lines = append(lines, text.Join(" · ", name, pr.Say(roundOf, b.Round), acting), pr.Say(inOrder, short(pr, b.Seats, func(seat rules.Seat) string {
			if seat.Done {
				return noted(pr.SheetName(seat.Sheet), hasPosted.In(pr.Lang))
			}
			return pr.SheetName(seat.Sheet)
		})))
	}
	if lines == nil {
		return []string{pr.Say(noBattle)}
	}
	return lines
}

var inTheArchive = text.Say("The campaign is archived, so the table waits for nobody.", "Кампания в архиве, стол никого не ждёт.")

// owed tells what one sheet owes, or with none what all do, the viewer's own first.
func (pr Presenter) owed(ids []rules.ID) (lines, next []string, err error) {
	if pr.Archived() {
		return []string{pr.Say(inTheArchive)}, nil, nil
	}
	waiting, err := reports.Of(pr.Presenter).Waiting()
	if err != nil {
		return nil, nil, err
	}
	var own, others []client.Debt
	for _, d := range waiting.Debts {
		switch {
		case ids != nil && d.Sheet != pr.SheetName(ids[0]):
		case d.Mine:
			own, next = append(own, d), append(next, whole(d.Offers)...)
		default:
			others = append(others, d)
		}
	}
	lines = short(pr, append(own, others...), func(d client.Debt) string {
		return noted(d.Sheet, d.Player) + " · " + text.Join(" · ", noted(d.OwesLabel, entry(d.Entry)), view.TimeLeft(d.Due, time.Now(), pr.Lang))
	})
	next = append(next, whole(waiting.Back)...)
	if ids == nil {
		lines = append(lines, short(pr, waiting.Disputes, func(d client.Mention) string { return pr.Say(gmOwes, entry(d.Seq)) })...)
		open := slices.DeleteFunc(waiting.Proposals, func(p client.Proposal) bool { return p.Fate != client.Open })
		lines = append(lines, short(pr, open, func(p client.Proposal) string { return pr.Say(gmAnswers, entry(p.Opened.Seq), p.Opened.Author) })...)
	}
	switch {
	case lines == nil && ids != nil:
		lines = []string{pr.Say(owesNone, pr.SheetName(ids[0]))}
	case lines == nil:
		lines = []string{pr.Say(nobodyOwes)}
	case own == nil && ids == nil && pr.Member.Role == events.Player:
		lines = slices.Insert(lines, 0, pr.Say(notForYou))
	}
	return append(lines, pr.deadlines()...), few(next), nil
}

func (pr Presenter) deadlines() []string {
	timed := slices.DeleteFunc(slices.Clone(pr.Now.Scenes), func(s *rules.Scene) bool { return s.Deadline == 0 || s.Closed })
	return short(pr, timed, func(s *rules.Scene) string {
		return pr.Say(deadlineIn, pr.SceneName(pr.Now, s.ID), period.Period(s.Deadline).In(pr.Lang))
	})
}

// whole picks the offers that can be sent as they stand.
func whole(offers []client.Offer) (lines []string) {
	for _, o := range offers {
		if o.Needs == nil {
			lines = append(lines, o.Line)
		}
	}
	return lines
}

// mostSuggestions fit under an answer on a phone.
const mostSuggestions = 6

func few(lines []string) []string { return lines[:min(len(lines), mostSuggestions)] }
