package line

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// names finds sheets by name. A line that asks often has each name folded once.
type names struct {
	st    *rules.State
	asked int
	// sheets go by [text.Fold] and win over those that are only alike, by [text.FoldName].
	sheets, alike map[string]*rules.Sheet
	// words is the most words in any of those names.
	words int
}

// fewLookups are quicker made by going through the sheets than by an index of them.
const fewLookups = 8

func (n *names) index() {
	n.sheets, n.alike = make(map[string]*rules.Sheet, len(n.st.Sheets)), make(map[string]*rules.Sheet, len(n.st.Sheets))
	for _, s := range slices.Backward(n.st.Sheets) {
		for _, name := range append([]string{s.Name}, s.Aliases...) {
			n.sheets[text.Fold(name)], n.alike[text.FoldName(name)] = s, s
		}
	}
}

func (n *names) mostWords() int {
	if n.words == 0 {
		spaces := 0
		for _, s := range n.st.Sheets {
			spaces = max(spaces, strings.Count(s.Name, " "))
			for _, alias := range s.Aliases {
				spaces = max(spaces, strings.Count(alias, " "))
			}
		}
		n.words = spaces + 1
	}
	return n.words
}

// sheet also takes "#12", which is how Format writes a sheet that has no name to go by.
func (n *names) sheet(name string) *rules.Sheet {
	if s := n.called(name); s != nil {
		return s
	}
	return n.st.Sheet(writtenID(name))
}

func (n *names) called(name string) *rules.Sheet {
	if n.asked++; n.asked <= fewLookups {
		return n.st.SheetNamed(name)
	}
	if n.sheets == nil {
		n.index()
	}
	return cmp.Or(n.sheets[text.Fold(name)], n.alike[text.FoldName(name)])
}

func (n *names) scene(name string) *rules.Scene {
	if s := n.st.SceneNamed(name); s != nil {
		return s
	}
	return n.st.Scene(writtenID(name))
}

func writtenID(name string) rules.ID {
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if id, err := rules.ParseID(digits); err == nil {
			return id
		}
	}
	return rules.ID{}
}

// fork is a point in a line where a shorter name fits as well as the longest.
type fork struct {
	lookup           int
	longest, shorter string
}

// match returns the longest name that tokens start with and how many of them it
// takes, or the first word and 0. At the detour it returns the shorter name.
func (rs *resolver) match(tokens []token, exists func(name string) bool) (name string, taken int) {
	rs.lookups++
	name = tokens[0].text
	for i, phrase := range slices.Backward(phrases(tokens)) {
		if !exists(phrase) {
			continue
		}
		if taken == 0 {
			name, taken = phrase, i+1
			continue
		}
		f := fork{rs.lookups, name, phrase}
		if rs.detour != nil && *rs.detour == f {
			return phrase, i + 1
		}
		rs.forks = append(rs.forks, f)
	}
	return name, taken
}

func (rs *resolver) sheet(tokens []token) (*rules.Sheet, int, error) {
	tokens = tokens[:min(len(tokens), rs.names.mostWords())]
	name, n := rs.match(tokens, func(name string) bool { return rs.names.sheet(name) != nil })
	if n == 0 {
		return nil, 0, fault.Suggesting(fault.Unknown(unknownSheet, name), name, rs.names.st.SheetNames())
	}
	return rs.names.sheet(name), n, nil
}

func (rs *resolver) sheetOfKind(p rules.Param, tokens []token) (rules.Value, int, error) {
	sheets, n, err := rs.members(tokens, nil)
	if err != nil {
		return rules.Value{}, 0, err
	}
	if len(sheets) > 1 && !rs.takesSeveral(p) {
		return rules.Value{}, 0, fault.Invalid(notAList, rs.typed(p.Name))
	}
	ids := make([]rules.ID, len(sheets))
	for i, s := range sheets {
		if ids[i] = s.ID; !takesKind(p, s) {
			return rules.Value{}, 0, fault.Invalid(wrongKind, s, typed(rs.vocabulary, s.Kind), rs.typed(p.Name), typed(rs.vocabulary, p.Kinds...))
		}
	}
	return rules.IDValue(ids...), n, nil
}

// takesSeveral leaves out a sheet's fields, such as a pilot's machine: those are no party to the action.
func (rs *resolver) takesSeveral(p rules.Param) bool {
	_, party := rs.action.Params.And(rs.actorParam()...).Find(p.Name)
	return p.Many || (rs.crowds && party && p.TakesCrowd())
}

