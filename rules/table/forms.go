package table

import (
	"maps"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// How forms ask for the table's arguments.

var (
	thingsName     = text.T("Name", "Название")
	conditionTitle = text.T("Condition", "Состояние")
)

// named asks for a name among some that are known. One that is open can also be new.
func named(name rules.Param, form rules.Form) rules.Param {
	if form.Title == (text.Text{}) {
		form.Title = thingsName
	}
	name.Form = &form
	return name
}

// builtInOption keeps the game's own label for a condition, which the table takes as a plain name.
func builtInOption(kind *rules.Kind, condition rules.Word) rules.Option {
	return rules.Option{Value: rules.WordValue(condition), Label: new(kind.Words.Labelled(condition))}
}

// kindsMeant are those whose conditions and keys a form lists: the actor's own, or all in play for a scene and for a trader's stock.
func kindsMeant(f rules.Filling) []*rules.Kind {
	if f.Actor == nil || f.Registry.Kind(f.Actor.Kind).Bottomless {
		return f.Registry.KindsInPlay(f.State)
	}
	return []*rules.Kind{f.Registry.Kind(f.Actor.Kind)}
}

func conditionsToSet(f rules.Filling) (all []rules.Option) {
	for _, def := range f.State.Definitions {
		if def.Action == conditionWord {
			all = append(all, rules.NameOptions(def.Name)...)
		}
	}
	kinds := kindsMeant(f)
	if f.Actor != nil {
		kinds = []*rules.Kind{f.Registry.Kind(f.Actor.Kind)}
	}
	for _, kind := range kinds {
		for _, condition := range kind.Conditions {
			all = append(all, builtInOption(kind, condition))
		}
	}
	return all
}

func conditionsToClear(f rules.Filling) (all []rules.Option) {
	var marks rules.Marks
	kind := f.Registry.Kind("")
	if f.Actor != nil {
		marks, kind = f.Actor.Marks, f.Registry.Kind(f.Actor.Kind)
	}
	for _, scene := range f.State.Scenes {
		if f.Actor == nil {
			marks = append(marks, scene.Marks...)
		}
	}
	for _, m := range marks {
		if m.Kind == rules.HomeMade {
			all = append(all, rules.NameOptions(m.Name)...)
		} else if m.Class == rules.Condition {
			all = append(all, builtInOption(kind, m.Kind))
		}
	}
	return all
}

// isHomeMade is false once a form has chosen a built-in condition, which takes no rule of its own.
func isHomeMade(f rules.Filling, _ rules.Word) bool {
	return !slices.ContainsFunc(kindsMeant(f), func(kind *rules.Kind) bool { return slices.Contains(kind.Conditions, f.Args[nameWord].Word()) })
}

// ruleKey asks for a modifier or a change per round only where a sheet would feel it.
var ruleKey = &rules.Form{Asked: func(f rules.Filling, key rules.Word) bool {
	first, field := key.Cut()
	return isHomeMade(f, key) && slices.ContainsFunc(kindsMeant(f), func(kind *rules.Kind) bool {
		if first != perRoundWord {
			return slices.Contains(kind.Modifiable, key) || hasCounter(f, key)
		}
		_, declared := kind.Fields.Find(field)
		return declared || f.Actor != nil || hasCounter(f, field)
	})
}}

// foreignTrait asks for another game's field of an item only in a trader's stock, and only if that game is played.
var foreignTrait = &rules.Form{Asked: func(f rules.Filling, key rules.Word) bool {
	return slices.ContainsFunc(kindsMeant(f), func(kind *rules.Kind) bool { return slices.Contains(kind.ItemFields.Names(), key) })
}}

// knownItems are those that the sheet holds, and those made before that its game can use.
func knownItems(f rules.Filling) (all []rules.Option) {
	for _, item := range f.Actor.Items {
		all = append(all, rules.NameOptions(item.Name)...)
	}
	isForeign := func(key rules.Word) bool {
		first, _ := key.Cut()
		_, anyGames := rules.UseFields.Find(key)
		return key != roundsWord && first != rules.OnUse && !anyGames && !foreignTrait.Asked(f, key) && !ruleKey.Asked(f, key)
	}
	for _, def := range f.State.Definitions {
		if def.Action == rules.ItemSource && !slices.ContainsFunc(slices.Collect(maps.Keys(def.Args)), isForeign) {
			all = append(all, rules.NameOptions(def.Name)...)
		}
	}
	return all
}

func counters(f rules.Filling) (all []rules.Option) {
	for _, m := range f.Actor.Marks {
		if m.Class == rules.Counter {
			all = append(all, rules.NameOptions(m.Name)...)
		}
	}
	return all
}

func aliases(f rules.Filling) []rules.Option { return rules.NameOptions(f.Actor.Aliases...) }

func sceneNames(f rules.Filling) (all []rules.Option) {
	for _, scene := range f.State.Scenes {
		if scene.Name == "" {
			all = append(all, rules.Option{Value: rules.WordValue(rules.MainScene), Label: new(words.Labelled(rules.MainScene))})
		} else {
			all = append(all, rules.NameOptions(scene.Name)...)
		}
	}
	return all
}

func openRolls(f rules.Filling) (all []rules.Option) {
	for _, s := range f.State.Sheets {
		for _, m := range s.Marks {
			if m.Class == rules.OpenRoll {
				all = append(all, f.OpenRoll(s, m))
			}
		}
	}
	return all
}

// takesTurns is false for a sheet that no round waits for.
func takesTurns(f rules.Filling) bool { return !f.Registry.Out(f.State, f.Actor) }

// scenesFromFirst says that a sheet for which none is chosen goes to the first.
func scenesFromFirst(f rules.Filling) []rules.Option {
	all := []rules.Option{{Label: new(verbatim.With(f.State.Scene(rules.FirstScene)))}}
	for _, scene := range f.State.Scenes {
		all = append(all, rules.Option{Value: rules.IDValue(scene.ID)})
	}
	return all
}
