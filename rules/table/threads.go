package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// guestParam is pinned only so that a line can say no.
	guestParam = rules.Param{
		Name: words.Word("guest", "Guest", "Гость", "гости", "в гости"), Type: rules.Flag, Pinned: true,
		Help: text.T("the sheets also play there, and keep their own scene and seat; no ends that",
			"анкеты играют и там, оставаясь в своей сцене и в своём бою; «нет» это прекращает"),
		Form: &rules.Form{
			Main: true, Title: text.T("As guests", "Как гости"), Unset: text.T("They move there", "Переходят насовсем"),
			Help: text.T("yes: they play there too and keep their seats at home; no: their visit ends",
				"да — играют и там, не теряя места у себя; нет — визит заканчивается"),
		},
	}
	closedParam = rules.Param{
		Name: closeWord, Type: rules.Flag,
		Help: text.T("its thread is finished: nothing more is played there", "тема завершена: в сцене больше не играют"),
		Form: &rules.Form{Title: text.T("Close the scene", "Закрыть сцену"), Main: true, Asked: sceneIs(func(s *rules.Scene) bool { return !s.Closed })},
	}
	reopenParam = rules.Param{
		Name: words.Word("reopen", "Reopen", "Открыть"), Type: rules.Flag,
		Help: text.T("play goes on in a closed scene", "в закрытой сцене снова можно играть"),
		Form: &rules.Form{Title: text.T("Reopen the scene", "Открыть сцену снова"), Main: true, Asked: sceneIs(func(s *rules.Scene) bool { return s.Closed })},
	}

	noGuests       = words.Phrase("no-guests", "name the sheets that are guests", "укажите, какие анкеты идут в гости")
	atHome         = words.Phrase("at-home", "scene {2} is {1}'s own", "{1} и так в сцене «{2}»")
	closedAndOpen  = words.Phrase("closed-and-open", "a scene is either closed or reopened", "сцену можно либо закрыть, либо открыть снова")
	battleNotEnded = words.Phrase("battle-not-ended", "end the battle in scene {1} before closing it", "прежде чем закрыть сцену «{1}», завершите в ней бой")
	leftInClosed   = words.Phrase("left-in-closed",
		"These cannot act until they are moved or the scene is reopened: {1}.", "Не смогут действовать, пока их не переведут или сцену не откроют снова: {1}.")
)

func sceneIs(match func(*rules.Scene) bool) func(rules.Filling, rules.Word) bool {
	return func(f rules.Filling, _ rules.Word) bool {
		scene := f.State.SceneNamed(f.Args[nameWord].Text())
		return scene != nil && match(scene)
	}
}

// placeSheets moves the line's sheets to a scene, or starts or ends their visits there.
func placeSheets(d *rules.Decision, scene *rules.Scene) (changed bool, err error) {
	sheets, visit := d.Sheets(sheetsWord), d.Arg(guestParam.Name).Flag()
	if visit && sheets == nil {
		return false, fault.Invalid(noGuests)
	}
	for _, s := range sheets {
		isGuest := slices.Contains(s.Visits, scene.ID)
		switch {
		case scene.Closed:
			return false, rules.ClosedScene(scene)
		case visit && s.Scene == scene.ID:
			return false, fault.Refused(atHome, s, scene)
		case d.Has(guestParam.Name) && visit != isGuest:
			d.Emit(rules.Effect{Op: rules.OpGuest, Sheet: s.ID, Scene: scene.ID, N: rules.FlagValue(visit).Number()})
		case !d.Has(guestParam.Name) && s.Scene != scene.ID:
			giveUpSeat(d, s)
			d.Emit(rules.Effect{Op: rules.OpMove, Sheet: s.ID, Scene: scene.ID})
		default:
			continue
		}
		changed = true
	}
	return changed, nil
}

func reopenAsked(d *rules.Decision, scene *rules.Scene) (changed bool, err error) {
	reopen := d.Arg(reopenParam.Name).Flag()
	if reopen && d.Arg(closedParam.Name).Flag() {
		return false, fault.Invalid(closedAndOpen)
	}
	if changed = reopen && scene.Closed; changed {
		d.Emit(rules.Effect{Op: rules.OpClose, Scene: scene.ID})
	}
	return changed, nil
}

func closeAsked(d *rules.Decision, scene *rules.Scene) (changed bool, err error) {
	switch {
	case !d.Arg(closedParam.Name).Flag() || scene.Closed:
		return false, nil
	case scene.Battle != nil:
		return false, fault.Refused(battleNotEnded, scene)
	}
	d.Emit(rules.Effect{Op: rules.OpClose, Scene: scene.ID, N: 1})
	for _, s := range d.State().Sheets {
		if slices.Contains(s.Visits, scene.ID) {
			d.Emit(rules.Effect{Op: rules.OpGuest, Sheet: s.ID, Scene: scene.ID})
		}
	}
	if left := d.Present(scene.ID); left != nil {
		names := make([]string, len(left))
		for i, s := range left {
			names[i] = s.Name
		}
		d.Note(leftInClosed, names)
	}
	return true, nil
}

var threadStory = rules.Story{
	rules.Tell("scene", "The scene “{name}” is closed", "Сцена «{name}» закрывается").With(closeWord),
	rules.Tell("scene", "The scene “{name}” is open again", "Сцена «{name}» снова открыта").With(reopenParam.Name),
	rules.Tell("scene", "{sheets} {sheets|is a guest|are guests} in the scene “{name}”", "{sheets} в гостях в сцене «{name}»").With(guestParam.Name),
	rules.Tell("scene", "{sheets} {sheets|is no longer a guest|are no longer guests} in the scene “{name}”",
		"{sheets} больше не в гостях в сцене «{name}»").If(guestParam.Name, "0"),
}
