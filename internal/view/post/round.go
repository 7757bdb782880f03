package post

import (
	"slices"
	"time"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/reports"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

var (
	roundOf     = text.Say("{1}: round {2}", "{1}: раунд {2}")
	waitingFor  = text.Say("Still owed:", "Ждём:")
	nobodyOwes  = text.Say("Nobody owes anything.", "Никого не ждём.")
	doneAlready = text.Say("Done", "Ход сделали")
	forTheGM    = text.Say("Waiting for the GM:", "Ждут решения мастера:")
	theGMOwes   = text.Say("The GM ({1}): {2}", "Мастер ({1}): {2}")
	andMore     = text.Say("{1} and {2} more", "{1} и ещё {2}")
)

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
	return w.docket(q.Scene, waiting.Proposals)
}

func (w *writer) round(scene client.Scene, debts []client.Debt) {
	lines := []line{{strong(scene.Name)}}
	if b := scene.Battle; b != nil {
		lines[0] = line{strong(w.say(roundOf, scene.Name, b.Round))}
	}
	var seated []client.Sheet
	var done []string
	debts, crowd := foldedPosts(debts)
	owing := []line{{strong(w.say(waitingFor))}}
	for _, s := range scene.Sheets {
		if s.Seat != nil {
			seated = append(seated, s)
		}
		if s.Seat != nil && s.Seat.Done {
			done = append(done, s.Name)
		}
		owing = append(owing, w.owed(s.Name, debts))
	}
	if crowd != nil {
		owing = append(owing, w.owedByTheGM(crowd))
	} else if len(debts) == 0 {
		owing = []line{{plain(w.say(nobodyOwes))}}
	}
	w.add(append(lines, w.statuses(seated)...)...)
	w.add(append(owing, listed(w.say(doneAlready), ", ", done))...)
}

// statuses gives one line to those of the GM's sheets that stand alike.
func (w *writer) statuses(sheets []client.Sheet) (lines []line) {
	alike := map[span]int{}
	for _, s := range sheets {
		standing := w.standing(s)
		if i, seen := alike[standing]; seen && s.Player == "" {
			lines[i][0] = strong(lines[i][0].text + ", " + s.Name)
			continue
		}
		if s.Player == "" {
			alike[standing] = len(lines)
		}
		lines = append(lines, w.status(s))
	}
	return lines
}

// foldedPosts takes out the posts that the GM's sheets owe, if several owe nothing else.
func foldedPosts(debts []client.Debt) (rest, crowd []client.Debt) {
	owed := map[string]int{}
	for _, d := range debts {
		owed[d.Sheet]++
	}
	for _, d := range debts {
		if d.Post && d.Player == "" && owed[d.Sheet] == 1 {
			crowd = append(crowd, d)
		} else {
			rest = append(rest, d)
		}
	}
	if len(crowd) < 2 {
		return debts, nil
	}
	return rest, crowd
}

// mostNamed is how many of a crowd its row names, before it counts the rest.
const mostNamed = 3

func (w *writer) owedByTheGM(crowd []client.Debt) line {
	var names []string
	for _, d := range crowd {
		names = append(names, d.Sheet)
	}
	who := text.Join(", ", names...)
	if len(names) > mostNamed+1 {
		who = w.say(andMore, text.Join(", ", names[:mostNamed]...), len(names)-mostNamed)
	}
	return line{plain(w.say(theGMOwes, who, crowd[0].OwesLabel)), w.entryLink(crowd[0].Entry)}
}

var dueBy = text.Say("(until {1}, {2})", "(до {1}, {2})")

// owed is all that one sheet owes, each with the entry since which it has.
func (w *writer) owed(sheet string, debts []client.Debt) (l line) {
	for _, d := range debts {
		switch {
		case d.Sheet != sheet:
			continue
		case l == nil:
			l = line{plain(text.Join(" ", sheet, wrapped("(", d.Player, ")")) + ": " + d.OwesLabel), w.entryLink(d.Entry)}
		default:
			l = append(l, plain("· "+d.OwesLabel), w.entryLink(d.Entry))
		}
		if !d.Due.IsZero() { // a post is read long after it is made, so it gives the hour too
			l = append(l, plain(w.say(dueBy, d.Due.UTC().Format(view.MomentLayout), view.TimeLeft(d.Due, time.Now(), w.presenter.Lang))))
		}
	}
	return l
}

// docket lists the open disputes, and the open proposals, which belong to no scene.
func (w *writer) docket(scene string, proposals []client.Proposal) error {
	open, err := entries.Of(w.presenter).Log(view.LogQuery{Scene: scene, Status: "disputed"})
	if err != nil {
		return err
	}
	lines := []line{{strong(w.say(forTheGM))}}
	for _, e := range open.Entries {
		lines = append(lines, line{w.entryLink(e.Seq), plain(e.Line)})
	}
	for _, p := range proposals {
		if p.Fate == client.Open && p.Opened.Action != rules.Word(events.Disputed) {
			lines = append(lines, line{w.entryLink(p.Opened.Seq), plain(text.Join(": ", p.Opened.Author, p.Line))})
		}
	}
	if len(lines) > 1 {
		w.add(lines...)
	}
	return nil
}
