package spec

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

// scope is what a formula can name. Each of its kinds must have every key that is named.
type scope struct {
	*reader
	kinds []*Kind
	// action is nil outside one. It has the rolls so far, and amounts are those in sight.
	action  *Action
	amounts []*Let
	needed  map[Need]bool
	// onlyKeys holds while options are read, which cannot be the action's own names.
	onlyKeys bool
	// tooWide is set once the action has been told to name its kinds.
	tooWide bool
}

var (
	noSuchName       = text.Say(`"{1}" is not known here`, "«{1}» здесь неизвестно")
	noSuchTable      = text.Say(`there is no table or function "{1}"`, "нет таблицы или функции «{1}»")
	noCondition      = text.Say(`there is no condition "{1}"`, "нет состояния «{1}»")
	noSuchRoll       = text.Say(`no roll before this is called "{1}"`, "до этого места нет броска с названием «{1}»")
	noSuchSheet      = text.Say(`"{1}" is neither the acting sheet nor an argument that names a sheet`, "«{1}» — не сама анкета и не аргумент-анкета")
	nobodyHas        = text.Say(`no sheet that "{1}" can be has "{2}"`, "ни у одной анкеты, которой может быть «{1}», нет «{2}»")
	noItemKey        = text.Say(`the items of {1} have no "{2}"`, "у предметов вида «{1}» нет «{2}»")
	notANumberItself = text.Say(`"{1}" is no number; name one of its keys, as in {1}.{2}`, "«{1}» — не число; укажите, что у него взять, например {1}.{2}")
	notATrack        = text.Say(`"{1}" is no track, so it has no top; give it "track", or write the number`, "«{1}» — не шкала, и предела у неё нет; задайте «track» или напишите число")
	readsAsMinus     = text.Say(`a formula reads "-" as a minus; write {1}`, "в формуле «-» означает минус; пишите {1}")
	isATable         = text.Say(`"{1}" is a table; give it a number, as in {1}(3)`, "«{1}» — таблица; дайте ей число, например {1}(3)")
	isACondition     = text.Say(`"{1}" is a condition, not a number; test it with has({2}, {1}), and set it with "condition {2} {1}"`,
		"«{1}» — состояние, а не число; проверяют его так: есть({2}, {1}), а накладывают так: «состояние {2} {1}»")
	notForAll = text.Say(`{1}; if this action is not for that kind, write "for: {2}" under the action's name, or else give the kind what it lacks`,
		"{1}; если действие не для этого вида, напишите под названием действия «for: {2}», а иначе добавьте виду недостающее")
)

func (s *scope) link(all ...*Expr) {
	for _, e := range all {
		if e == nil {
			continue
		}
		for i, ref := range e.Refs {
			if !s.afford(s.breadth()) {
				return
			}
			e.Links[i] = s.resolve(ref, e.in)
			e.MayRoll = e.MayRoll || e.Links[i].To == ToItemKey
			s.need(e.Links[i], false)
		}
		if s.action != nil {
			s.action.MayRoll = s.action.MayRoll || e.MayRoll
		}
	}
}

// breadth is about how many places a name is looked for in.
func (s *scope) breadth() int {
	if s.action == nil {
		return 4 + len(s.kinds)
	}
	return 4 + len(s.game.Kinds) + len(s.action.Args) + len(s.action.Rolls) + len(s.amounts)
}

func (s *scope) need(l Link, changed bool) {
	if s.action == nil || (l.To != ToKey && l.To != ToItemKey && (l.To != ToArgument || !changed)) {
		return
	}
	if need := (Need{l, changed}); !s.needed[need] {
		s.action.Needs, s.needed[need] = append(s.action.Needs, need), true
	}
}

// where is the place of a name. It is worked out only for a problem.
type where func() Place

func (s *scope) resolve(ref *formula.Ref, in span) Link {
	at := func() Place { return s.place(in, ref.At) }
	folded := text.FoldWord(ref.Key)
	switch {
	case ref.Func == formula.Table:
		t := s.game.tables[folded]
		if t == nil {
			s.unknown(at(), ref.Key, func() []string { return append(idsIn(s.game.tables), formula.Functions(text.English)...) }, noSuchTable, quoted(ref.Key))
		}
		return Link{To: ToTable, Table: t}
	case ref.Func.OfRoll():
		slot := s.roll(folded)
		if slot < 0 {
			s.unknown(at(), ref.Key, s.rollNames, noSuchRoll, quoted(ref.Key))
			return Link{}
		}
		return Link{To: ToRoll, Slot: slot}
	case ref.Func == formula.Fighting:
		return Link{To: ToSheet, Who: s.sheet(ref.Owner, at)}
	case ref.Func == formula.Has:
		who := s.sheet(ref.Owner, at)
		id, c := s.condition(ref.Key, at)
		return Link{To: ToCondition, Who: who, Key: KeyName{id, folded}, Condition: c}
	case ref.Func == formula.Plain && ref.Owner == "":
		if l, found := s.local(ref.Key, at); found {
			return l
		}
	}
	if joined := s.hyphenated(ref, in); joined != "" {
		s.Add(at(), readsAsMinus, joined)
		return Link{}
	}
	l := s.key(ref.Owner, ref.Key, at)
	if keys := s.keysOf(l); ref.Func == formula.Top && (l.To == ToItemKey || (keys != nil && !slices.ContainsFunc(keys, (*Key).mayBeTrack))) {
		s.Add(at(), notATrack, quoted(ref.Written()))
	}
	return l
}

