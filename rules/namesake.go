package rules

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// namesake is a key with the kinds that have it. Its rivals are other games' keys with the same Russian name, as with Agility and Dexterity.
type namesake struct {
	kinds  []*Kind
	rivals []Word
}

func findNamesakes(kinds []*Kind) map[Word]namesake {
	found, spelt := map[Word]namesake{}, map[string][]Word{}
	for _, kind := range kinds {
		for _, key := range slices.Concat(kind.Modifiable, kind.ItemFields.Names(), kind.Fields.Names()) {
			if owners := found[key].kinds; !slices.Contains(owners, kind) {
				found[key] = namesake{kinds: append(owners, kind)}
			}
			if spelling := kind.Words.Spell(key, text.Russian); !slices.Contains(spelt[spelling], key) {
				spelt[spelling] = append(spelt[spelling], key)
			}
		}
	}
	for _, keys := range spelt {
		for i, key := range keys {
			found[key] = namesake{found[key].kinds, slices.Concat(found[key].rivals, keys[:i], keys[i+1:])}
		}
	}
	return found
}

// How far a key is from the sheet that a line is about. See [Param.Distance].
const (
	OwnKey = iota
	KeyInPlay
	KeyNotInPlay
)

// TellApart prepares a list of several games' keys. A name that two of them share goes to
// the one that the holder's kind has, or else to the only one whose game has sheets in the
// campaign. Otherwise a line must say whose key it means, unless just one of them is built in. The holder may be nil.
func (r *Registry) TellApart(st *State, holder *Kind, params Params) Params {
	r = r.For(st)
	builtIn := r.For(nil).namesakes
	var played []*text.Glossary
	for _, kind := range r.KindsInPlay(st) {
		played = append(played, kind.Words)
	}
	distance := func(key Word) int {
		switch kinds := r.namesakes[key].kinds; {
		case slices.Contains(kinds, holder):
			return OwnKey
		case slices.ContainsFunc(kinds, func(kind *Kind) bool { return slices.Contains(played, kind.Words) }):
			return KeyInPlay
		default:
			return KeyNotInPlay
		}
	}
	params = slices.Clone(params)
	for i := range params {
		p := &params[i]
		key, compound := p.Name, func(w Word) Word { return w }
		if first, rest := p.Name.Cut(); r.namesakes[key].kinds == nil && rest != "" {
			key, compound = rest, first.Dot
		}
		kinds := r.namesakes[key].kinds
		if kinds == nil || p.Late {
			continue
		}
		if p.Distance, p.Late = distance(key), builtIn[key].kinds == nil; p.Late {
			p.Of = kinds
		}
		for _, rival := range builtIn[key].rivals {
			if params.index(compound(rival)) >= 0 {
				p.Of, p.Shared = kinds, p.Shared || distance(rival) <= p.Distance
			}
		}
	}
	return params
}

// Spelt is [Params.SpeltIn] for parameters whose words are all built in.
func (ps Params) Spelt(typed string) (Param, bool) { return ps.SpeltIn(nil, typed) }

// SpeltIn returns the parameter that a typed key names in a glossary's vocabulary. An id wins over another word's label.
func (ps Params) SpeltIn(words *text.Glossary, typed string) (Param, bool) {
	id := Word(text.FoldWord(typed))
	if i := ps.index(id); i >= 0 && !ps[i].Hidden && !ps[i].Late && ps[i].Distance == OwnKey {
		return ps[i], true
	}
	spells := words.SpeltAs(typed)
	early, late := ps.earlySpelt(id, spells), ps.lateSpelt(id, spells)
	switch {
	case late != nil && (early == nil || late.Distance < early.Distance):
		return *late, true
	case early != nil:
		return *early, true
	default:
		return Param{}, false
	}
}

func (p *Param) isQualifiedAs(spells func(Word) bool) bool {
	return slices.ContainsFunc(p.Of, func(kind *Kind) bool { return spells(kind.Name.Dot(p.Name)) })
}

func (ps Params) earlySpelt(id Word, spells func(Word) bool) *Param {
	if i := ps.index(id); i >= 0 && !ps[i].Hidden && !ps[i].Late {
		return &ps[i]
	}
	var shared []*Param
	for i := range ps {
		switch p := &ps[i]; {
		case p.Hidden || p.Late:
		case p.isQualifiedAs(spells):
			return p
		case !spells(p.Name):
		case p.Shared:
			shared = append(shared, p)
		default:
			return p
		}
	}
	if len(shared) != 1 {
		return nil
	}
	return shared[0]
}

func (ps Params) lateSpelt(id Word, spells func(Word) bool) (nearest *Param) {
	for i := range ps {
		switch p := &ps[i]; {
		case !p.Late || p.Hidden || (!spells(p.Name) && !p.isQualifiedAs(spells)):
		case nearest == nil, p.Distance < nearest.Distance, p.Distance == nearest.Distance && p.Name == id:
			nearest = p
		}
	}
	return nearest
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
