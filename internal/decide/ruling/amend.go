package ruling

import (
	"maps"
	"slices"
	"strings"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/intake/forum"
	"letopis/rules"
)

var (
	changesNothing = text.Say("that changes nothing in entry {1}; name what differs, such as mod=-4",
		"это ничего не меняет в записи {1}; укажите, что было иначе, например мод=-4").
		InForms("that changes nothing in entry {1}; change a field to what it should have been",
			"это ничего не меняет в записи {1}; измените поле, которое было иным")
	wouldBeIllegal = text.Say("entry {1} would then not be allowed: {2}", "тогда запись {1} станет недопустимой: {2}")
	otherKind      = text.Say("a ruling cannot change a sheet's kind; void entry {1} and add the sheet again",
		"решение не может изменить вид анкеты; отмените запись {1} и добавьте анкету заново")
	fixedSecrecy = text.Say("what is secret is fixed when it is written; reveal opens an entry, unveil a sheet, and enter brings one on stage",
		"тайность закрепляется при записи; запись открывают командой «раскрыть», анкету — «рассекретить» или «появиться»")
	otherPast = text.Say("a copy cannot change between an original that was once secret and one that never was; void entry {1} and insert the right copy",
		"у копии нельзя заменить оригинал, который был тайным, на тот, который им не был, и наоборот; отмените запись {1} и вставьте нужную копию")
	otherAction = text.Say("entry {1} is an action that this sheet does not have", "у этой анкеты нет действия из записи {1}")
)

func (d *decision) amend() error {
	target, err := d.targetLine()
	if err != nil {
		return err
	}
	before, err := d.History.Corrected(target.Place - 1)
	if err != nil {
		return err
	}
	changes, err := d.changes(before, target.Intent)
	if err != nil {
		return err
	}
	d.Post = changes.Post
	stored := func(args rules.Values) rules.Values { return d.underStoredKeys(before, target.Intent, args) }
	changes.Intent.Args = stored(changes.Intent.Args)
	intent, err := d.amended(before, target.Seq, target.Intent, changes.Intent)
	if err != nil {
		return err
	}
	bases, _, err := d.bases(target)
	if err != nil {
		return err
	}
	q := bases[target.Seq].question(target.Seq)
	loose, err := forum.Dice(d.History, changes, rules.Overridden, target.Seq)
	if err != nil {
		return err
	}
	loose.Given, loose.Draw = q.Dice.Given, q.Dice.Draw
	q.Intent, q.Dice = intent, loose
	verdict, err := d.Registry.Decide(before, q)
	switch verdict.Intent.Args = stored(verdict.Intent.Args); {
	case err != nil:
		return illegal(target.Seq, err)
	case (sameIntent(verdict.Intent, target.Intent) || addsNoModifier(target.Intent, verdict.Intent)) && !overrides(verdict.Bound, q.Dice.Given):
		return fault.Refused(changesNothing, target.Seq)
	case remakes(target.Outcome, verdict.Outcome, func(was, now *rules.Sheet) bool { return was.Kind != now.Kind }):
		return fault.Refused(otherKind, target.Seq)
	case remakes(target.Outcome, verdict.Outcome, func(was, now *rules.Sheet) bool { return was.Secret != now.Secret || was.Offstage != now.Offstage }):
		return fault.Refused(fixedSecrecy)
	// Later entries are sealed anew only when their sheet crosses an unveiling, which one that was never secret does not.
	case verdict.Intent.Actor != target.Intent.Actor &&
		remakes(target.Outcome, verdict.Outcome, func(was, now *rules.Sheet) bool { return was.Unveiled != now.Unveiled }):
		return fault.Refused(otherPast, target.Seq)
	}
	d.Ruling.Amendment = amendment(target.Intent, verdict, changes.Intent.Args)
	return d.reviseFrom(target.Place)
}

func (d *decision) changes(before *rules.State, target rules.Intent) (line.Command, error) {
	changes, err := d.resolve(before, func(st *rules.State) (line.Command, error) { return d.line.Changes(d.Registry, st, target) })
	if changes.Intent.Args.Has(rules.SecretParam.Name) || changes.Intent.Args.Has(rules.OffstageParam.Name) {
		return changes, fault.Refused(fixedSecrecy)
	}
	return changes, err
}