func (k *Key) mayBeTrack() bool { return k.Top != nil || k.Index < 0 }

// hyphenated finds an id with a hyphen in it, which the formula has taken for a subtraction.
func (s *scope) hyphenated(ref *formula.Ref, in span) string {
	if len(s.kinds) == 0 || ref.Owner != "" || s.kinds[0].keys[text.FoldWord(ref.Key)] != nil || s.trying != nil || s.full || !s.afford(len(in.text)) {
		return ""
	}
	for _, joined := range hyphenatedName.FindAllString(in.text, -1) {
		if key := s.kinds[0].keys[text.FoldWord(joined)]; key != nil && slices.Contains(strings.Split(joined, "-"), ref.Key) {
			return inFormula(key.ID)
		}
	}
	return ""
}

var hyphenatedName = regexp.MustCompile(`[\pL\pN_]+(-[\pL\pN_]+)+`)

func (s *scope) spells(folded string, id rules.Word) bool {
	return slices.Contains(s.spelt(id), folded)
}

func (s *scope) roll(folded string) int {
	if s.action == nil {
		return -1
	}
	return slices.IndexFunc(s.action.Rolls, func(r *Roll) bool { return s.spells(folded, r.ID) })
}

func (s *scope) rollNames() (all []string) {
	for _, r := range cmp.Or(s.action, &Action{}).Rolls {
		all = append(all, inFormula(r.ID))
	}
	return all
}

func (s *scope) argument(typed string) (Who, *Argument) {
	folded := text.FoldWord(typed)
	for i, arg := range cmp.Or(s.action, &Action{}).Args {
		if s.spells(folded, arg.ID) {
			return Who(i + 1), arg
		}
	}
	return Actor, nil
}

// local finds an action's own name, which goes before a key of the actor's.
func (s *scope) local(typed string, at where) (Link, bool) {
	folded := text.FoldWord(typed)
	for _, let := range slices.Backward(s.amounts) {
		if s.spells(folded, let.ID) {
			return Link{To: ToAmount, Slot: let.Slot, Key: KeyName{ID: let.ID}}, true
		}
	}
	if slot := s.roll(folded); slot >= 0 {
		return Link{To: ToRoll, Slot: slot}, true
	}
	who, arg := s.argument(typed)
	switch {
	case arg == nil:
		return Link{}, false
	case arg.Type == Sheet:
		s.Add(at(), notANumberItself, quoted(typed), "hp")
	case arg.Type == Item:
		s.Add(at(), notANumberItself, quoted(typed), "qty")
	}
	return Link{To: ToArgument, Who: who}, true
}

func (s *scope) sheet(typed string, at where) Who {
	who, arg := s.argument(typed)
	if arg.isRefused() {
		return Actor
	}
	if (arg == nil && !formula.IsSelf(typed)) || (arg != nil && arg.Type != Sheet) {
		s.unknown(at(), typed, func() []string { return s.argumentNames(Sheet) }, noSuchSheet, quoted(typed))
		return Actor
	}
	return who
}

// isRefused reports an argument whose type is a problem already, so that its uses need not be.
func (a *Argument) isRefused() bool { return a != nil && a.Type == "" }

func (s *scope) argumentNames(types ...ArgumentType) []string {
	names := []string{"self"}
	for _, arg := range cmp.Or(s.action, &Action{}).Args {
		if slices.Contains(types, arg.Type) {
			names = append(names, inFormula(arg.ID))
		}
	}
	return names
}

// condition finds one of the file's, of the table's, or of a built-in game that the file adds to.
func (s *scope) condition(typed string, at where) (rules.Word, *Condition) {
	if c := s.game.conditions[text.FoldWord(typed)]; c != nil {
		return c.ID, c
	}
	builtIn := []rules.Word{rules.Away, rules.IsActing}
	for _, k := range s.game.Kinds {
		if k.Base != nil {
			builtIn = slices.Concat(builtIn, k.Base.Conditions, k.Base.Earned, k.Base.Words.Declared())
		}
	}
	id, found := text.Find(builtIn, typed)
	if !found {
		s.unknown(at(), typed, func() []string { return idsIn(s.game.conditions) }, noCondition, quoted(typed))
	}
	return id, nil
}

var badItemFormula = words.Phrase("item-formula", `"{1}" cannot be worked out: {2}`, "«{1}» не удаётся вычислить: {2}")

// ItemFormula reads what an item has been given for one of its keys. Its names are its holder's.
func (k *Kind) ItemFormula(source string) (*Expr, error) {
	r := &reader{game: k.game}
	e := r.formulaIn(whole(&node{text: source}))
	if (&scope{reader: r, kinds: []*Kind{k}}).link(e); r.problems != nil {
		return nil, fault.Invalid(badItemFormula, quoted(source), r.problems[0].Quoted())
	}
	return e, nil
}
