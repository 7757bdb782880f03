package rules

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// namesake is a key whose Russian name another game has for a different key, as with Agility and Dexterity.
type namesake struct {
	kinds  []*Kind
	rivals []Word
}

func findNamesakes(kinds []*Kind) map[Word]namesake {
	owners, spelt := map[Word][]*Kind{}, map[string][]Word{}
	for _, kind := range kinds {
		for _, key := range slices.Concat(kind.Modifiable, kind.ItemFields.Names(), kind.Fields.Names()) {
			if !slices.Contains(owners[key], kind) {
				owners[key] = append(owners[key], kind)
			}
			if spelling := kind.Words.Spell(key, text.Russian); !slices.Contains(spelt[spelling], key) {
				spelt[spelling] = append(spelt[spelling], key)
			}
		}
	}
	found := map[Word]namesake{}
	for _, keys := range spelt {
		for i, key := range keys {
			if len(keys) > 1 {
				found[key] = namesake{owners[key], slices.Concat(found[key].rivals, keys[:i], keys[i+1:])}
			}
		}
	}
	return found
}

// TellApart prepares a list of several games' keys. A name that two of them share goes to
// the one that the holder's kind has, or else to the only one whose game has sheets in the
// campaign. Otherwise a line must say whose key it means. The holder may be nil.
func (r *Registry) TellApart(st *State, holder *Kind, params Params) Params {
	r = r.For(st)
	isPlayed := func(kind *Kind) bool {
		return slices.ContainsFunc(st.Sheets, func(s *Sheet) bool { return !s.Archived && r.Kind(s.Kind).Words == kind.Words })
	}
	claim := func(key Word) int {
		switch kinds := r.namesakes[key].kinds; {
		case slices.Contains(kinds, holder):
			return 2
		case slices.ContainsFunc(kinds, isPlayed):
			return 1
		default:
			return 0
		}
	}
	params = slices.Clone(params)
	for i := range params {
		p := &params[i]
		key, compound := p.Name, func(w Word) Word { return w }
		if first, rest := p.Name.Cut(); r.namesakes[key].kinds == nil && rest != "" {
			key, compound = rest, first.Dot
		}
		for _, rival := range r.namesakes[key].rivals {
			if params.index(compound(rival)) >= 0 {
				p.Of, p.Shared = r.namesakes[key].kinds, p.Shared || claim(rival) >= claim(key)
			}
		}
	}
	return params
}

// Spelt is [Params.SpeltIn] for parameters whose words are all built in.
func (ps Params) Spelt(typed string) (Param, bool) { return ps.SpeltIn(nil, typed) }

// SpeltIn returns the parameter that a typed key names in a glossary's vocabulary. An id wins over another word's label.
func (ps Params) SpeltIn(words *text.Glossary, typed string) (Param, bool) {
	if i := ps.index(Word(text.FoldWord(typed))); i >= 0 && !ps[i].Hidden {
		return ps[i], true
	}
	spells := words.SpeltAs(typed)
	var shared Params
	for i := range ps {
		switch p := &ps[i]; {
		case p.Hidden:
		case slices.ContainsFunc(p.Of, func(kind *Kind) bool { return spells(kind.Name.Dot(p.Name)) }):
			return *p, true
		case !spells(p.Name):
		case p.Shared:
			shared = append(shared, *p)
		default:
			return *p, true
		}
	}
	if len(shared) != 1 {
		return Param{}, false
	}
	return shared[0], true
}

// Qualified spells a key that has a namesake together with its kind, as in "искра.ловкость".
func (p Param) Qualified(lang text.Lang) string {
	return p.Of[0].Words.Spell(p.Of[0].Name.Dot(p.Name), lang)
}

var ambiguousKey = text.Say(`several games have a key "{1}"; write one or more of: {2}`,
	"ключ «{1}» есть в нескольких играх; укажите один или несколько из: {2}")

// Ambiguity explains a typed key that [Params.Spelt] does not find because it spells several. Otherwise it is nil.
func (ps Params) Ambiguity(typed string) error {
	var meant []string
	for _, p := range ps {
		if p.Shared && p.Of[0].Words.SpeltAs(typed)(p.Name) {
			meant = append(meant, p.Qualified(text.Russian))
		}
	}
	if len(meant) < 2 {
		return nil
	}
	return fault.Invalid(ambiguousKey, typed, meant)
}
