package ruling

import (
	"slices"
	"strings"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	lostWords = text.Say("the file no longer has: {1}. What was played with that lapses, or does nothing. If a field, an item key, a condition or an action was only renamed, give the new name “was:” with the old one",
		"в файле больше нет: {1}. Сыгранное с этим теряет силу или ничего не даёт. Если поле, свойство предмета, состояние или действие лишь переименовано, допишите к новому названию ключ «was:» со старым")
	drawnAnew = text.Say("these entries get other dice, because the rule now rolls them for something else: {1}. After a rename, list all the former ids under “was:”",
		"в этих записях выпадут другие кубики, потому что правило теперь бросает их для другого: {1}. После переименования перечислите в «was:» все прежние названия")
	fixedAgain = text.Say("fix {1} has replaced the whole file since, so the rules stay as they are; overturn that too, or fix the game again",
		"позднее файл целиком заменило исправление {1}, поэтому правила останутся как есть; пересмотрите и его или исправьте игру заново")
)

// warnOfLosses points out what a GM who mends a file, or takes that back, may not mean.
func (d *decision) warnOfLosses(added *history.Entry) error {
	var source string
	var redrawn []rules.Seq
	used := map[rules.Word]bool{}
	for _, revision := range d.Ruling.Revisions {
		if revision.Seq == added.Seq && revision.Intent != nil {
			source = gamefile.SourceIn(revision.Intent.Args)
		}
		e, err := Find(d.History, revision.Seq)
		if err != nil {
			return err
		}
		noteWords(used, e)
		if now := revision.Outcome; now != nil && now.Result == e.Outcome.Result && len(redrawn) < mostListed && swapsDice(e.Outcome.Rolls, now.Rolls) {
			redrawn = append(redrawn, e.Seq)
		}
	}
	// What a later version has lost may hold numbers from before it.
	file, _ := added.GameFile()
	lost := slices.DeleteFunc(gamefile.Lost(d.Registry, file.Source, source), func(id string) bool { return file.Version == 1 && !used[rules.Word(id)] })
	if len(lost) > 0 && source != "" {
		d.Warnings = append(d.Warnings, lostWords.With(lost))
	}
	if redrawn != nil {
		d.Warnings = append(d.Warnings, drawnAnew.With(redrawn))
	}
	return nil
}

const mostListed = 20

// noteWords adds the ids that an entry's line has, and those of the conditions that it set.
func noteWords(used map[rules.Word]bool, e *history.Entry) {
	for _, in := range append([]rules.Intent{e.Intent}, e.Intent.Steps...) {
		used[in.Action], used[in.Kind] = true, true
		for key := range in.Args {
			used[absolute(key[strings.LastIndex(string(key), ".")+1:])] = true
		}
	}
	for _, effect := range e.Effects() {
		if effect.Op == rules.OpMark {
			used[effect.Mark.Kind] = true
		}
	}
}

// swapsDice reports that some dice are gone, and others of their size have come.
func swapsDice(were, are []rules.Roll) bool {
	lacks := func(rolls []rules.Roll, r rules.Roll) bool {
		return r.Count > 0 && !slices.ContainsFunc(rolls, func(other rules.Roll) bool { return other.Name == r.Name })
	}
	return slices.ContainsFunc(were, func(gone rules.Roll) bool {
		return lacks(are, gone) && slices.ContainsFunc(are, func(come rules.Roll) bool { return come.Sides == gone.Sides && lacks(were, come) })
	})
}

// warnOfOverturnedFix also tells of a later fix, which holds a whole file and so stays in force.
func (d *decision) warnOfOverturnedFix(fix, added *history.Entry) error {
	later, err := d.History.Rulings(events.Amend, fix.Seq+1)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(later, func(e *history.Entry) bool { return e.Target == added.Seq && e.OverturnedBy == 0 }); i >= 0 {
		d.Warnings = append(d.Warnings, fixedAgain.With(later[i].Seq))
	}
	return d.warnOfLosses(added)
}
