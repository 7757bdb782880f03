package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	enterAction = rules.Action{
		Name:  words.Word("enter", "Enter", "Появиться"),
		Group: rules.Turns,
		Title: text.T("Bring on stage", "Вывести на сцену"),
		Help: text.T("Bring an offstage sheet into play, as it is now. What was done to it offstage stays sealed.",
			"Ввести в игру анкету из-за кулис в её нынешнем виде. Всё, что было с ней за кулисами, остаётся закрытым."),
		Example: text.T("enter Unicron", "появиться Юникрон"),
		Speech:  rules.Verbs("appear, show up", "появляться, появляется, появляются, появился, появилась"),
		Subject: rules.Named, GM: true, Overt: []rules.Word{joinWord}, Among: func(s *rules.Sheet) bool { return s.Offstage && !s.Archived },
		Params: rules.Params{
			{
				Name: joinWord, Type: rules.Flag, Help: text.T("it also joins the battle in its scene", "анкета сразу вступает в бой в своей сцене"),
				Form: &rules.Form{Main: true, Title: text.T("Join the battle", "Сразу вступить в бой"), Asked: hasBattle},
			},
			{
				Name: initiativeWord, Type: rules.Number, Min: -rules.MaxModifier, Max: rules.MaxModifier,
				Help: text.T("it joins the battle at this place in the order", "анкета вступает в бой с этим местом в очереди"),
				Form: &rules.Form{Main: true, Asked: hasBattle},
			},
			rules.DiceParam,
		},
		Decide: enter,
	}
	unveilAction = rules.Action{
		Name:  words.Word("unveil", "Unveil", "Рассекретить"),
		Title: text.T("Show to the players", "Открыть игрокам"),
		Help: text.T("Open a secret sheet to the players from now on, or one secret condition, item or counter of a sheet.",
			"Открыть игрокам с этого момента тайную анкету либо одно тайное состояние, предмет или счётчик анкеты."),
		Example: text.T("unveil Boss", "рассекретить Босс"),
		Speech:  rules.Speech{}.DoneTo("", "unveil, unmask", "рассекреть, рассекречивать").Naming(nameWord, rules.NewName),
		Subject: rules.Named, GM: true, Overt: []rules.Word{nameWord}, Among: func(s *rules.Sheet) bool { return s.Secret },
		Params: rules.Params{{
			Name: nameWord, Type: rules.Name, Operand: true,
			Help: text.T("the condition, item or counter; by default the sheet itself", "состояние, предмет или счётчик; по умолчанию сама анкета"),
			Form: &rules.Form{
				Title: text.T("What to show", "Что открыть"), Unset: text.T("The sheet itself", "Саму анкету"),
				Options: func(f rules.Filling) []rules.Option { return rules.NameOptions(secretParts(f.Actor)...) },
			},
		}},
		Decide: unveil,
	}

	onStage     = words.Phrase("on-stage", "{1} is in play already", "{1} уже в игре")
	noSecret    = words.Phrase("no-secret", "{1} is not a secret sheet", "{1} — не тайная анкета")
	whichSecret = words.Phrase("which-secret",
		"{1} is not a secret sheet; name which of its secrets to show: {2}", "{1} — не тайная анкета; укажите, что из её тайн открыть: {2}")
	noSecretPart = words.Phrase("no-secret-part",
		`{1} has no secret condition, item or counter "{2}"`, "{1}: нет тайного состояния, предмета или счётчика «{2}»")
	seenAlready = words.Phrase("seen-already",
		`{1}: the players know "{2}" already, so it cannot become secret; give the secret one another name`,
		"{1}: про «{2}» игроки уже знают, скрыть это нельзя; дайте тайному другое название")
)

func hasBattle(f rules.Filling, _ rules.Word) bool { return f.State.Scene(f.Actor.Scene).Battle != nil }

func enter(d *rules.Decision) error {
	s := d.Actor()
	joins := d.Arg(joinWord).Flag() || d.Has(initiativeWord)
	switch scene := d.Scene(s.Scene); {
	case s.Archived:
		return fault.Refused(inArchive, s)
	case scene.Closed:
		return rules.ClosedScene(scene)
	case s.Offstage:
		bringOn(d, s)
	case d.IsStep() && cameWithAnother(d, s):
	case !d.IsStep() && scene.Battle != nil && d.State().BattleOf(s) == nil: // all that is left for it to enter
		joins = true
	default:
		return fault.Refused(onStage, s)
	}
	if joins {
		return join(d)
	}
	return nil
}

// bringOn also brings what the sheet's fields name, as players could not read a pilot without their machine.
func bringOn(d *rules.Decision, s *rules.Sheet) {
	shown := *s
	shown.Offstage = false
	d.Show(shown)
	for _, other := range d.Registry().Linked(d.State(), s) {
		if other = d.Find(other.ID); other.Offstage {
			bringOn(d, other)
		}
	}
}

