package rules

import (
	"cmp"
	"fmt"
	"slices"

	"letopis/internal/base/fault"
)

// Question is an intent put to the rules.
type Question struct {
	// Seq is the entry's number, from which the ids of what it makes derive.
	Seq    Seq
	Intent Intent
	Dice   Dice
	// Revising means that a ruling is deciding a recorded entry again.
	Revising bool

	step *int
}

// Verdict is the answer to a question that the rules allow.
type Verdict struct {
	// Intent is the question's, with its defaults pinned.
	Intent  Intent
	Outcome Outcome
	// Bound are the loose faces, now with their addresses.
	Bound []Die
	// State is the state after the outcome's effects.
	State *State
}

var (
	noSuchAction = words.Phrase("no-action", "this version has no action {1} for that sheet", "в этой версии нет действия «{1}» для такой анкеты")
	sheetGone    = words.Phrase("sheet-gone", "the sheet made in entry {1} does not exist at this point", "анкеты из записи {1} в этот момент не существует")
	sceneGone    = words.Phrase("scene-gone", "the scene made in entry {1} does not exist at this point", "сцены из записи {1} в этот момент не существует")
	archived     = words.Phrase("archived", "{1} is in the archive", "{1} в архиве")
	notHeld      = words.Phrase("not-held", `{1} has no "{2}"`, "{1}: нет предмета «{2}»")
	keyGone      = words.Phrase("key-gone", "there is no {1} to set at this point", "в этот момент нет такого поля: {1}")
)

// Decide judges an intent. An error that is a refusal means that no die was drawn.
func (r *Registry) Decide(st *State, q Question) (Verdict, error) {
	r = r.For(st)
	verdict, err := r.decide(st, q)
	return verdict, fault.Within(r.vocabulary, err)
}

func (r *Registry) decide(st *State, q Question) (Verdict, error) {
	action := r.Action(q.Intent.Action, q.Intent.Kind)
	if action == nil || action.Nature != Play {
		return Verdict{}, fault.Unknown(noSuchAction, string(q.Intent.Action))
	}
	d := &Decision{registry: r, draft: newDraft(st), action: action, seq: q.Seq, intent: q.Intent, dice: q.Dice, revising: q.Revising, step: q.step}
	// Each step of a crowd, a load or a line of lines is staged and compared by itself.
	whole := !action.isCrowd(q.Intent) && q.Intent.Steps == nil
	compared := whole && st.hasSecretParts()
	d.guarded = compared
	switch err := d.judge(whole); {
	case err != nil && d.drew:
		// Not a coded refusal: a rule that refuses after seeing the dice is a bug.
		return Verdict{}, fmt.Errorf("%s refused after its dice were drawn: %s", action.Name, err.Error())
	case err != nil && compared:
		return Verdict{}, d.markRefusal(st, q.Intent, err)
	case err != nil:
		return Verdict{}, err
	}
	if err := cmp.Or(d.checkLooseDice(), d.checkRoom()); err != nil {
		return Verdict{}, err
	}
	if compared {
		d.markSecrets(st)
	}
	if whole {
		d.noteUnveiled()
	}
	if d.staged {
		d.draft.State = Apply(st, d.outcome.Effects)
	}
	return Verdict{Intent: d.intent, Outcome: d.outcome, Bound: d.bound, State: d.draft.State}, nil
}

func (d *Decision) judge(whole bool) error {
	if d.action.isCrowd(d.intent) {
		if err := d.checkClaims(); err != nil {
			return err
		}
		return d.decideCrowd()
	}
	if err := cmp.Or(d.checkReferences(), d.checkClaims()); err != nil {
		return err
	}
	if whole {
		if err := d.setStage(); err != nil {
			return err
		}
		if err := d.seatGuests(); err != nil {
			return err
		}
	}
	if actor := d.Actor(); actor != nil {
		d.outcome.Scene = actor.Scene
	}
	if err := d.decideAction(); err != nil {
		return err
	}
	d.settle()
	return nil
}

// checkReferences spares every action the case of a ruling that has removed
// something its intent names.
func (d *Decision) checkReferences() error {
	if d.action.Subject != Table {
		if err := d.checkSheet(d.intent.Actor, d.action.Subject == Named); err != nil {
			return err
		}
	}
	params := d.action.AllParams(d.registry, d.State(), d.intent)
	known := 0
	for i := 0; i < len(params) && known < len(d.intent.Args); i++ {
		p := &params[i]
		if d.Has(Delta(p.Name)) {
			known++
		}
		if d.Has(p.Name) {
			known++
			if err := d.checkReference(*p, d.Arg(p.Name)); err != nil {
				return err
			}
		}
	}
	if known < len(d.intent.Args) || len(d.registry.Kind(d.intent.Kind).Renamed) > 0 {
		return d.followRenames(params)
	}
	return nil
}

// followRenames reads the keys that are gone as those that took their place, or refuses.
func (d *Decision) followRenames(params Params) error {
	d.intent.Args = d.registry.Following(d.intent, d.intent.Args, params)
	if gone := unknownKeys(params, d.intent.Args); gone != nil {
		return fault.Refused(keyGone, gone)
	}
	return nil
}

func unknownKeys(params Params, args Values) []Word {
	var unknown []Word
	for key := range args {
		if !slices.ContainsFunc(params, func(p Param) bool { return key == p.Name || key == Delta(p.Name) }) {
			unknown = append(unknown, undelta(key))
		}
	}
	slices.Sort(unknown)
	return unknown
}

func (d *Decision) checkReference(p Param, v Value) error {
	switch {
	case v.IsZero() || p.Hidden:
	case p.Type == SheetRef && p.Many && d.revising && len(d.Sheets(p.Name)) > 0:
		// A battle goes on without the one sheet that a ruling removed.
	case p.Type == SheetRef:
		for _, id := range v.IDs() {
			if err := d.checkSheet(id, false); err != nil {
				return err
			}
		}
	case p.Type == SceneRef && d.draft.Scene(v.ID()) == nil:
		return fault.Refused(sceneGone, v.ID().Entry)
	case p.Type == ItemRef:
		if holder := d.holder(p); holder != nil {
			if _, held := holder.Item(v); !held {
				return fault.Refused(notHeld, holder, v.ItemName())
			}
		}
	}
	return nil
}

func (d *Decision) checkSheet(id ID, evenArchived bool) error {
	switch s := d.draft.Sheet(id); {
	case s == nil:
		return fault.Refused(sheetGone, id.Entry)
	case s.Archived && !evenArchived:
		return fault.Refused(archived, s)
	default:
		return nil
	}
}

func (d *Decision) settle() {
	settled := map[ID]bool{}
	once := func(id ID) {
		if settled[id] {
			return
		}
		if s := d.Find(id); s != nil {
			settled[id] = true
			d.Kind(s).Settle.Run(d, s)
		}
	}
	// Settling one sheet may change another, so the list can grow under the loop.
	for i := 0; i < len(d.outcome.Effects); i++ {
		e := d.outcome.Effects[i]
		once(e.Subject())
		if (e.Op != OpMark && e.Op != OpUnmark) || !e.Sheet.IsZero() {
			continue
		}
		for _, s := range d.draft.Sheets {
			if s.Scene == e.Scene && d.Kind(s).RangeIn != nil {
				once(s.ID)
			}
		}
	}
}
