package table

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// How home-made conditions and items come to modify counters.

// conditionKeys and itemKeys mean something of their own in those lines, whatever a counter is called.
var (
	conditionKeys = []rules.Word{nameWord, sceneWord, roundsWord, newParam.Name, recalledParam.Name, rules.SecretParam.Name}
	itemKeys      = slices.Concat(conditionKeys, []rules.Word{rules.Qty}, rules.UseFields.Names())
)

func namesOf(keys []rules.Word) paramSet {
	seen := paramSet{}
	for _, key := range keys {
		seen[key] = true
	}
	return seen
}

func modifierParam(key rules.Word) rules.Param {
	return rules.Param{
		Name: key, Type: rules.Number, Min: -rules.MaxModifier, Max: rules.MaxModifier,
		Help: text.T("a modifier", "модификатор"), Form: ruleKey,
	}
}

// addCounters adds a modifier for each counter of some sheets, at a [rules.Param.Distance].
func (seen paramSet) addCounters(params rules.Params, distance int, sheets ...*rules.Sheet) rules.Params {
	for _, s := range sheets {
		for i := 0; s != nil && i < len(s.Marks); i++ {
			if m := &s.Marks[i]; m.Class == rules.Counter && !seen[m.Kind] {
				p := modifierParam(m.Kind)
				p.Late, p.Distance, seen[m.Kind] = true, distance, true
				params = append(params, p)
			}
		}
	}
	return params
}

// withoutTraits drops the counters whose names an item's line has always taken for something else, as with a counter Price.
func withoutTraits(r *rules.Registry, counters, traits rules.Params) rules.Params {
	return slices.DeleteFunc(counters, func(counter rules.Param) bool {
		_, taken := traits.SpeltIn(r.Words(rules.Intent{}), string(counter.Name))
		return taken
	})
}

// hasCounter reports whether a form's rule could modify a counter: the actor's, or for a scene and a trader's stock anybody's.
func hasCounter(f rules.Filling, key rules.Word) bool {
	sheets := f.State.Sheets
	if f.Actor != nil && !f.Registry.Kind(f.Actor.Kind).Bottomless {
		sheets = []*rules.Sheet{f.Actor}
	}
	return slices.ContainsFunc(sheets, func(s *rules.Sheet) bool {
		_, has := s.Counter(key)
		return has && !s.Archived
	})
}

// countersIn lists the keys of a rule that could give a counter's name away. A game's own key names none.
func countersIn(r *rules.Registry, rule rules.Rule) []rules.Word {
	keys := slices.DeleteFunc(rule.Modifiers.Keys(), func(key rules.Word) bool {
		return slices.ContainsFunc(r.Kinds(), func(kind *rules.Kind) bool { return slices.Contains(kind.Modifiable, key) })
	})
	return append(keys, rule.PerRound.Keys()...)
}