func cameWithAnother(d *rules.Decision, s *rules.Sheet) bool {
	return slices.ContainsFunc(d.State().Sheets, func(other *rules.Sheet) bool {
		return slices.ContainsFunc(d.Registry().Linked(d.State(), other), func(linked *rules.Sheet) bool { return linked.ID == s.ID })
	})
}

func unveil(d *rules.Decision) error {
	shown := *d.Actor()
	switch name := givenName(d); {
	case name != "":
		if !openPart(d, &shown, name) {
			return fault.Suggesting(fault.Refused(noSecretPart, &shown, name), name, secretParts(&shown))
		}
	case shown.Secret:
		shown.Secret, shown.Unveiled = false, true
	case secretParts(&shown) != nil:
		return fault.Refused(whichSecret, &shown, secretParts(&shown))
	default:
		return fault.Refused(noSecret, &shown)
	}
	d.Show(shown)
	if seat, seated := d.Scene(shown.Scene).Battle.Seat(shown.ID); seated { // players have had it without its initiative
		d.Seat(shown.Scene, seat)
	}
	return nil
}

// openPart reports whether the sheet has a secret part of that name.
func openPart(d *rules.Decision, s *rules.Sheet, name string) (found bool) {
	conditions := conditionsNamed(d, s.Marks, name)
	s.Marks, s.Items = slices.Clone(s.Marks), slices.Clone(s.Items)
	for i, m := range s.Marks {
		if m.Secret && (sameName(m.Name, name) || slices.ContainsFunc(conditions, func(c rules.Mark) bool { return c.ID == m.ID })) {
			s.Marks[i].Secret, found = false, true
		}
	}
	for i, item := range s.Items {
		if item.Secret && sameName(item.Name, name) {
			s.Items[i].Secret, found = false, true
		}
	}
	return found
}

func secretParts(s *rules.Sheet) (names []string) {
	for _, m := range s.Marks {
		if m.Secret && (m.Class == rules.Counter || m.Kind == rules.HomeMade) {
			names = append(names, m.Name)
		} else if m.Secret && m.Class == rules.Condition {
			names = append(names, string(m.Kind))
		}
	}
	for _, item := range s.Items {
		if item.Secret {
			names = append(names, item.Name)
		}
	}
	return names
}

// concealAsked seals a line that makes a secret thing, or that changes one. Exists and secret are of the thing as it is.
func concealAsked(d *rules.Decision, s *rules.Sheet, exists, secret bool) error {
	asked := d.Arg(rules.SecretPartParam.Name).Flag()
	if asked && exists && !secret {
		return fault.Refused(seenAlready, s, givenName(d))
	}
	if asked || secret {
		conceal(d)
	}
	return nil
}

// conceal pins the flag, so that the line stays secret if a ruling removes the one that it had that from.
func conceal(d *rules.Decision) {
	d.Pin(rules.SecretPartParam.Name, rules.FlagValue(true))
	d.Conceal()
}

var namesSecretCounter = words.Phrase("names-secret-counter",
	`players would read the name of the secret counter "{1}" in this; make this secret too, or unveil the counter`,
	"игроки прочли бы здесь название тайного счётчика «{1}»; скройте и это или рассекретьте счётчик")

// checkFeedsNoSecret refuses an open condition or item that changes a secret counter of any of the sheets.
func checkFeedsNoSecret(d *rules.Decision, sheets []*rules.Sheet, keys []rules.Word) error {
	for _, s := range sheets {
		for _, key := range keys {
			if counter, _ := s.Counter(key); counter.Secret && !d.Arg(rules.SecretPartParam.Name).Flag() {
				return fault.Refused(namesSecretCounter, counter.Name)
			}
		}
	}
	return nil
}

var ambushStory = rules.Story{
	rules.Tell("add", "{name} waits offstage[ ({kind:unlike-name})]", "За кулисами ждёт {name}[ ({kind:unlike-name})]").With(rules.OffstageParam.Name),
	rules.Tell("enter", "{actor} appears and joins the battle", "{actor} появляется и вступает в бой").With(joinWord),
	rules.Tell("enter", "{actor} appears", "{actor} появляется"),
	rules.Tell("unveil", "A secret of {actor} comes to light: {name:condition}", "Открывается тайна анкеты «{actor}»: {name:condition}"),
	rules.Tell("unveil", "{actor} is no longer a secret", "{actor} больше не тайна").Without(nameWord),
	rules.Tell("unveil", "A secret of {actor} comes to light", "Открывается тайна анкеты «{actor}»"),
}
