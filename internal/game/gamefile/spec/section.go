package spec

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/text"
)

// entries are the pairs of a section whose keys the file chooses. Example shows one.
func (r *reader) entries(n *node, most int, example string) (all []pair) {
	if !n.isBlank() && !n.isMapping() {
		r.misshapen(n, example)
	}
	if !n.isMapping() {
		return nil
	}
	first := map[string]int{}
	for _, p := range n.pairs {
		folded := text.FoldWord(p.key.text)
		switch line, again := first[folded]; {
		case again:
			r.Add(p.key.At, givenTwice, quoted(p.key.text), line)
		case len(all) == most:
			r.Add(p.key.At, tooMany, most)
			return all
		case p.key.inBraces && p.value.isBlank() && strings.Count(p.key.text, ")") > strings.Count(p.key.text, "("): // the rest of a formula that was cut
		default:
			all, first[folded] = append(all, p), p.key.At.Line
		}
	}
	return all
}

func (r *reader) misshapen(n *node, example string) {
	if n.isScalar() && strings.Contains(n.text, ":") {
		r.Add(n.At, noSpace, spacedOut(n.text))
		return
	}
	r.Add(n.At, notSection, example)
}

// spacedOut shows the start of a text with a space after its first colon.
func spacedOut(glued string) string {
	key, value, _ := strings.Cut(glued, ":")
	value, _, _ = strings.Cut(value, " ")
	return quoted(key + ": " + strings.TrimSuffix(value, ":"))
}

// section is one whose keys the format fixes.
type section map[string]*node

func (r *reader) section(n *node, keys ...string) section {
	s := section{}
	all := r.entries(n, maxKeys, keys[0]+":")
	astray := r.misplaced(all, keys)
	for _, p := range all {
		switch key := fixedKey(p.key); {
		case slices.Contains(keys, key):
			s[key] = p.value
		case slices.Contains(astray, key):
		case oddDash.MatchString(p.key.text):
			r.Add(p.key.At, needsDash)
		case p.key.inBraces && p.value.isBlank() && strings.Contains(key, ":"):
			r.misshapen(p.key, "")
		case slices.Equal(keys, GameKeys) && r.misplaced(p.value.pairs, keys) != nil: // it has lost its indent
		case p.key.inBraces && p.value.isBlank() && strings.Trim(key, "0123456789") == "":
			r.Add(p.key.At, cutFraction)
		case p.key.inBraces && p.value.isBlank() && len(s) > 0:
			r.Add(p.key.At, cutAtComma)
		default:
			r.unknownWord(p.key, keys, unknownKey)
		}
	}
	return s
}

func fixedKey(n *node) string { return strings.ReplaceAll(text.FoldWord(n.text), "-", "_") }

// homes tell, by keys that little else has, what was written under the wrong heading or at the wrong depth.
var homes = []struct {
	signs, keys []string
	say         *text.Phrase
}{
	{[]string{"kinds", "actions", "conditions", "tables", "names"}, nil, text.Say(`"{1}" is a heading of the whole file; start it at the left edge`,
		"«{1}» — заголовок всего файла; пишите его с начала строки, без отступа")},
	{[]string{"args", "require", "rolls", "results", "then"}, ActionKeys, text.Say(
		`"{1}" belongs to an action; move the action under "actions:", above the next heading, or mend the indent`,
		"«{1}» бывает у действия; перенесите действие в раздел «actions:», выше следующего заголовка, или поправьте отступ")},
	{[]string{"fields", "values", "items"}, KindKeys, text.Say(
		`"{1}" belongs to a kind of sheet; move the kind under "kinds:", above the next heading, or mend the indent`,
		"«{1}» бывает у вида анкеты; перенесите вид в раздел «kinds:», выше следующего заголовка, или поправьте отступ")},
	{[]string{"modifiers", "per_round"}, ConditionKeys, text.Say(
		`"{1}" belongs to a condition; move the condition under "conditions:", above the next heading, or mend the indent`,
		"«{1}» бывает у состояния; перенесите состояние в раздел «conditions:», выше следующего заголовка, или поправьте отступ")},
}

// misplaced tells once of a section that belongs elsewhere, and returns the keys that this explains.
func (r *reader) misplaced(all []pair, keys []string) []string {
	for _, p := range all {
		key := fixedKey(p.key)
		for _, home := range homes {
			if !slices.Contains(keys, key) && !p.key.inBraces && slices.Contains(home.signs, key) {
				r.Add(p.key.At, home.say, key)
				return home.keys
			}
		}
	}
	return nil
}

// bareList is words with commas between them. In brackets a comma is a function's, and before a digit a fraction's.
var bareList = regexp.MustCompile(`^[^(]*,[^(\d][^(]*$`)

func (r *reader) list(n *node, most int) []*node {
	if n.isScalar() && n.plain && bareList.MatchString(n.text) {
		r.Add(n.At, needsBrackets, quoted(n.text))
		return nil
	}
	all := n.list()
	if len(all) > most {
		r.Add(all[most].At, tooMany, most)
		return all[:most]
	}
	return all
}
