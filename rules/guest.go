package rules

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// GuestParam is on every action that a sheet takes itself.
var GuestParam = Param{
	Name: words.Word("scene", "Scene", "Сцена"), Type: SceneRef,
	Help: text.T("the scene in which it is a guest, if it acts there", "сцена, где анкета в гостях, если действие происходит там"),
	Form: &Form{
		Main: true, Leads: true,
		Asked: func(f Filling, _ Word) bool { return f.Actor != nil && f.Actor.Visits != nil },
		Options: func(f Filling) (all []Option) {
			for _, scene := range append([]ID{f.Actor.Scene}, f.Actor.Visits...) {
				all = append(all, Option{Value: IDValue(scene)})
			}
			return all
		},
	},
}

var (
	notAGuest = words.Phrase("not-a-guest",
		"{1} is not in scene {2}; the GM can move it there, or make it a guest", "{1} не в сцене «{2}»; мастер может перевести туда анкету или сделать её гостем")
	busyAtHome = words.Phrase("busy-at-home",
		"{1} is in the battle in scene {2}, so as a guest it can only take part in checks, free rolls and narration",
		"{1} участвует в бою в сцене «{2}», поэтому в гостях возможны только проверки, свободные броски и рассказ")
	onlyAGuest = words.Phrase("only-a-guest",
		"{1} is only a guest in scene {2}, where a battle is under way; to fight there it must be moved there",
		"{1} в сцене «{2}» лишь в гостях, а там идёт бой; чтобы сражаться, анкету нужно перевести туда")
	sceneClosed = words.Phrase("scene-closed", "scene {1} is closed; the GM can reopen it", "сцена «{1}» закрыта; мастер может открыть её снова")
)

// ClosedScene is the refusal of play in a scene that is closed.
func ClosedScene(scene *Scene) error { return fault.Refused(sceneClosed, scene) }

// IsIn reports whether a scene is the sheet's own, or one that it is a guest in.
func (s *Sheet) IsIn(scene ID) bool { return s.Scene == scene || slices.Contains(s.Visits, scene) }

// seatGuests lets the rules see each guest that the line names as though it were in the line's scene.
// Nothing of that is recorded, so it keeps its own scene and its seat there.
func (d *Decision) seatGuests() error {
	if d.action.Subject != Acting {
		return nil
	}
	st, actor := d.State(), d.draft.Sheet(d.intent.Actor)
	named := d.registry.Named(d.intent)
	scene := st.Scene(d.sceneOfLine(actor, named))
	if !actor.IsIn(scene.ID) {
		return fault.Refused(notAGuest, actor, scene)
	}
	if err := d.Require(!scene.Closed, sceneClosed, scene); err != nil {
		return err
	}
	var moves []Effect
	for _, id := range named {
		guest := st.Sheet(id)
		if guest == nil || !slices.Contains(guest.Visits, scene.ID) {
			continue
		}
		// With no seat there, no round would count what it does.
		if err := d.Require(d.action.Anywhere || scene.Battle == nil, onlyAGuest, guest, scene); err != nil {
			return err
		}
		for _, s := range append(d.registry.Linked(st, guest), guest) {
			// Out of its battle it would have no budget, and could rest or heal between two blows.
			if err := d.Require(d.action.Anywhere || st.BattleOf(s) == nil, busyAtHome, s, st.Scene(s.Scene)); err != nil {
				return err
			}
			moves = append(moves, Effect{Op: OpMove, Sheet: s.ID, Scene: scene.ID})
		}
	}
	if moves != nil {
		d.draft, d.staged = newDraft(Apply(st, moves)), true
	}
	return nil
}

// sceneOfLine is the one that the line gives, or else that of a sheet which the actor can meet only as a guest.
func (d *Decision) sceneOfLine(actor *Sheet, named []ID) ID {
	for _, id := range named {
		if other := d.draft.Sheet(id); other != nil && !other.IsIn(actor.Scene) && actor.IsIn(other.Scene) {
			d.Pin(GuestParam.Name, IDValue(other.Scene))
		}
	}
	return cmp.Or(d.Arg(GuestParam.Name).ID(), actor.Scene)
}

func visiting(visits []ID, e Effect) []ID {
	if visits = remove(visits, func(scene ID) bool { return scene == e.Scene }); e.Op == OpGuest && e.N != 0 {
		visits = append(visits, e.Scene)
	}
	if len(visits) == 0 {
		return nil // as it reads back from a snapshot
	}
	return visits
}
