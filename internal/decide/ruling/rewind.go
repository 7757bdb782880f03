package ruling

import (
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	whichScene = text.Say("entry {1} belongs to no one scene; name an entry of the scene, or add the flag all",
		"запись {1} не относится к одной сцене; укажите запись из нужной сцены или добавьте флаг «все»").
		InForms("entry {1} belongs to no one scene; rewind from an entry of the scene, or tick “All”",
			"запись {1} не относится к одной сцене; откатывайте от записи из нужной сцены или отметьте «Все»")
	nothingAfter = text.Say("nothing was played there after entry {1}", "после записи {1} там ничего не происходило")
	allKept      = text.Say("after entry {1}, that scene has only entries that made or moved sheets which play on elsewhere; void those instead",
		"после записи {1} в этой сцене лишь созданы или перемещены анкеты, которые играют в других сценах; такие записи убирают командой «отменить»")
	keptFor = text.Say("entry {1} is kept, since {2} rests on it and plays on in another scene",
		"запись {1} остаётся: на ней держится анкета, которая играет в другой сцене ({2})")
	otherScenes = text.Say("this rewind also changes another scene: {1}", "этот откат меняет и другую сцену: {1}")
	lookFirst   = text.Say("{1}; preview it and confirm the preview, or add the flag force",
		"{1}; посмотрите предпросмотр и подтвердите его или добавьте флаг «принудительно»")
	sceneName = text.Say("{1}", "«{1}»")
)

func (d *decision) rewind() error {
	target, err := Present(d.History, d.Ruling.Target)
	if err != nil {
		return err
	}
	now, err := d.History.State()
	if err != nil {
		return err
	}
	d.Ruling.All = d.args[allParam.Name].Flag() || (target.Scene.IsZero() && len(now.Scenes) == 1)
	if target.Scene.IsZero() && !d.Ruling.All {
		return fault.Refused(whichScene, target.Seq)
	}
	later, err := d.History.Plays(target.Place + 1)
	if err != nil {
		return err
	}
	var removed []*history.Entry
	kept := map[rules.Seq]rules.ID{}
	if !d.Ruling.All {
		if kept, err = d.neededElsewhere(now, later, target.Scene); err != nil {
			return err
		}
	}
	if err := d.keepChosen(later, target); err != nil {
		return err
	}
	for _, e := range later {
		if slices.Contains(d.Ruling.Kept, e.Seq) {
			continue
		}
		if sheet, needed := kept[e.Seq]; needed {
			d.Warnings = append(d.Warnings, keptFor.With(e.Seq, now.Sheet(sheet)))
		} else if d.Ruling.All || e.Scene == target.Scene {
			// Entries that are rewound already are listed too, so that overturning the earlier rewind cannot bring them back.
			removed, d.Ruling.Rewound = append(removed, e), append(d.Ruling.Rewound, e.Seq)
		}
	}
	switch inPlay := slices.ContainsFunc(removed, func(e *history.Entry) bool { return e.Status != events.Rewound }); {
	case !inPlay && d.Ruling.Kept != nil:
		return fault.Refused(keepsAll, target.Seq)
	case !inPlay && len(kept) > 0:
		return fault.Refused(allKept, target.Seq)
	case !inPlay:
		return fault.Refused(nothingAfter, target.Seq)
	}
	if err := d.reviseFrom(removed[0].Place); err != nil {
		return err
	}
	d.warnOfLapsedKeeps()
	if d.warnOfGames(gameRewound, removed); d.Ruling.All {
		return nil
	}
	d.warnOfGames(gameLeft, later)
	return d.warnOfOtherScenes(target.Scene, later, now)
}

// neededElsewhere finds the entries of a scene that made or moved a sheet which then left it,
// and those that made what they name. It returns each with the sheet that it is kept for.
func (d *decision) neededElsewhere(now *rules.State, plays []*history.Entry, scene rules.ID) (map[rules.Seq]rules.ID, error) {
	kept, left := map[rules.Seq]rules.ID{}, map[rules.ID]bool{}
	makers := map[rules.Seq]rules.ID{}
	for _, e := range slices.Backward(plays) {
		needs := makers[e.Seq]
		for _, effect := range e.Effects() {
			switch sheet := effect.Subject(); {
			case effect.Op == rules.OpMove && e.Scene != scene:
				left[sheet] = true
			case (effect.Op == rules.OpMove || effect.Op == rules.OpAddSheet) && left[sheet]:
				needs = sheet
			}
		}
		if needs.IsZero() || e.Scene != scene || e.Status != events.Standing {
			continue
		}
		kept[e.Seq] = needs
		then, err := d.asOf(now, e)
		if err != nil {
			return nil, err
		}
		for _, id := range d.Registry.For(then).NamedIn(then, e.Intent, rules.SheetRef, rules.SceneRef) {
			makers[id.Entry] = needs
		}
	}
	return kept, nil
}

// warnOfOtherScenes refuses a GM who asked for one scene and has not seen that more will change.
func (d *decision) warnOfOtherScenes(own rules.ID, plays []*history.Entry, before *rules.State) error {
	changed, revised := map[rules.ID]bool{}, map[rules.Seq]bool{}
	for _, revision := range d.Ruling.Revisions {
		revised[revision.Seq] = true
	}
	for _, e := range plays {
		changed[e.Scene] = changed[e.Scene] || revised[e.Seq]
	}
	for _, change := range d.Registry.NewReadings().Changes(before, d.after) {
		for _, s := range []*rules.Sheet{before.Sheet(change.Sheet), d.after.Sheet(change.Sheet)} {
			if s != nil {
				changed[s.Scene] = true
			}
		}
	}
	var names []rules.Message
	for _, scene := range before.Scenes {
		if changed[scene.ID] && scene.ID != own {
			names = append(names, sceneName.With(scene))
		}
	}
	if names == nil {
		return nil
	}
	warning := otherScenes.With(names)
	if d.Warnings = append(d.Warnings, warning); !d.Previewed && !d.args[forceParam.Name].Flag() {
		return fault.Refused(lookFirst, warning)
	}
	return nil
}
