package forms

import (
	"maps"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// answer is one way to fill a field in. The zero answer leaves it out.
type answer struct {
	rules.Option
	// flag is set in the field's place, for an option that is another argument. See [rules.Form.Among].
	flag *rules.Param
	// none means an explicit none, which differs from leaving a pinned argument out.
	none bool
}

func (a answer) isBlank() bool { return a.Value.IsZero() && a.flag == nil && !a.none }

func (a answer) same(other answer) bool {
	return a.Value.Equal(other.Value) && a.flag == other.flag && a.none == other.none
}

func valued(v rules.Value) answer { return answer{Option: rules.Option{Value: v}} }

// answers are by the field's key.
type answers map[rules.Word]answer

func (as answers) with(key rules.Word, a answer) answers {
	more := make(answers, len(as)+1)
	maps.Copy(more, as)
	more[key] = a
	return more
}

func (as answers) args() rules.Values {
	args := rules.Values{}
	for key, a := range as {
		switch {
		case a.flag != nil:
			args[a.flag.Name] = rules.FlagValue(true)
			for implied, v := range a.flag.Asking().Implies {
				if as[implied].isBlank() {
					args[implied] = v
				}
			}
		case !a.isBlank():
			args[key] = a.Value
		}
	}
	return args
}

// listed returns all that a field could offer, before any is tried on the rules.
// It reports false for a field whose value is typed and not chosen.
func (s *search) listed(p *rules.Param, f rules.Filling) (all []answer, isList bool) {
	form := p.Asking()
	for _, o := range s.options(p, f) {
		if a := (answer{Option: o}); p.Type == rules.SheetRef || !slices.ContainsFunc(all, a.same) {
			all = append(all, a)
		}
	}
	for i := range s.params {
		if flag := &s.params[i]; flag.Asking().Among == p.Name && !s.amending && s.asks(flag, f) {
			all = append(all, answer{flag: flag})
		}
	}
	if form.None != (text.Text{}) && (!s.amending || p.Type == rules.EntryRef) {
		none := answer{none: true}
		if p.Type == rules.EntryRef {
			none.Value = rules.EntryValue(0)
		}
		all = append(all, none)
	}
	switch p.Type {
	case rules.Choice, rules.SheetRef, rules.SceneRef, rules.ItemRef:
		return all, true
	default:
		return all, form.Options != nil || all != nil || p.Name == rules.FromParam.Name
	}
}

func (s *search) options(p *rules.Param, f rules.Filling) (all []rules.Option) {
	// The GM's force and a correction are for just the cases that nobody foresaw.
	anything := s.amending || f.Args[rules.ForceParam.Name].Flag()
	switch form := p.Asking(); {
	case form.Options != nil:
		return form.Options(f)
	case p.Type == rules.SheetRef:
		for _, sheet := range s.sheetsOfKinds(p.Kinds) {
			if anything || form.Sheets == nil || form.Sheets(f, sheet) {
				all = append(all, rules.Option{Value: rules.IDValue(sheet.ID)})
			}
			if s.hasty && len(all) == fewSheets {
				break
			}
		}
	case p.Type == rules.SceneRef:
		for _, scene := range s.Now.Scenes {
			all = append(all, rules.Option{Value: rules.IDValue(scene.ID)})
		}
	case p.Type == rules.ItemRef:
		return s.items(p, f, anything)
	case p.Name == rules.FromParam.Name:
		return s.openRolls(f)
	default:
		for _, choice := range p.Choices {
			if anything || p.Suits == nil || f.Actor == nil || p.Suits(f.State, f.Actor, choice) {
				all = append(all, rules.Option{Value: rules.WordValue(choice)})
			}
		}
	}
	return all
}

// sheetsOfKinds puts the others in the actor's scene first.
func (s *search) sheetsOfKinds(kinds []rules.Word) []*rules.Sheet {
	var near, far []*rules.Sheet
	sheets := s.state.Sheets
	if s.amending { // a correction goes by today's names
		sheets = s.Now.Sheets
	}
	for _, sheet := range sheets {
		switch {
		case sheet.Archived, kinds != nil && !slices.Contains(kinds, sheet.Kind):
		case s.actor != nil && sheet.Scene == s.actor.Scene && sheet.ID != s.actor.ID:
			near = append(near, sheet)
		default:
			far = append(far, sheet)
		}
	}
	return append(near, far...)
}

func (s *search) items(p *rules.Param, f rules.Filling, anything bool) (all []rules.Option) {
	seen := map[string]bool{}
	for _, holder := range s.holders(p, f) {
		for _, item := range holder.Items {
			if !seen[item.Name] && (anything || p.SuitsItem == nil || p.SuitsItem(f.Registry, f.State, holder, item)) {
				all, seen[item.Name] = append(all, rules.Option{Value: rules.ItemValue(item)}), true
			}
		}
	}
	if suits := p.Asking().Sheets; p.Kinds != nil {
		for _, sheet := range s.sheetsOfKinds(p.Kinds) {
			if !seen[sheet.Name] && (anything || suits == nil || suits(f, sheet)) {
				all = append(all, rules.Option{Value: rules.ItemValue(rules.Item{Name: sheet.Name})})
			}
		}
	}
	return all
}

// holders are the sheets whose items an argument could name.
func (s *search) holders(p *rules.Param, f rules.Filling) []*rules.Sheet {
	named := func(holder *rules.Param, sheet *rules.Sheet) bool {
		id := f.Args[holder.Name].ID()
		return id == sheet.ID || (id.IsZero() && (holder.Kinds == nil || slices.Contains(holder.Kinds, sheet.Kind)))
	}
	return slices.DeleteFunc(slices.Clone(s.Now.Sheets), func(sheet *rules.Sheet) bool {
		own := s.actor != nil && sheet.ID == s.actor.ID
		if p.Holder == "" {
			return !own
		}
		for i := range s.params {
			other := &s.params[i]
			// Any holder is the actor, the actor's machine, or a sheet that the form is led by, such as a trader.
			holds := other.Name == p.Holder || (p.Holder == rules.AnyHolder && other.Type == rules.SheetRef && other.Asking().Leads)
			if holds && named(other, sheet) {
				return false
			}
		}
		return p.Holder != rules.AnyHolder || (!own && !s.actorOwns(sheet))
	})
}

// actorOwns reports whether a field of the actor names a sheet, as a pilot's does their machine.
func (s *search) actorOwns(sheet *rules.Sheet) bool {
	return s.actor != nil && slices.Contains(s.Registry.Linked(s.Now, s.actor), sheet)
}

// openRolls lists those on the actor, and those on others that are against the actor.
func (s *search) openRolls(f rules.Filling) (all []rules.Option) {
	for _, holder := range f.State.Sheets {
		for _, m := range holder.Marks {
			if m.Class != rules.OpenRoll || f.Actor == nil {
				continue
			}
			other := f.State.Sheet(m.Other)
			if holder.ID == f.Actor.ID || (other != nil && (other.ID == f.Actor.ID || s.actorOwns(other))) {
				all = append(all, f.OpenRoll(holder, m))
			}
		}
	}
	return all
}

// samples stand for whatever somebody would type into a field.
func samples(p *rules.Param) []answer {
	switch p.Type {
	case rules.Flag:
		return []answer{valued(rules.FlagValue(true))}
	case rules.Number, rules.Period:
		return []answer{valued(rules.NumberValue(min(max(p.Min, 1), p.Max)))}
	case rules.DiceTerms:
		return []answer{valued(rules.TextValue("1d6"))}
	case rules.Name, rules.Prose:
		return []answer{valued(rules.TextValue("Any name that is not taken"))}
	default:
		return nil
	}
}
