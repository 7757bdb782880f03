package post

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/reports"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

var (
	battleReport = text.Say("Battle report: {1}", "Итоги боя: {1}")
	stillOn      = text.Say("The battle goes on, in round {1}.", "Бой продолжается, идёт раунд {1}.")
	roundOf      = text.Say("{1}: round {2}", "{1}: раунд {2}")
	waitingFor   = text.Say("Still owed:", "Ждём:")
	nobodyOwes   = text.Say("Nobody owes anything.", "Никого не ждём.")
	doneAlready  = text.Say("Done", "Ход сделали")
	forTheGM     = text.Say("Waiting for the GM:", "Ждут решения мастера:")
)

// Battle is the report of the battle that an entry is part of, or of the latest one.
type Battle struct{ Entry rules.Seq }

func (q Battle) layOut(w *writer) error {
	b, err := reports.Of(w.presenter).Battle(q.Entry)
	if err != nil {
		return err
	}
	lines := []line{{strong(w.say(battleReport, b.Scene)), w.entryLink(b.Start)}}
	if b.End == nil {
		lines = append(lines, line{plain(w.say(stillOn, b.Round))})
	}
	for _, s := range b.Sheets {
		lines = append(lines, w.status(s))
	}
	w.add(lines...)
	if b.End != nil {
		w.entry(*b.End)
	}
	return nil
}

// Round sums up who still owes what: in one scene, or in each that has a battle or a debt.
type Round struct{ Scene string }

func (q Round) layOut(w *writer) error {
	scenes, err := sheets.Of(w.presenter).Scenes(q.Scene)
	if err != nil {
		return err
	}
	waiting, err := reports.Of(w.presenter).Waiting()
	if err != nil {
		return err
	}
	for _, scene := range scenes {
		debts := slices.DeleteFunc(slices.Clone(waiting.Debts), func(d client.Debt) bool { return d.Scene != scene.Name })
		if scene.Battle != nil || len(debts) > 0 {
			w.round(scene, debts)
		}
	}
	if len(w.blocks) == 0 {
		w.add(line{plain(w.say(nobodyOwes))})
	}
	return w.disputes(q.Scene)
}

func (w *writer) round(scene client.Scene, debts []client.Debt) {
	lines := []line{{strong(scene.Name)}}
	if b := scene.Battle; b != nil {
		lines[0] = line{strong(w.say(roundOf, scene.Name, b.Round))}
	}
	var done []string
	owing := []line{{strong(w.say(waitingFor))}}
	for _, s := range scene.Sheets {
		if s.Seat != nil {
			lines = append(lines, w.status(s))
		}
		if s.Seat != nil && s.Seat.Done {
			done = append(done, s.Name)
		}
		owing = append(owing, w.owed(s, debts))
	}
	if len(debts) == 0 {
		owing = []line{{plain(w.say(nobodyOwes))}}
	}
	w.add(lines...)
	w.add(append(owing, listed(w.say(doneAlready), ", ", done))...)
}

// owed is all that one sheet owes, each with the entry since which it has.
func (w *writer) owed(s client.Sheet, debts []client.Debt) (l line) {
	for _, d := range debts {
		switch {
		case d.Sheet != s.Name:
		case l == nil:
			l = line{plain(text.Join(" ", s.Name, wrapped("(", s.Player, ")")) + ": " + d.OwesLabel), w.entryLink(d.Entry)}
		default:
			l = append(l, plain("· "+d.OwesLabel), w.entryLink(d.Entry))
		}
	}
	return l
}

func (w *writer) disputes(scene string) error {
	open, err := entries.Of(w.presenter).Log(view.LogQuery{Scene: scene, Status: "disputed"})
	if err != nil || len(open.Entries) == 0 {
		return err
	}
	lines := []line{{strong(w.say(forTheGM))}}
	for _, e := range open.Entries {
		lines = append(lines, line{w.entryLink(e.Seq), plain(e.Line)})
	}
	w.add(lines...)
	return nil
}
