package spec

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	nearly       = text.Say("{1}; did you mean {2}?", "{1}; может быть, {2}?")
	twoAlphabets = text.Say("{1}: it mixes Latin and Russian letters, some of which look alike; type {2} afresh",
		"{1}: в этом слове смешаны латинские и русские буквы, на вид одинаковые; наберите {2} заново")
	thereAre  = text.Say("{1}; there {3|is|are}: {2}", "{1}; есть: {2}")
	declareIt = text.Say("{1}; declare it first", "{1}; сначала опишите это в файле")

	mixedLetters = regexp.MustCompile(`\p{Latin}\p{Cyrillic}|\p{Cyrillic}\p{Latin}`)
)

const (
	mostListed  = 12
	maxCompared = 500_000
)

// unknown suggests the names that typed is a slip for, or else lists some that there are.
func (r *reader) unknown(at Place, typed string, known func() []string, p *text.Phrase, args ...any) {
	r.suggest(at, typed, func() (en, ru []string) {
		en = known()
		for _, name := range en {
			ru = append(ru, r.inRussian(name))
		}
		return en, ru
	}, p.With(args...))
}

// unknownWord is unknown for the format's own words, which are English in any file.
func (r *reader) unknownWord(n *node, known []string, p *text.Phrase) {
	r.suggest(n.At, n.text, func() (en, ru []string) { return known, known }, p.With(quoted(n.text)))
}

func (r *Report) suggest(at Place, typed string, known func() (en, ru []string), problem rules.Message) {
	r.add(at, func() rules.Message {
		if r.compared > maxCompared {
			return problem
		}
		en, ru := known()
		all := en
		if !slices.Equal(en, ru) {
			all = slices.Concat(en, ru)
		}
		r.compared += len(typed) * len(all)
		switch near := text.Suggest(typed, all); {
		case near != nil && mixedLetters.MatchString(typed):
			return twoAlphabets.With(problem, near[0])
		case near != nil:
			return nearly.With(problem, near)
		case len(all) == 0:
			return declareIt.With(problem)
		default:
			return thereAre.With(problem, text.Quoted(text.T(listed(en), listed(ru))).With(), len(en))
		}
	})
}

func listed(names []string) string {
	if len(names) > mostListed {
		names = append(names[:mostListed:mostListed], "…")
	}
	return strings.Join(names, ", ")
}

// inRussian spells a built-in name as a Russian file would, and leaves the file's own as they are.
func (r *reader) inRussian(name string) string {
	var builtIn *text.Glossary
	id, russian := rules.Word(text.FoldWord(name)), ""
	switch function := slices.Index(formula.Functions(text.English), name); {
	case name == "self":
		return "сам"
	case function >= 0:
		russian = formula.Functions(text.Russian)[function]
	case name != "actor" && builtIn.Knows(id): // a headline's {actor} has no other spelling
		russian = inFormula(rules.Word(builtIn.Spell(id, text.Russian)))
	default:
		return name
	}
	r.compared += len(r.game.spellings)
	for _, spellings := range r.game.spellings {
		if spellings[0] == string(id) {
			return name
		}
	}
	return russian
}
