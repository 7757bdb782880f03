package ruling

import (
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/history"
	"letopis/rules"
)

// noteRules keeps the rules that an entry is decided by, where they are not the head's.
func (d *decision) noteRules(seq rules.Seq, st *rules.State) {
	if d.inForce = d.inForce.For(st); d.inForce == d.Registry {
		return
	}
	if d.RulesOf == nil {
		d.RulesOf = map[rules.Seq]*rules.Registry{}
	}
	d.RulesOf[seq] = d.inForce
}

// asOf gives a state the versions of the games that an entry is decided by, so that its line can be read.
func (d *decision) asOf(now *rules.State, e *history.Entry) (_ *rules.State, err error) {
	then := *now
	then.Games, err = d.History.GamesAt(now.Games, e.Place)
	return &then, err
}

var clashesNow = text.Say("the game in entry {1} will then share a name with something else; line {2} of its file: {3}",
	"тогда у игры из записи {1} одно из названий совпадёт с чужим; строка {2} её файла: {3}")

// warnOfClash is for a game that a ruling has brought back, moved, or put something in the way of.
// It stays in play all the same, since lapsing would take everything played by it.
func (d *decision) warnOfClash(e *history.Entry, b *basis, st *rules.State, without *baseline) {
	if e.Action != rules.AddGame || b.removed != "" {
		return
	}
	_, problems := gamefile.Check(d.Registry, st, gamefile.SourceIn(b.intent.Args))
	if problems == nil {
		return
	}
	if e.Status == events.Standing {
		if _, already := gamefile.Check(d.Registry, without.stored.before(e.Seq), gamefile.SourceIn(e.Intent.Args)); already != nil {
			return
		}
	}
	d.Warnings = append(d.Warnings, clashesNow.With(e.Seq, problems[0].Line, problems[0].Message))
}

// checkMovedGame refuses to move a game's file so that play which it passes lapses.
func (d *decision) checkMovedGame(target *history.Entry) error {
	for _, revision := range d.Ruling.Revisions {
		if target.Action != rules.AddGame || revision.Lapse == nil {
			continue
		}
		e, err := Find(d.History, revision.Seq)
		if err != nil {
			return err
		}
		if e.Status == events.Standing {
			return fault.Refused(wouldBeIllegal, e.Seq, *revision.Lapse)
		}
	}
	return nil
}

// underStoredKeys gives arguments the keys that an entry has them under, where a fix has renamed those.
// An amendment then replaces the value that it means to, and still holds if the fix is overturned.
func (d *decision) underStoredKeys(st *rules.State, stored rules.Intent, args rules.Values) rules.Values {
	r := d.Registry.For(st)
	action := r.Action(stored.Action, stored.Kind)
	if action == nil || st.Games == nil {
		return args
	}
	params := action.AllParams(r, st, stored)
	for key := range stored.Args {
		now, renamed := r.RenamedKey(stored, key, params)
		if !renamed {
			continue
		}
		for _, pair := range [][2]rules.Word{{absolute(key), absolute(now)}, {rules.Delta(absolute(key)), rules.Delta(absolute(now))}} {
			if old, now := pair[0], pair[1]; args.Has(now) {
				args = args.With(old, args[now]).Without(now)
			}
		}
	}
	return args
}

var (
	gameRewound = text.Say("this also takes back the game “{2}” as entry {1} added it, with its fixes; to go on by it, keep that entry",
		"откат убирает и игру «{2}» в том виде, как её ввела запись {1}, вместе с исправлениями; чтобы играть по ней дальше, оставьте эту запись")
	gameLeft = text.Say("the game “{2}” stays as entry {1} added it, since that belongs to no scene; to take it back too, void that entry",
		"игра «{2}» остаётся такой, как её ввела запись {1}: та не относится ни к одной сцене; чтобы убрать и её, отмените эту запись")
)

// warnOfGames is for a GM who means to play a scene again, and may not think of what becomes of the rules.
func (d *decision) warnOfGames(warning *text.Phrase, among []*history.Entry) {
	for _, e := range among {
		if file, adds := e.GameFile(); adds && e.Status == events.Standing {
			d.Warnings = append(d.Warnings, warning.With(e.Seq, file.ID))
		}
	}
}
