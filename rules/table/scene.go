package table

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	sceneWord  = words.Word("scene", "Scene", "Сцена")
	sheetsWord = words.Word("sheets", "Sheets", "Анкеты")
	linkWord   = words.Word("link", "Link", "Ссылка")

	sceneParam = rules.Param{
		Name: sceneWord, Type: rules.SceneRef, Pinned: true,
		Help: text.T("needed when several scenes could be meant", "нужна, если подходит несколько сцен"),
		Form: &rules.Form{Main: true, Leads: true},
	}
	// foundParam holds the id of the scene that the name led to, and that name.
	foundParam = rules.Param{Name: words.Word("found", "Found", "Найдено"), Type: rules.Prose, Many: true, Pinned: true, Hidden: true}

	sceneAction = rules.Action{
		Name: sceneWord,
		Help: text.T("Make a scene, bring sheets or guests to it, change its name or link, close it or reopen it.",
			"Создать сцену, перевести в неё анкеты или позвать гостей, сменить название или ссылку, закрыть её или открыть снова."),
		Example: text.T("scene Mine Jazz Grimlock", "сцена Шахта Джаз Гримлок"),
		Speech: rules.Verbs("new scene, create scene, open scene, start scene",
			"новая сцена, создать сцену, создай сцену, открыть сцену, начать сцену").
			Naming(nameWord, rules.NewName).
			Before(sheetsWord, "with, for", "с, со, для"),
		Subject: rules.Table, GM: true, Backstage: true,
		Params: rules.Params{
			named(nameParam("the scene's name", "название сцены"), rules.Form{Options: sceneNames, Open: true, Leads: true}),
			{
				Name: sheetsWord, Type: rules.SheetRef, Operand: true, Many: true, Help: text.T("who goes there", "кто туда переходит"),
				Form: &rules.Form{Title: text.T("Who goes there", "Кто туда идёт")},
			},
			{Name: linkWord, Type: rules.Link, Help: text.T("the address of its thread", "адрес темы на форуме")},
			{
				Name: renameWord, Type: rules.Name, Help: text.T("a new name for it", "новое название сцены"),
				Form: &rules.Form{Title: text.T("New name", "Новое название")},
			},
			guestParam, closedParam, reopenParam, foundParam,
		},
		Decide: setScene,
	}

	severalScenes = words.Phrase("several-scenes",
		"this could mean any of the scenes {1}; say which with scene=", "подходит несколько сцен: {1}; укажите нужную через сцена=").
		InForms("choose the scene: {1}", "выберите сцену: {1}")
	noSuchScene    = words.Phrase("no-scene", `there is no scene "{1}"`, "нет сцены «{1}»")
	sceneTaken     = words.Phrase("scene-taken", "there is already a scene {1}", "сцена «{1}» уже есть")
	sceneUnchanged = words.Phrase("scene-unchanged", "scene {1} exists, and this line changes nothing in it", "сцена «{1}» уже есть, и эта команда ничего в ней не меняет").
			InForms("scene {1} exists; choose who moves there, or change its name or link",
			"сцена «{1}» уже есть; выберите, кого туда перевести, или измените название либо ссылку")
	tooManyScenes = words.Phrase("scene-limit", "a campaign has at most {1} scenes", "в кампании может быть не больше {1} сцен")
	sceneName     = words.Phrase("scene-name", "{1}", "«{1}»")
)

// chooseScene settles which scene a table line is about: the one that it names,
// or else the only one that fits. A named scene need not fit.
func chooseScene(d *rules.Decision, fits func(*rules.Scene) bool, none error) (*rules.Scene, error) {
	id := d.Arg(sceneWord).ID()
	if id.IsZero() {
		var names []rules.Message
		anyOpen := slices.ContainsFunc(d.State().Scenes, func(scene *rules.Scene) bool { return fits(scene) && !scene.Closed })
		for _, scene := range d.State().Scenes {
			if fits(scene) && (!scene.Closed || !anyOpen) {
				id, names = scene.ID, append(names, sceneName.With(scene))
			}
		}
		if len(names) == 0 {
			return nil, none
		}
		if len(names) > 1 {
			return nil, fault.Refused(severalScenes, names)
		}
	}
	if d.Scene(id).Closed && d.Intent().Action != rules.Describe {
		return nil, rules.ClosedScene(d.Scene(id))
	}
	d.Pin(sceneWord, rules.IDValue(id))
	d.InScene(id)
	return d.Scene(id), nil
}

// anyScene is for a line that suits every scene. The first does not count once
// everybody has left it for scenes with names.
func anyScene(d *rules.Decision) (*rules.Scene, error) {
	st := d.State()
	return chooseScene(d, func(scene *rules.Scene) bool {
		return scene.Name != "" || len(st.Scenes) == 1 || occupied(st, scene)
	}, fault.Refused(noSuchScene, rules.MainScene))
}

func occupied(st *rules.State, scene *rules.Scene) bool {
	return slices.ContainsFunc(st.Sheets, presentIn(scene))
}

func setScene(d *rules.Decision) error {
	scene := sceneMeant(d)
	changed := scene == nil
	if changed {
		if err := checkNewScene(d); err != nil {
			return err
		}
		scene = &rules.Scene{ID: d.NewID(), Name: givenName(d)}
	}
	name, link := scene.Name, scene.Link
	if d.Has(renameWord) {
		name = text.Tidy(d.Arg(renameWord).Text())
		if err := checkName(name); err != nil {
			return err
		}
		if other := d.State().SceneNamed(name); other != nil && other.ID != scene.ID {
			return fault.Refused(sceneTaken, other)
		}
	}
	if d.Has(linkWord) {
		link = d.Arg(linkWord).Text()
	}
	if changed = changed || name != scene.Name || link != scene.Link; changed {
		d.Emit(rules.Effect{Op: rules.OpScene, Scene: scene.ID, Value: rules.TextValue(name, link)})
	}
	for _, part := range []func(*rules.Decision, *rules.Scene) (bool, error){reopenAsked, placeSheets, closeAsked} {
		did, err := part(d, d.Scene(scene.ID))
		if err != nil {
			return err
		}
		changed = changed || did
	}
	if !changed {
		return fault.Refused(sceneUnchanged, scene)
	}
	d.InScene(scene.ID)
	return nil
}

// sceneMeant stays with the scene first found, even if a ruling takes back its
// name, unless the line itself has been amended to another.
func sceneMeant(d *rules.Decision) *rules.Scene {
	name := givenName(d)
	if found := d.Arg(foundParam.Name).Texts(); len(found) == 2 && found[1] == name {
		if scene := d.Scene(rules.TextValue(found[0]).ID()); scene != nil {
			return scene
		}
	}
	scene := d.State().SceneNamed(name)
	if scene == nil {
		return nil
	}
	d.Pin(foundParam.Name, rules.TextValue(scene.ID.String(), name))
	return d.Scene(scene.ID)
}

func checkNewScene(d *rules.Decision) error {
	name, scenes := givenName(d), d.State().Scenes
	if d.Has(renameWord) || d.Has(closeWord) || d.Has(reopenParam.Name) {
		var names []string
		for _, scene := range scenes {
			names = append(names, cmp.Or(scene.Name, words.Label(rules.MainScene, text.English)))
		}
		return fault.Suggesting(fault.Refused(noSuchScene, name), name, names)
	}
	if len(scenes) >= maxScenes {
		return fault.Refused(tooManyScenes, maxScenes)
	}
	return checkName(name)
}
