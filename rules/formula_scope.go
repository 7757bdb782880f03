package rules

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/formula"
	"letopis/internal/base/text"
)

var (
	noSuchKey  = words.Phrase("formula-key", `{1} has no number or counter "{2}"`, "{1}: нет значения или счётчика «{2}»")
	needsOwner = words.Phrase("formula-owner",
		`"{1}" needs a sheet: roll for one, or put its name first, as in Name.{1}`,
		"для «{1}» нужна анкета: бросьте от её имени или укажите её перед точкой, например Имя.{1}")
	noSelf      = words.Phrase("formula-self", `"{1}" is the sheet that rolls, and this line has none`, "«{1}» — это анкета, которая бросает, а в строке её нет")
	noTop       = words.Phrase("formula-top", `{1}: "{2}" has no top`, "{1}: у значения «{2}» нет предела")
	noFunction  = words.Phrase("formula-function", `a formula in a line has no function "{1}"`, "в формуле строки нет функции «{1}»")
	onlyInFiles = words.Phrase("formula-named-roll",
		"only a game file has named rolls to ask about; in a line, keep or count dice as in 2d20kh1 or 5d10>7",
		"именованные броски есть только в файле игры; в строке кубики оставляют и считают так: 2к20л1 или 5к10>7")
)

// lineScope has the answer to each of a formula's names. They are read once, before any effect.
type lineScope []answer

type answer struct {
	value int64
	term  Modifier
}

func (s lineScope) Resolve(ref *formula.Ref) formula.Meaning {
	return formula.Meaning{Value: s[ref.Index].value}
}
func (s lineScope) Term(ref *formula.Ref) Modifier { return s[ref.Index].term }

// Formula checks the names in a Rolled argument, and returns a throw that still needs its Name.
func (d *Decision) Formula(key Word) (Throw, error) { return d.formula(d.Arg(key).Formula(), false) }

func (d *Decision) formula(arg FormulaArg, isAmount bool) (Throw, error) {
	f, err := formula.ParseRecorded(arg.Source)
	if err != nil {
		return Throw{}, err
	}
	st := d.State()
	scope, err := formulaReader{d.registry, st, d.intent.Actor, arg.Privy, arg.Privy || !isAmount}.read(f, arg.Owners)
	// The line would name the secret, or the amount show it.
	if arg.Privy || (isAmount && slices.ContainsFunc(arg.Owners, st.isSecret)) {
		d.outcome.Borrowed = true
	}
	return Throw{Sheet: d.intent.Actor, Formula: f, Scope: scope}, err
}

// CheckFormula refuses a name that a state does not have for an actor, which may be the zero ID.
// It reports whether the formula is [FormulaArg.Privy] for whoever can see that state.
func (r *Registry) CheckFormula(st *State, actor ID, f *formula.Formula, owners []ID, isAmount bool) (privy bool, err error) {
	r = r.For(st)
	whole, err := formulaReader{r, st, actor, true, true}.read(f, owners)
	if err != nil || len(f.Refs) == 0 || !st.hasSecretParts() {
		return false, err
	}
	open, _ := formulaReader{r, st, actor, false, !isAmount}.read(f, owners) // there is none if a name is a secret
	return !slices.Equal(whole, open), nil
}

type formulaReader struct {
	registry *Registry
	st       *State
	actor    ID
	// secretConditions lets has() find them, and secretNumbers lets secret parts count in the keys.
	secretConditions, secretNumbers bool
}

func (fr formulaReader) read(f *formula.Formula, owners []ID) (lineScope, error) {
	scope, owned := make(lineScope, len(f.Refs)), OwnedRefs(f)
	var open *State
	for i, ref := range f.Refs {
		id, key := fr.actor, ref.Key
		if at := slices.Index(owned, ref); at >= 0 && at < len(owners) && !owners[at].IsZero() {
			id = owners[at]
		} else if at >= 0 {
			key = ref.Written()
		}
		st := fr.st
		if (ref.Func == formula.Has && !fr.secretConditions) || (ref.Func != formula.Has && !fr.secretNumbers) {
			if open == nil {
				open = st.WithoutSecretParts()
			}
			st = open
		}
		var err error
		if scope[i], err = fr.answer(st, id, ref, key); err != nil {
			return nil, err
		}
		if id != fr.actor {
			scope[i].term.Of = id
		}
	}
	return scope, nil
}