func takesKind(p rules.Param, s *rules.Sheet) bool {
	return len(p.Kinds) == 0 || slices.Contains(p.Kinds, s.Kind)
}

func (rs *resolver) scene(tokens []token) (rules.Value, int, error) {
	name, n := rs.match(tokens, func(name string) bool { return rs.names.scene(name) != nil })
	if n == 0 {
		p := rules.Param{Type: rules.SceneRef}
		known := append(rs.candidates(p, text.English), rs.candidates(p, text.Russian)...)
		return rules.Value{}, 0, fault.Suggesting(fault.Unknown(unknownScene, name), name, known)
	}
	return rules.IDValue(rs.names.scene(name).ID), n, nil
}

func (rs *resolver) holder(item rules.Param) *rules.Sheet {
	in := rs.intent()
	if item.Holder != "" {
		return rs.names.st.Sheet(in.Args[item.Holder].ID())
	}
	return rs.names.st.Sheet(in.Actor)
}

// item keeps just the name while the holder is unknown: the line may name it
// later, or the action may fill it in.
func (rs *resolver) item(p rules.Param, tokens []token) (rules.Value, int, error) {
	holder := rs.holder(p)
	held := map[string]bool{}
	for _, name := range rs.candidates(p, text.English) {
		held[text.FoldName(name)] = true
	}
	name, n := rs.match(tokens, func(name string) bool { return held[text.FoldName(name)] })
	if holder != nil {
		v, err := rs.heldItem(p, holder, name)
		return v, n, err
	}
	if n == 0 && p.Kinds != nil {
		name, n = rs.match(tokens, func(name string) bool { s := rs.names.called(name); return s != nil && takesKind(p, s) })
	}
	v, _, err := rs.name(rules.Param{Name: p.Name}, []token{{text: name}})
	return rules.ItemValue(rules.Item{Name: v.Text()}), max(n, 1), err
}

var secretHolder = text.Say("{1} is a secret sheet, so only the GM can name what it holds", "{1} — тайная анкета; называть её предметы может только мастер")

func (rs *resolver) heldItem(p rules.Param, holder *rules.Sheet, name string) (rules.Value, error) {
	if holder.Blank && p.Holder != "" {
		return rules.Value{}, fault.Refused(secretHolder, holder)
	}
	item, ok := holder.ItemNamed(name)
	if !ok {
		return rules.Value{}, fault.Suggesting(fault.Refused(notHeld, holder, name), name, rs.candidates(p, text.English))
	}
	return rules.ItemValue(item), nil
}

// bindItems looks up the items that were read before their holders.
func (rs *resolver) bindItems() (err error) {
	params := rs.params()
	for i := range params {
		if p := &params[i]; p.Type == rules.ItemRef && !p.Many && !rs.args[p.Name].IsZero() && rs.holder(*p) != nil {
			if rs.args[p.Name], err = rs.heldItem(*p, rs.holder(*p), rs.args[p.Name].ItemName()); err != nil {
				return err
			}
		}
	}
	return nil
}

// candidates lists the values that an argument could take, where they can be listed.
func (rs *resolver) candidates(p rules.Param, lang text.Lang) (all []string) {
	st := rs.names.st
	switch p.Type {
	case rules.SheetRef:
		for _, s := range st.Sheets {
			if takesKind(p, s) && !s.Archived {
				all = append(all, s.Name)
			}
		}
	case rules.SceneRef:
		for _, s := range st.Scenes {
			all = append(all, sceneName(s, lang))
		}
	case rules.ItemRef:
		holders := st.Sheets
		if holder := rs.holder(p); holder != nil {
			holders = []*rules.Sheet{holder}
		}
		for _, s := range holders {
			for _, item := range s.Items {
				all = append(all, item.Name)
			}
		}
	case rules.Flag:
		all = []string{words.Spell(yes, lang), words.Spell(no, lang)}
	default:
		for _, choice := range p.Choices {
			all = append(all, spell(rs.action.Words, p.Choices, choice, lang))
		}
	}
	return all
}

func sceneName(s *rules.Scene, lang text.Lang) string {
	if s.Name == "" {
		return words.Label(rules.MainScene, lang)
	}
	return s.Name
}
