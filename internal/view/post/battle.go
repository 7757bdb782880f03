package post

import (
	"letopis/internal/base/text"
	"letopis/internal/view/reports"
	"letopis/rules"
)

var (
	battleReport = text.Say("Battle report: {1}", "Итоги боя: {1}")
	stillOn      = text.Say("The battle goes on, in round {1}.", "Бой продолжается, идёт раунд {1}.")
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
