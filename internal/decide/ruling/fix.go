package ruling

import (
	"context"
	"slices"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/history"
	"letopis/internal/intake/gametext"
	"letopis/rules"
)

// IsFix reports a ruling that mends a game's file. It takes nil too.
func IsFix(r *events.Ruling) bool {
	return r != nil && r.Amendment != nil && r.Amendment.Args.Has(gamefile.IDArg)
}

var (
	notInPlay = text.Say("there is nothing to fix: “{1}” is not in play here; add the file, or give it the “game” of the one that it mends",
		"исправлять нечего: игра «{1}» здесь не идёт; добавьте файл или укажите в нём ключ «game» той игры, которую он исправляет")
	notAdded   = text.Say("entry {1} did not add “{2}”, so there is nothing to fix; add the file as a new version", "игра «{2}» введена не записью {1}, исправлять нечего; добавьте файл как новую версию")
	sameAsFile = text.Say("that changes nothing: “{1}” is in play just as this file has it", "это ничего не меняет: игра «{1}» уже идёт ровно по этому файлу")
	byFileOnly = text.Say("entry {1} added a game's file; mend the file and fix the game with it (letopis game fix), or void the entry",
		"запись {1} ввела файл игры; поправьте файл и исправьте им игру (letopis game fix) или отмените запись")
)

// Fix replaces the latest version of a game where it stands, as an amendment of the entry that added it.
func Fix(ctx context.Context, in Input, source string) (Result, error) {
	d := &decision{Input: in, ctx: ctx, seq: in.History.Summary().Head.Seq + 1}
	d.Ruling.Verb = events.Amend
	err := d.fix(source)
	return d.Result, err
}

func (d *decision) fix(source string) error {
	now, err := d.History.State()
	if err != nil {
		return err
	}
	summary, problems := gamefile.Check(d.Registry, now, source)
	file, inPlay := gamefile.InPlay(now, summary.ID)
	switch {
	case summary.ID == "":
		return gametext.Refusal(source, problems)
	case !inPlay:
		return fault.Refused(notInPlay, summary.ID)
	case file.Source == source:
		return fault.Refused(sameAsFile, file.ID)
	}
	d.Ruling.Target = file.Entry
	target, err := d.targetPlay()
	if err != nil {
		return err
	} else if target.Action != rules.AddGame { // only a record that was made by hand can say so
		return fault.Refused(notAdded, target.Seq, file.ID)
	}
	before, err := d.History.Corrected(target.Place - 1)
	if err != nil {
		return err
	}
	if problems, err = d.problemsSince(target, before, source); err != nil {
		return err
	} else if problems != nil {
		return gametext.Refusal(source, problems)
	}
	verdict, err := d.Registry.Decide(before, rules.Question{Seq: target.Seq, Intent: gamefile.Intent(source), Revising: true})
	if err != nil {
		return illegal(target.Seq, err)
	}
	// It has every argument, so that it still holds if an earlier fix is overturned.
	d.Ruling.Amendment = &events.Amendment{Args: verdict.Intent.Args}
	if err := d.reviseFrom(target.Place); err != nil {
		return err
	}
	return d.warnOfLosses(target)
}

// problemsSince holds a file against its own place, and against every name that has been taken since, if only for a time.
func (d *decision) problemsSince(target *history.Entry, before *rules.State, source string) (all []gamefile.Problem, err error) {
	plays, err := d.History.Plays(target.Place + 1)
	if err != nil {
		return nil, err
	}
	now, err := d.History.State()
	if err != nil {
		return nil, err
	}
	var counters []rules.Effect
	var states []*rules.State
	for _, e := range plays {
		for _, effect := range e.Effects() {
			switch {
			case effect.Op == rules.OpMark && effect.Mark.Class == rules.Counter:
				counters = append(counters, effect)
			case effect.Op == rules.OpGame && !slices.ContainsFunc(now.Games, func(g rules.GameFile) bool { return g.Entry == e.Seq }):
				states = append(states, rules.Apply(now, []rules.Effect{effect}))
			}
		}
	}
	_, all = gamefile.Check(d.Registry, before, source)
	for _, st := range append(states, rules.Apply(now, counters)) {
		if err := budget.Spend(d.ctx); err != nil {
			return nil, err
		}
		all = gametext.Joined(all, gamefile.CheckAgainstLater(d.Registry, st, source))
	}
	return all, nil
}