func (fr formulaReader) answer(st *State, id ID, ref *formula.Ref, key string) (answer, error) {
	s := st.Sheet(id)
	switch {
	case ref.Func == formula.Table:
		return answer{}, fault.Suggesting(fault.Unknown(noFunction, key), key, formula.FunctionNames())
	case ref.Func.OfRoll():
		return answer{}, fault.Invalid(onlyInFiles)
	case id.IsZero() && formula.IsSelf(ref.Owner):
		return answer{}, fault.Invalid(noSelf, ref.Owner)
	case id.IsZero():
		return answer{}, fault.Invalid(needsOwner, key)
	case s == nil:
		return answer{}, fault.Refused(sheetGone, id.Entry)
	case ref.Func == formula.Fighting:
		return answer{value: formula.Truth(st.BattleOf(s) != nil)}, nil
	case ref.Func == formula.Has:
		named := fr.registry.Kind(s.Kind).Words.SpeltAs(key)
		return answer{value: formula.Truth(slices.ContainsFunc(fr.registry.Read(st, s).Conditions, func(m Mark) bool {
			return (m.Kind != HomeMade && named(m.Kind)) || (m.Name != "" && text.Alike(AsFormulaName(m.Name), key))
		}))}, nil
	}
	figures := fr.registry.Numbers(st, s)
	keys := make([]Word, len(figures))
	for i := range figures {
		keys[i] = figures[i].Key
	}
	found, ok := fr.registry.Kind(s.Kind).Words.Find(keys, key)
	if !ok {
		return answer{}, fault.Suggesting(fault.Unknown(noSuchKey, s, key), key, fr.registry.NamesInFormulas(st, s))
	}
	figure := figures[slices.Index(keys, found)]
	counter, _ := s.Counter(found)
	switch {
	case ref.Func != formula.Top:
		return answer{figure.Value, Modifier{Source: found, Name: counter.Name}}, nil
	case figure.Max == 0 && !s.Blank:
		return answer{}, fault.Refused(noTop, s, key)
	default:
		return answer{value: figure.Max}, nil
	}
}

// Numbers lists what a formula can read of a sheet: its effective values, and the fields that are not among them.
// For the stand-in of a secret sheet it lists only what every sheet of its kind has.
func (r *Registry) Numbers(st *State, s *Sheet) []Figure {
	r = r.For(st)
	reading := r.Read(st, s)
	add := func(key Word) {
		if _, listed := reading.Figure(key); !listed {
			reading.Figures = append(reading.Figures, Figure{Key: key, Value: s.Numbers[key]})
		}
	}
	for _, field := range r.Fields(s) {
		if field.Type == Number && !field.Many && !field.Hidden {
			add(field.Name)
		}
	}
	if s.Blank {
		for _, key := range slices.Concat(r.Kind(s.Kind).Status, r.Kind(s.Kind).Modifiable) {
			add(key)
		}
	}
	return reading.Figures
}

// NamesInFormulas spells a sheet's numbers in some languages, or else in both.
func (r *Registry) NamesInFormulas(st *State, s *Sheet, langs ...text.Lang) (names []string) {
	if langs == nil {
		langs = []text.Lang{text.English, text.Russian}
	}
	words := r.For(st).Kind(s.Kind).Words
	for _, figure := range r.Numbers(st, s) {
		counter, _ := s.Counter(figure.Key)
		for _, lang := range langs {
			names = append(names, strings.NewReplacer("-", "_", " ", "_").Replace(cmp.Or(counter.Name, words.Spell(figure.Key, lang))))
		}
	}
	return names
}