// amended lays the changes over an intent. Defaults that were pinned for the old
// actor are dropped, to be worked out afresh, and so are the hidden ones and the outdated.
func (d *decision) amended(st *rules.State, seq rules.Seq, old, changes rules.Intent) (rules.Intent, error) {
	in := rules.Intent{Action: old.Action, Actor: old.Actor, Kind: old.Kind, Crowd: old.Crowd, Args: rules.Values{}, Steps: old.Steps}
	if !changes.Actor.IsZero() {
		in.Actor, in.Kind, in.Crowd = changes.Actor, changes.Kind, changes.Crowd
	}
	if changes.Steps != nil {
		in.Steps = changes.Steps
	}
	then := d.Registry.For(st)
	action := then.Action(in.Action, in.Kind)
	if action == nil || action != then.Action(old.Action, old.Kind) {
		return in, fault.Refused(otherAction, seq)
	}
	maps.Copy(in.Args, old.Args)
	for key := range changes.Args { // key=N replaces key+=N, and the other way round
		delete(in.Args, rules.Delta(key))
		delete(in.Args, absolute(key))
	}
	maps.Copy(in.Args, changes.Args)
	params := action.AllParams(then, st, old)
	if old.Shares != nil || then.IsCrowd(in) {
		return amendedCrowd(action, params, old, in, changes.Args), nil
	}
	in.Args = withoutOutdated(params, old, in, changes.Args)
	return in, nil
}

// absolute is the key that sets what a key sets or changes.
func absolute(key rules.Word) rules.Word {
	return rules.Word(strings.TrimSuffix(string(key), string(rules.Delta(""))))
}

func withoutOutdated(params rules.Params, old, amended rules.Intent, named rules.Values) rules.Values {
	args := maps.Clone(amended.Args)
	for _, p := range params {
		outdated := p.Hidden || (p.Pinned && amended.Actor != old.Actor)
		if p.Outdated != nil {
			outdated = p.Outdated(old, amended)
		}
		if outdated && !named.Has(p.Name) {
			delete(args, p.Name)
		}
	}
	return args
}

// amendment keeps every argument that the GM named, even an unchanged one, so that
// it still holds if an earlier amendment is overturned.
func amendment(old rules.Intent, verdict rules.Verdict, named rules.Values) *events.Amendment {
	a := &events.Amendment{Args: rules.Values{}, Dice: verdict.Bound}
	if !slices.Equal(verdict.Intent.Actors(), old.Actors()) {
		a.Actor, a.Kind, a.Crowd = verdict.Intent.Actor, verdict.Intent.Kind, verdict.Intent.Crowd
	}
	if !sameJSON(verdict.Intent.Shares, old.Shares) {
		a.Shares = verdict.Intent.Shares
	}
	if !sameJSON(verdict.Intent.Steps, old.Steps) {
		a.Steps = verdict.Intent.Steps
	}
	for key, v := range verdict.Intent.Args {
		if named.Has(key) || !old.Args.Has(key) || !old.Args[key].Equal(v) {
			a.Args[key] = v
		}
	}
	for _, key := range slices.Sorted(maps.Keys(old.Args)) {
		if !verdict.Intent.Args.Has(key) {
			a.Drop = append(a.Drop, key)
		}
	}
	return a
}

func sameIntent(a, b rules.Intent) bool {
	return a.Actor == b.Actor && slices.Equal(a.Crowd, b.Crowd) && maps.EqualFunc(a.Args, b.Args, rules.Value.Equal) &&
		slices.EqualFunc(a.Shares, b.Shares, sameJSON) && slices.EqualFunc(a.Steps, b.Steps, sameIntent)
}

// addsNoModifier reports that all an amendment does is say mod=0 of an entry that had none.
func addsNoModifier(old, amended rules.Intent) bool {
	old.Args = old.Args.With(rules.ModParam.Name, rules.NumberValue(old.Args[rules.ModParam.Name].Number()))
	return sameIntent(old, amended)
}

// overrides reports whether any die is not already given by hand with that face.
func overrides(bound, given []rules.Die) bool {
	faces := map[rules.Die]int{}
	for _, die := range given {
		faces[rules.Die{Address: die.Address}] = die.Face
	}
	return slices.ContainsFunc(bound, func(die rules.Die) bool { return faces[rules.Die{Address: die.Address}] != die.Face })
}

// remakes reports whether an amended entry makes one of its sheets differently.
func remakes(old, amended rules.Outcome, differs func(was, now *rules.Sheet) bool) bool {
	for _, was := range old.Effects {
		for _, now := range amended.Effects {
			if was.New != nil && now.New != nil && was.New.ID == now.New.ID && differs(was.New, now.New) {
				return true
			}
		}
	}
	return false
}

// illegal explains that the ruling itself asks for something that the rules refuse.
func illegal(seq rules.Seq, err error) error {
	why, refused := refusal(err)
	if !refused {
		return err
	}
	return fault.Refused(wouldBeIllegal, seq, why)
}
