package table

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	kindWord = words.Word("kind", "Kind", "Вид")

	addAction = rules.Action{
		Name:    words.Word("add", "Add", "Добавить"),
		Title:   text.T("New sheet", "Новая анкета"),
		Help:    text.T("Make a sheet. Fields left out take their defaults.", "Создать анкету. Пропущенные поля получают значения по умолчанию."),
		Example: text.T("add spark Hound agility=8", "добавить искра Хаунд ловкость=8"),
		Speech: rules.Verbs("create, make, new, spawn",
			"создать, создай, создаю, добавь, добавлять, завести, заведи, новый, новая").
			Naming(nameWord, rules.NewName).
			Before(nameWord, "named, called", "по имени, с именем").
			Before(sceneWord, "in, to", "в, на").
			Aside("sheet, character", "анкета, персонаж"),
		Subject: rules.Table, GM: true,
		Params: rules.Params{
			{
				Name: kindWord, Type: rules.Choice, Operand: true, Required: true, ChoicesFrom: kindNames,
				Help: text.T("the kind of sheet", "вид анкеты"),
			},
			nameParam("the sheet's name", "имя анкеты"),
			{
				Name: sceneWord, Type: rules.SceneRef, Help: text.T("its scene; by default the first", "её сцена; по умолчанию первая"),
				Form: &rules.Form{Main: true, Options: scenesFromFirst},
			},
			rules.SecretSheetParam, rules.OffstageParam, folded(descriptionParam), folded(noteParam), rules.NotationParam,
		},
		Open: func(r *rules.Registry, _ *rules.State, in rules.Intent) rules.Params {
			fields := slices.Clone(r.Kind(in.Args[kindWord].Word()).Fields)
			for i := range fields {
				fields[i].Operand, fields[i].Relative, fields[i].Amount = false, false, true
				fields[i].Required = fields[i].Required && in.Args[rules.NotationParam.Name].IsZero()
			}
			return fields
		},
		Decide: add,
	}
	archiveAction = rules.Action{
		Name:    words.Word("archive", "Archive", "Архивировать", "архив"),
		Help:    text.T("Put a sheet out of play. It keeps its name and its history.", "Вывести анкету из игры. Её имя и история сохраняются."),
		Example: text.T("archive Drone", "архивировать Дрон"),
		Speech:  rules.Speech{}.DoneTo("", "archive", "архивируй, заархивировать, в архив").Aside("", "убрать, убери, отправить, отправь"),
		Subject: rules.Named, GM: true,
		Decide: archive,
	}
	unarchiveAction = rules.Action{
		Name:    words.Word("unarchive", "Unarchive", "Разархивировать"),
		Help:    text.T("Bring a sheet back from the archive.", "Вернуть анкету из архива."),
		Example: text.T("unarchive Drone", "разархивировать Дрон"),
		Subject: rules.Named, GM: true, Among: func(s *rules.Sheet) bool { return s.Archived },
		Decide: unarchive,
	}

	noSuchKind  = words.Phrase("no-kind", `there is no kind of sheet "{1}"`, "нет такого вида анкеты: «{1}»")
	fieldNeeded = words.Phrase("field-needed", "{1} needs a value", "нужно указать значение: {1}").
			InForms("fill in “{1}”", "заполните поле «{1}»")
	tooManySheets = words.Phrase("sheet-limit",
		"a campaign has at most {1} sheets, and this would make {2}", "в кампании может быть не больше {1} анкет, а стало бы {2}")
	inArchive    = words.Phrase("in-archive", "{1} is in the archive", "{1} в архиве")
	notInArchive = words.Phrase("not-in-archive", "{1} is not in the archive", "{1} не в архиве")
)

func kindNames(r *rules.Registry) []rules.Word {
	var names []rules.Word
	for _, kind := range r.Kinds() {
		names = append(names, kind.Name)
	}
	return names
}

