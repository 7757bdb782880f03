package rules

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// OffstageParam is the flag of the action that makes a sheet, by which players do not learn of it.
var OffstageParam = Param{
	Name: words.Word("offstage", "Offstage", "За кулисами"), Type: Flag, GM: true,
	Help: text.T("for players it does not exist until it enters", "для игроков её нет, пока она не появится"),
	Form: &Form{Main: true},
}

var isOffstage = words.Phrase("is-offstage",
	"{1} is offstage, and has no part in play until it enters", "{1} за кулисами и не участвует в игре, пока не появится")

// StillOffstage is the refusal of something that a sheet must first enter for.
func StillOffstage(s *Sheet) error { return CausedBySecret(fault.Refused(isOffstage, s)) }

// Everyone returns the state with its offstage sheets, which [Decision.State] may leave out.
// It is for what must hold across them all, such as that names differ.
func (d *Decision) Everyone() *State {
	if d.unseen == nil {
		return d.State()
	}
	all := *d.State()
	all.Sheets = slices.Concat(all.Sheets, d.unseen)
	return &all
}

// setStage keeps play and what is offstage apart. A line that names no offstage sheet is decided
// without them, so that no rule can come upon one, and an offstage sheet acts without those in play.
func (d *Decision) setStage() error {
	st, makes := d.State(), d.Arg(OffstageParam.Name).Flag()
	if !makes && !slices.ContainsFunc(st.Sheets, waitsOffstage) {
		return nil
	}
	if d.action.Everywhere {
		d.guarded = true
		return nil
	}
	var off, on *Sheet
	for _, id := range d.registry.NamedIn(st, d.intent, SheetRef) {
		if s := st.Sheet(id); s != nil && s.Offstage {
			off = s
		} else if s != nil {
			on = s
		}
	}
	if off == nil && !makes {
		d.setAside(waitsOffstage, st.Scenes)
		return nil
	}
	d.guarded, d.outcome.Backstage = true, true
	switch actor := st.Sheet(d.intent.Actor); {
	case makes, d.action.Backstage:
	case actor == nil || !actor.Offstage || (d.action.Subject == Acting && on != nil):
		return StillOffstage(off)
	case d.action.Subject == Acting:
		own := d.registry.Linked(st, actor)
		d.setAside(func(s *Sheet) bool { return !s.Offstage && !slices.Contains(own, s) }, withoutBattles(st.Scenes))
	}
	return nil
}

func (d *Decision) setAside(unseen func(*Sheet) bool, scenes []*Scene) {
	st := *d.State()
	d.unseen = remove(st.Sheets, func(s *Sheet) bool { return !unseen(s) })
	st.Sheets, st.Scenes = remove(st.Sheets, unseen), scenes
	d.draft, d.staged = newDraft(&st), true
}

func withoutBattles(scenes []*Scene) (calm []*Scene) {
	for _, scene := range scenes {
		calm = append(calm, new(*scene))
		calm[len(calm)-1].Battle = nil
	}
	return calm
}

func waitsOffstage(s *Sheet) bool { return s.Offstage }

// Show puts a sheet in the place of the one with its id, with some secret of it given up. Players
// get the whole of it from this effect, as they have had none of what made it so.
func (d *Decision) Show(s Sheet) {
	if d.Find(s.ID).Offstage && !s.Offstage {
		d.outcome.Backstage = false
	}
	d.Emit(Effect{Op: OpShow, New: &s})
}

func (d *draft) show(shown *Sheet) {
	if s := d.sheet(shown.ID); s != nil {
		*s, d.written = *shown, nil
	} else if d.Scene(shown.Scene) != nil {
		d.Sheets = append(d.Sheets, new(*shown))
	}
}

// noteUnveiled lists the sheets that the entry concerns and that were secret before it. So its outcome
// changes whenever a ruling moves the unveiling past it, and it is then sealed afresh.
func (d *Decision) noteUnveiled() {
	for _, s := range d.draft.Sheets {
		if s.Unveiled && d.concerns(s.ID) {
			d.outcome.Unveiled = append(d.outcome.Unveiled, s.ID)
		}
	}
}

func (d *Decision) concerns(sheet ID) bool {
	o := &d.outcome
	inRoll := func(r Roll) bool {
		return r.Sheet == sheet || slices.ContainsFunc(r.Modifiers, func(m Modifier) bool { return m.Of == sheet })
	}
	inEffect := func(e Effect) bool { return e.Subject() == sheet || (e.Mark != nil && e.Mark.Other == sheet) }
	inNote := func(m Message) bool {
		return text.AnyArg(m.Args, func(arg text.Arg) bool { return arg.Sheet == sheet.String() })
	}
	return slices.Contains(d.registry.Named(d.intent), sheet) || slices.ContainsFunc(o.Rolls, inRoll) ||
		slices.ContainsFunc(o.Effects, inEffect) || slices.ContainsFunc(slices.Concat(o.Notes, o.Waived), inNote)
}
