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

// Expr is a formula whose names have been looked up.
type Expr struct {
	*formula.Formula
	// Links has one for each of its Refs.
	Links []Link
	// MayRoll is also true if it reads an item, whose keys may hold dice.
	MayRoll bool

	in span
}

// Fixed returns the value of a formula that is a plain number. The formula may be nil.
func (e *Expr) Fixed() (int64, bool) {
	if e == nil {
		return 0, false
	}
	return e.Constant()
}

// Who is the acting sheet, or else an argument by its number from 1.
type Who int

// Actor is the acting sheet, or the one being read.
const Actor Who = 0

// KeyName finds a key on a sheet of any kind: by Folded among a kind's spellings, or else by its ID.
type KeyName struct {
	ID     rules.Word
	Folded string
}

// Link is what a name stands for.
type Link struct {
	To  Target
	Who Who
	Key KeyName
	// Slot is the index of a roll or an amount.
	Slot  int
	Table *Table
	// Condition is the file's, where Key is not a built-in one.
	Condition *Condition
}

// Target says which of a link's fields it uses.
type Target uint8

// What a name can stand for.
const (
	ToNothing   Target = iota
	ToKey              // Key of the sheet Who, or its top
	ToItemKey          // Key of the item Who
	ToArgument         // the number, flag or option Who
	ToRoll             // Slot
	ToAmount           // Slot
	ToTable            // Table
	ToCondition        // Condition or Key, on the sheet Who
	ToSheet            // Who
)

// Need is a key that a sheet or an item must turn out to have before an action rolls anything.
type Need struct {
	Link
	Changed bool
}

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

// key links a key of the actor's, of an argument's sheet or of an item.
func (s *scope) key(owner, typed string, at where) Link {
	who, arg := s.argument(owner)
	switch dotted := owner + "." + typed; {
	case owner == "" || (arg == nil && formula.IsSelf(owner)):
		return s.ownKey(typed, at)
	case arg.isRefused():
		return Link{}
	case arg != nil && arg.Type == Sheet:
		return s.othersKey(who, typed, at)
	case arg != nil && arg.Type == Item:
		return s.itemKey(who, typed, at)
	case s.kinds != nil && s.kinds[0].keys[text.FoldWord(dotted)] != nil: // a slot or a segment
		return s.ownKey(dotted, at)
	default:
		s.unknown(at(), owner, func() []string { return s.argumentNames(Sheet, Item) }, noSuchSheet, quoted(owner))
		return Link{}
	}
}

func (s *scope) ownKey(typed string, at where) Link {
	l, failed := Link{To: ToKey, Key: KeyName{Folded: text.FoldWord(typed)}}, false
	for _, k := range s.kinds {
		switch key := k.keys[l.Key.Folded]; {
		case key != nil:
			l.Key.ID = cmp.Or(l.Key.ID, key.ID)
		case k.hasOnlyCounters() || failed:
		case s.narrow(at, noSuchKey.With(string(k.ID), quoted(typed)), func(other *Kind) bool { return other.keys[l.Key.Folded] != nil }):
		case s.game.tables[l.Key.Folded] != nil:
			s.Add(at(), isATable, quoted(typed))
		case s.game.conditions[l.Key.Folded] != nil:
			s.Add(at(), isACondition, quoted(typed), theActor.With())
		case len(s.kinds) > 1:
			s.unknown(at(), typed, func() []string { return s.namesFor(k) }, noSuchKey, string(k.ID), quoted(typed))
		default:
			s.unknown(at(), typed, func() []string { return s.namesFor(k) }, noSuchName, quoted(typed))
		}
		failed = failed || (k.keys[l.Key.Folded] == nil && !k.hasOnlyCounters())
	}
	l.Key.ID = cmp.Or(l.Key.ID, rules.Word(l.Key.Folded))
	return l
}

var theActor = text.Say("self", "сам")

// narrow reports whether some of an action's kinds have what another lacks. It tells so once, as one line mends it all.
func (s *scope) narrow(at where, lack rules.Message, has func(*Kind) bool) bool {
	if s.action == nil {
		return false
	}
	var ids []string
	for _, k := range s.kinds {
		if has(k) {
			ids = append(ids, string(k.ID))
		}
	}
	if ids != nil && !s.tooWide {
		whose := strings.Join(ids, ", ")
		if len(ids) > 1 {
			whose = "[" + whose + "]"
		}
		s.Add(at(), notForAll, lack, whose)
		s.tooWide = true
	}
	return ids != nil
}

func (s *scope) namesFor(k *Kind) []string {
	if s.onlyKeys {
		return idsIn(k.keys)
	}
	names := append(s.rollNames(), s.argumentNames(Number, Flag, OneOf, Choice)[1:]...)
	for _, let := range s.amounts {
		names = append(names, inFormula(let.ID))
	}
	return append(names, idsIn(k.keys)...)
}

// kindsOf lists what a sheet may be: the kinds that its argument names, or else any of the file's or built in.
func (s *scope) kindsOf(who Who) (all []*Kind) {
	if who == Actor {
		return s.kinds
	}
	only := s.action.Args[who-1].Kinds
	for _, k := range slices.Concat(s.game.Kinds, s.foreignKinds()) {
		if slices.Contains(only, k.ID) || (only == nil && (k.game != nil || !k.hasOnlyCounters())) {
			all = append(all, k)
		}
	}
	return all
}

func (s *scope) othersKey(who Who, typed string, at where) Link {
	l, kinds := Link{To: ToKey, Who: who, Key: KeyName{Folded: text.FoldWord(typed)}}, s.kindsOf(who)
	l.Key.ID = rules.Word(l.Key.Folded)
	if keys := s.keysOf(l); keys != nil {
		l.Key.ID = keys[0].ID
	} else if s.game.conditions[l.Key.Folded] != nil && !slices.ContainsFunc(kinds, (*Kind).hasOnlyCounters) {
		s.Add(at(), isACondition, quoted(typed), inFormula(s.action.Args[who-1].ID))
	} else if kinds != nil && !slices.ContainsFunc(kinds, (*Kind).hasOnlyCounters) {
		s.unknown(at(), typed, func() (names []string) {
			for _, k := range kinds {
				if k.game != nil || s.action.Args[who-1].Kinds != nil {
					names = append(names, idsIn(k.keys)...)
				}
			}
			return slices.Compact(slices.Sorted(slices.Values(names)))
		}, nobodyHas, string(s.action.Args[who-1].ID), quoted(typed))
	}
	return l
}

// keysOf lists the keys that a link may turn out to be.
func (s *scope) keysOf(l Link) (keys []*Key) {
	if l.To != ToKey {
		return nil
	}
	for _, k := range s.kindsOf(l.Who) {
		if key := k.keys[l.Key.Folded]; key != nil {
			keys = append(keys, key)
		}
	}
	return keys
}

func (s *scope) itemKey(who Who, typed string, at where) Link {
	l := Link{To: ToItemKey, Who: who, Key: KeyName{Folded: text.FoldWord(typed)}}
	for _, k := range s.kinds {
		if key := k.items[l.Key.Folded]; key != nil {
			l.Key.ID = key.ID
			continue
		}
		if !s.narrow(at, noItemKey.With(string(k.ID), quoted(typed)), func(other *Kind) bool { return other.items[l.Key.Folded] != nil }) {
			s.unknown(at(), typed, func() []string { return idsIn(k.items) }, noItemKey, string(k.ID), quoted(typed))
		}
		break
	}
	return l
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