func add(d *rules.Decision) error {
	kind, name := d.Registry().Kind(d.Arg(kindWord).Word()), givenName(d)
	if !slices.Contains(d.Registry().Kinds(), kind) {
		return fault.Unknown(noSuchKind, string(kind.Name))
	}
	if err := checkSheetName(d.Everyone(), name, rules.ID{}); err != nil {
		return err
	}
	if err := checkRoomForSheets(d.Everyone(), 1); err != nil {
		return err
	}
	made := &rules.Sheet{ID: d.NewID(), Kind: kind.Name, Name: name, Scene: sceneToAddTo(d)}
	made.Secret, made.Offstage = d.Arg(rules.SecretParam.Name).Flag(), d.Arg(rules.OffstageParam.Name).Flag()
	if scene := d.Scene(made.Scene); scene.Closed {
		return rules.ClosedScene(scene)
	}
	pasted, err := readNotation(d, kind)
	if err != nil {
		return err
	}
	if err := fill(made, kind.Fields, pasted.Fields); err != nil {
		return err
	}
	d.InScene(made.Scene)
	d.Emit(rules.Effect{Op: rules.OpAddSheet, New: made})

	writeGiven(d, rules.Effect{Sheet: made.ID})

	s := d.Find(made.ID)
	if kind.Created != nil {
		if err := kind.Created(d, s); err != nil {
			return err
		}
	}
	if err := completePasted(d, s, pasted); err != nil {
		return err
	}
	// Only now are the ranges known that depend on the rest of the sheet.
	for _, field := range kind.Fields {
		if isNumber(field) && !field.Track && !pasted.Fields[field.Name].IsZero() {
			if err := checkRange(d, s, field.Name, s.Numbers[field.Name]); err != nil {
				return err
			}
		}
	}
	clampTracks(d, s)
	return checkSheet(d, s)
}

// sceneToAddTo is the first scene that is open, unless the line names one.
func sceneToAddTo(d *rules.Decision) rules.ID {
	scenes := d.State().Scenes
	if i := slices.IndexFunc(scenes, func(scene *rules.Scene) bool { return !scene.Closed }); i > 0 {
		d.Pin(sceneWord, rules.IDValue(scenes[i].ID))
	}
	return cmp.Or(d.Arg(sceneWord).ID(), rules.FirstScene)
}

// fill stores the defaults too, so that a later change to one leaves old sheets alone.
func fill(s *rules.Sheet, fields rules.Params, args rules.Values) error {
	for _, field := range fields {
		v, given := args[field.Name]
		if (!given || (v.IsZero() && isNumber(field))) && !field.Implied {
			v = field.Default
		}
		switch {
		case v.IsZero() && field.Required:
			return fault.Invalid(fieldNeeded, text.Typed(field.Name))
		case v.IsZero():
		case isNumber(field):
			if s.Numbers == nil {
				s.Numbers = rules.Numbers{}
			}
			s.Numbers[field.Name] = v.Number()
		default:
			s.Traits = s.Traits.With(field.Name, v)
		}
	}
	return nil
}

func checkRoomForSheets(st *rules.State, more int) error {
	if total := len(st.Sheets) + more; total > maxSheets {
		return fault.Refused(tooManySheets, maxSheets, total)
	}
	return nil
}

func checkSheet(d *rules.Decision, s *rules.Sheet) error {
	if check := d.Kind(s).Check; check != nil {
		return check(d, s)
	}
	return nil
}

func archive(d *rules.Decision) error {
	s := d.Actor()
	if s.Archived {
		return fault.Refused(inArchive, s)
	}
	giveUpSeat(d, s)
	d.Emit(rules.Effect{Op: rules.OpArchive, Sheet: s.ID, N: 1})
	return nil
}

func unarchive(d *rules.Decision) error {
	s := d.Actor()
	if !s.Archived {
		return fault.Refused(notInArchive, s)
	}
	d.Emit(rules.Effect{Op: rules.OpArchive, Sheet: s.ID})
	return nil
}
