package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// How forms ask for AGE's arguments.

func filler(f rules.Filling) character { return reading(f.State).character(f.Actor) }

// stillThere picks what is worth attacking, which the vehicle that one rides in is not.
func stillThere(f rules.Filling, s *rules.Sheet) bool {
	if s.Kind == vehicleKind {
		if own, aboard := filler(f).ride(); aboard && own.ID == s.ID {
			return false
		}
	}
	return rules.Nearby(f, s) && !s.Marks.Has(dead) && !s.Marks.Has(destroyed)
}

func focusesOf(s *rules.Sheet) []rules.Option {
	if s == nil {
		return nil
	}
	return rules.NameOptions(s.Traits[focuses].Texts()...)
}

// ownFocus offers only the actor's, since any other adds nothing.
var ownFocus = param.InForm(rules.Form{Options: func(f rules.Filling) []rules.Option { return focusesOf(f.Actor) }}, focusParam)

// usualAbility is for a test that has an ability of its own.
var usualAbility = param.InForm(rules.Form{Unset: text.T("The usual one", "Обычная")}, abilityParam)

func targetsFocuses(f rules.Filling) []rules.Option { return focusesOf(f.Sheet(target)) }

func mountedWeapons(f rules.Filling) []rules.Option {
	if v, aboard := filler(f).ride(); aboard {
		return rules.NameOptions(itemNames(filler(f).character(v.Sheet).weapons())...)
	}
	return nil
}

// weaponsMarked asks for one of the weapons that have a mark of a kind.
func weaponsMarked(kind rules.Word) rules.Param {
	return param.InForm(rules.Form{Options: func(f rules.Filling) (all []rules.Option) {
		for _, m := range f.Actor.Marks.Of(kind) {
			all = append(all, rules.NameOptions(m.Name)...)
		}
		for _, holder := range filler(f).armouries() {
			for _, item := range holder.Items {
				if kind == empty && item.Charges.Spent > 0 {
					all = append(all, rules.NameOptions(item.Name)...)
				}
			}
		}
		return all
	}}, markedWeaponParam)
}

var (
	plainDie  = text.Say("Die {1}: {2}", "Кубик {1}: {2}")
	dramaFace = text.Say("{1}: {2}", "{1}: {2}")
	faceCosts = text.Say("−{1} Fortune", "Удача −{1}")
)

// diceShown names each die of the latest roll by what it shows.
func diceShown(f rules.Filling) []rules.Option {
	all := rules.NumberOptions(1, testDice)
	memo, _ := f.Actor.Marks.Latest(lastRoll)
	if faces := memo.Traits[facesKey].Numbers(); len(faces) == testDice {
		for i, face := range faces {
			all[i].Label = new(plainDie.With(i+1, face))
		}
		all[dramaDie].Label = new(dramaFace.With(words.Labelled(drama), faces[dramaDie]))
	}
	return all
}

func facesPriced(f rules.Filling) []rules.Option {
	all := rules.NumberOptions(1, d6)
	for i, o := range all {
		if f.Args.Has(dieWord) {
			all[i].Note = new(faceCosts.With(priceOfFace(f.State, f.Args[dieWord].Number(), o.Value.Number())))
		}
	}
	return all
}

func coverRatings(rules.Filling) []rules.Option { return rules.NumberOptions(0, maxCover) }

// priced is a stunt with the points that the form would spend on it. It reports false if there are none.
func priced(f rules.Filling, s stunt) (purchase, bool) {
	c := filler(f)
	from := c.latestRoll()
	if f.Args.Has(rules.FromParam.Name) {
		from = f.Args[rules.FromParam.Name].Entry()
	}
	roll, open := c.pointsFrom(from)
	return c.price(s, &roll), open
}

func chosenStunt(f rules.Filling) (purchase, bool) {
	s, chosen := stuntNamed(f.Args[stuntWord].Word())
	if !chosen {
		return purchase{}, false
	}
	p, _ := priced(f, s)
	return p, true
}

var stuntNote = text.Say("{1} (you have {2}): {3}", "{1} (есть {2}): {3}")

func stuntsOnOffer(f rules.Filling) (all []rules.Option) {
	for _, s := range stunts {
		if p, open := priced(f, s); open && (p.hurdles() == nil || f.Args[rules.ForceParam.Name].Flag()) {
			all = append(all, rules.Option{Value: rules.WordValue(s.name), Note: new(stuntNote.With(p.affordable().message(), p.roll.left, s.description()))})
		}
	}
	return all
}

var justPoints = text.Say("{1}", "{1}")

// pointsToSpend starts with the least, which is what a line that names none spends.
func pointsToSpend(f rules.Filling) []rules.Option {
	p, chosen := chosenStunt(f)
	if !chosen {
		return nil
	}
	var all []rules.Option
	for sp := p.sp + 1; sp <= p.roll.left; sp++ {
		if p.stunt.cost.allows(sp) {
			all = append(all, rules.Option{Value: rules.NumberValue(sp)})
		}
	}
	return append(all, rules.Option{Label: new(justPoints.With(p.sp))})
}

// stuntTakes reports whether the chosen stunt has any use for an argument.
func stuntTakes(f rules.Filling, key rules.Word) bool {
	p, chosen := chosenStunt(f)
	switch s := p.stunt; {
	case !chosen:
		return false
	case key == target:
		return s.names.most > 0
	default:
		return slices.Contains(s.takes, key) || slices.Contains(s.asks, key) || (s.opposed != nil && slices.Contains(opposedOptions, key))
	}
}

// whomStuntNames says who is meant by the chosen stunt, and who by leaving it out.
func whomStuntNames(f rules.Filling) (title, help text.Text) {
	s, _ := stuntNamed(f.Args[stuntWord].Word())
	switch n := s.names; {
	case n.ally:
		return text.T("Ally", "Союзник"), text.T("choose one", "выберите одного")
	case n.least > 0:
		help = text.T("whom the stunt affects", "на кого действует приём")
	case n.orAboard != nil:
		help = text.T("leave it empty to go by who is aboard", "оставьте пустым, чтобы взять тех, кто на борту")
	case n.most > 1:
		help = text.T("who else is caught up in it, if anyone", "кого ещё это затронет, если такие есть")
	default:
		help = text.T("leave it empty for the attack's target", "оставьте пустым, если это цель атаки")
	}
	return title, help
}

// ofStunts asks for arguments only with the stunts that take them, and then at once.
func ofStunts(params rules.Params) rules.Params {
	all := slices.Clone(params)
	for i, p := range all {
		form := p.Asking()
		form.Asked, form.Main = stuntTakes, p.Name != opposingMod
		all[i].Form = &form
	}
	return all
}

func foesWeapons(f rules.Filling) []rules.Option {
	if p, chosen := chosenStunt(f); chosen && p.isAt(ageKind) {
		return rules.NameOptions(itemNames(p.foe().weapons())...)
	}
	return nil
}
