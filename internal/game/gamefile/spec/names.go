package spec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

// labels are what the section "names" says of one id. The first of each language is its label.
type labels struct {
	Thing
	en, ru []string
	// places are where its spellings stand, by their folded forms.
	places map[string]Place
	used   bool
}

const maxSpellings = 30

var (
	badLabel  = text.Say("a label is text of 1 to {1} characters", "название — это текст длиной от 1 до {1} знаков")
	noSuchID  = text.Say(`nothing in the file has the id "{1}"`, "в файле нет ничего с названием «{1}»")
	speltSame = text.Say(`"{1}" and "{2}" can both be typed as "{3}"; give one of them another name`,
		"и «{1}», и «{2}» можно ввести как «{3}»; назовите одно из них иначе")
)

func (r *reader) readNames(n *node) {
	r.names = map[string]*labels{}
	r.game.names = r.names
	for _, p := range r.entries(n, MaxSize, "str: {en: Strength, ru: Сила}") {
		l := &labels{Thing: Thing{ID: rules.Word(quoted(p.key.text)), At: p.key.At}, places: map[string]Place{}}
		if p.value.isMapping() {
			s := r.section(p.value, "en", "ru")
			l.en, l.ru = r.spellings(l, s["en"]), r.spellings(l, s["ru"])
			l.used = len(s) < len(p.value.pairs) // it may be something else in the wrong place, which has been told
		} else {
			l.en = r.spellings(l, p.value)
			l.ru = l.en
		}
		r.names[text.FoldWord(p.key.text)] = l
	}
}

func (r *reader) spellings(l *labels, n *node) (all []string) {
	for _, one := range r.list(n, maxSpellings) {
		if label := text.Tidy(one.text); one.isScalar() && text.IsPlainName(label, rules.MaxName) {
			all, l.places[text.FoldWord(label)] = append(all, label), one.At
		} else {
			r.Add(one.At, badLabel, rules.MaxName)
		}
	}
	return all
}

// SpeltAt is where the file gives a thing one of its [Game.Spellings].
func (g *Game) SpeltAt(t Thing, spelling string) Place {
	id := text.FoldWord(string(t.ID))
	if l := g.names[id]; l != nil && spelling != id {
		return cmp.Or(l.places[spelling], t.At)
	}
	return t.At
}

type rename struct{ was, now rules.Word }

// formerly must come before the thing is indexed, so that nothing else can take an id that old lines still use for it.
func (r *reader) formerly(t *Thing, was *node) {
	for _, one := range r.list(was, maxSpellings) {
		id := r.id(one).ID
		t.Was, r.renamed = append(t.Was, id), append(r.renamed, rename{id, t.ID})
		if spelling := text.FoldWord(string(id)); !slices.Contains(r.spelt(t.ID), spelling) {
			r.folded[t.ID] = append(r.folded[t.ID], spelling)
		}
	}
}

var stillInUse = text.Say(`{1} still has "{2}", so lines and items could not tell the two apart; rename it there too, or choose another id`,
	"у вида «{1}» по-прежнему есть «{2}», и в строках и предметах их было бы не различить; переименуйте это и там или выберите другое название")

// checkRenames refuses a former id that a field or an item key still has, in whatever kind.
func (r *reader) checkRenames() {
	fields, items := map[rules.Word]*Kind{}, map[rules.Word]*Kind{}
	for _, k := range r.game.Kinds {
		fields[rules.Money] = k
		for _, key := range k.Keys {
			fields[key.ID] = k
		}
		for _, key := range k.Items {
			items[key.ID] = k
		}
	}
	check := func(t Thing, holders map[rules.Word]*Kind, own *Kind) {
		for _, was := range t.Was {
			if k := holders[was]; k != nil && was != t.ID && (k != own || was == rules.Money) { // its own kind's has been told
				r.Add(t.At, stillInUse, string(k.ID), string(was))
			}
		}
	}
	for _, k := range r.game.Kinds {
		for _, key := range k.Keys {
			check(key.Thing, fields, k)
		}
		for _, key := range k.Items {
			check(key.Thing, items, k)
		}
	}
}

func (r *reader) declare(id rules.Word) {
	if !r.seen[id] {
		r.declared, r.seen[id] = append(r.declared, id), true
	}
}

func (r *reader) labelsOf(id rules.Word) *labels {
	l := cmp.Or(r.names[text.FoldWord(string(id))], &labels{})
	l.used = true
	return l
}

// spelt lists the folded spellings of an id, its own first.
func (r *reader) spelt(id rules.Word) []string {
	if r.folded[id] == nil {
		l := r.labelsOf(id)
		for _, spelling := range slices.Concat([]string{string(id)}, l.en, l.ru) {
			r.folded[id] = append(r.folded[id], text.FoldWord(spelling))
		}
	}
	return r.folded[id]
}

// identified is anything that has a [Thing].
type identified interface {
	comparable
	thing() Thing
}

func (t Thing) thing() Thing { return t }

// index files something under all its spellings, among others from which a line or a formula must tell it.
func index[T identified](r *reader, among map[string]T, t Thing, value T) {
	for _, spelling := range r.spelt(t.ID) {
		if other, taken := among[spelling]; taken && other != value {
			r.Add(r.game.SpeltAt(t, spelling), speltSame, string(other.thing().ID), string(t.ID), spelling)
		} else {
			among[spelling] = value
		}
	}
}

// idsIn lists what an index holds, for suggestions, as a formula spells it.
func idsIn[T identified](among map[string]T) (ids []string) {
	for _, value := range among {
		ids = append(ids, inFormula(value.thing().ID))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (r *reader) makeGlossary() {
	words := text.Local("game." + string(r.game.ID))
	for _, id := range r.declared {
		l := r.labelsOf(id)
		en, ru := labelOf(id, l.en, text.English), labelOf(id, l.ru, text.Russian)
		words.Word(id, en, ru, r.spelt(id)...)
	}
	r.game.firstIDs = map[rules.Word]rules.Word{}
	for _, renamed := range r.renamed { // what was played under a former id still reads well
		r.game.firstIDs[renamed.now] = cmp.Or(r.game.firstIDs[renamed.now], renamed.was)
		if !r.seen[renamed.was] {
			r.seen[renamed.was] = true
			words.LabelLike(renamed.was, renamed.now)
		}
	}
	r.game.Words = words
	for _, l := range r.names {
		if !l.used {
			r.unknown(l.At, string(l.ID), func() []string { return strs(r.declared) }, noSuchID, string(l.ID))
		}
	}
}

// labelOf makes one of the id where the file gives none. An English id that a built-in game has too lends its Russian.
func labelOf(id rules.Word, given []string, lang text.Lang) string {
	var builtIn *text.Glossary
	switch {
	case given != nil:
		return given[0]
	case lang == text.Russian && builtIn.Knows(id):
		return builtIn.Label(id, lang)
	}
	first, size := utf8.DecodeRuneInString(string(id))
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(string(id)[size:], "_", " ")
}

func strs(words []rules.Word) (all []string) { return rules.WordValue(words...).Texts() }

func isFunction(id rules.Word) bool {
	return slices.Contains(formula.FunctionNames(), text.Fold(inFormula(id)))
}

func wholeNumber(s string) (int64, bool) {
	n, err := strconv.ParseInt(text.PlainMinus(s), 10, 64)
	return n, err == nil
}
