package line

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	joinedName       = text.Say("in a formula a hyphen is a minus, so write {1}", "в формуле дефис означает минус, поэтому пишите {1}")
	unknownCondition = text.Say(`there is no condition "{1}"`, "нет состояния «{1}»")
	secretAmount     = text.Say("{1} is a secret sheet, so only the GM can use its numbers in an amount",
		"{1} — тайная анкета; подставлять её значения в такую формулу может только мастер")
	secretFactor = text.Say("{1} is a secret sheet, so a player can only add one of its numbers to a roll, or subtract it",
		"{1} — тайная анкета; игрок может только прибавить её значение к броску или вычесть его")
)

func (rs *resolver) diceValue(p rules.Param, tokens []token) (rules.Value, int, error) {
	if p.Rolled {
		return rs.formula(p, tokens)
	}
	n := formulaTokens(tokens)
	source := text.Tidy(join(tokens[:n]))
	_, err := formula.ParseTyped(source)
	if err == nil && !p.Formula {
		_, err = dice.Parse(source)
	}
	return rules.TextValue(source), n, err
}

// notFormulas are more likely a range, a date or "so many of so many" than a sum to work out.
var notFormulas = regexp.MustCompile(`^\d+(\s*/\s*\d+|[-−–]\d+)+$`)

// amount reads a number that may be a formula. One that has neither dice nor names is just its number.
func (rs *resolver) amount(p rules.Param, tokens []token) (rules.Value, int, error) {
	n := formulaTokens(tokens)
	source := text.Tidy(join(tokens[:n]))
	f, err := formula.ParseTyped(source)
	if !meansFormula(tokens[:n], source, f) {
		v, err := rs.number(p, tokens[0].text)
		return v, 1, err
	}
	if err != nil {
		return rules.Value{}, 0, err
	}
	if value, fixed := f.Constant(); fixed {
		v, err := rs.number(p, strconv.FormatInt(value, 10))
		return v, n, err
	}
	arg, err := rs.pinned(p, source)
	if err != nil && formula.IsName(source) {
		err = fault.Invalid(notANumber, rs.typed(p.Name), source)
		if actor := rs.names.st.Sheet(rs.intent().Actor); actor != nil {
			err = fault.Suggesting(err, source, rs.registry.NamesInFormulas(rs.names.st, actor))
		}
	}
	return arg.Value(), n, err
}

// meansFormula tells an amount's formula, which is nil if it cannot be read, from a number with other words after it, or a slip.
func meansFormula(tokens []token, source string, f *formula.Formula) bool {
	_, first := wholeNumber(tokens[0].text)
	_, last := wholeNumber(tokens[len(tokens)-1].text)
	switch {
	case f == nil:
		return HasDice(source)
	case first && last && len(tokens) <= 2, notFormulas.MatchString(source), f.Root.Op.IsTest(): // "5 +2", "50/100" or "7 or 8"
		return false
	default: // a word by itself may be a part of the name before it
		return tokens[0].key != "" || !formula.IsName(source)
	}
}

// formula reads a [rules.FormulaArg]. "And" and "or" may start a note instead, so they join it only if it then makes sense.
func (rs *resolver) formula(p rules.Param, tokens []token) (rules.Value, int, error) {
	n := formulaTokens(tokens)
	arg, err := rs.pinned(p, join(tokens[:n]))
	for end := n; end+1 < len(tokens) && !tokens[0].quoted && formula.IsConnective(tokens[end].text); {
		end += 1 + formulaTokens(tokens[end+1:])
		if formula.IsConnective(tokens[end-1].text) && end < len(tokens) { // "and not"
			end += formulaTokens(tokens[end:])
		}
		if longer, longErr := rs.pinned(p, join(tokens[:end])); longErr == nil {
			arg, n, err = longer, end, nil
		}
	}
	return arg.Value(), n, err
}

// pinned checks a formula against what its writer can see, so that no refusal or suggestion tells a secret.
func (rs *resolver) pinned(p rules.Param, source string) (rules.FormulaArg, error) {
	arg, st := rules.FormulaArg{Source: text.Tidy(source)}, rs.names.st
	f, err := formula.ParseTyped(arg.Source)
	if err != nil || len(f.Refs) == 0 {
		return arg, err
	}
	for _, ref := range rules.OwnedRefs(f) {
		owner, err := rs.owner(p, f, ref)
		if err != nil {
			return arg, rs.hyphenHint(source, err)
		}
		if arg.Owners = append(arg.Owners, rules.ID{}); owner != nil {
			arg.Owners[len(arg.Owners)-1], arg.Blind = owner.ID, arg.Blind || owner.Blank
		}
	}
	in := rs.intent()
	if rs.actor == nil && rs.amended != nil {
		in.Crowd = rs.amended.Crowd
	}
	for _, actor := range slices.Compact(append([]rules.ID{in.Actor}, in.Crowd...)) {
		privy, err := rs.registry.CheckFormula(st, actor, f, arg.Owners, p.IsAmount())
		if arg.Privy = arg.Privy || privy; err != nil {
			return arg, rs.hyphenHint(source, err)
		}
	}
	arg.Source = arg.Written(st) // an alias may be a secret
	return arg, rs.checkConditions(f)
}

// owner returns nil for what is only the first part of one of the actor's keys, as in structure.la.
func (rs *resolver) owner(p rules.Param, f *formula.Formula, ref *formula.Ref) (*rules.Sheet, error) {
	st := rs.names.st
	s, actor := st.OwnerNamed(ref.Owner), st.Sheet(rs.intent().Actor)
	isSummand := func(part formula.Summand) bool { return part.Ref == ref && ref.Func == formula.Plain }
	switch {
	case s == nil && actor != nil && ref.Func != formula.Has && slices.ContainsFunc(rs.registry.Numbers(st, actor), func(figure rules.Figure) bool {
		return rs.vocabulary.SpeltAs(ref.Written())(figure.Key)
	}):
		return nil, nil
	case s == nil:
		return nil, fault.Suggesting(fault.Unknown(unknownSheet, ref.Owner), ref.Owner, rs.owners())
	case s.Blank && p.IsAmount():
		return nil, fault.Refused(secretAmount, s)
	case s.Blank && !slices.ContainsFunc(f.Summands(), isSummand): // how many faces it then takes would tell the number
		return nil, fault.Refused(secretFactor, s)
	default:
		return s, nil
	}
}

func (rs *resolver) owners() (names []string) {
	for _, name := range rs.names.st.SheetNames() {
		names = append(names, rules.AsFormulaName(name))
	}
	return names
}

// hyphenHint explains a name such as Drone-2, which has been read as a subtraction.
func (rs *resolver) hyphenHint(source string, err error) error {
	names := rs.owners()
	if actor := rs.names.st.Sheet(rs.intent().Actor); actor != nil {
		names = append(names, rs.registry.NamesInFormulas(rs.names.st, actor)...)
	}
	for _, name := range names {
		if strings.Contains(name, "_") && strings.Contains(text.Fold(source), text.Fold(strings.ReplaceAll(name, "_", "-"))) {
			return fault.Unknown(joinedName, name)
		}
	}
	return err
}

// checkConditions refuses a slip in has(). Any other name is a condition that nobody has now, as far as the writer knows.
func (rs *resolver) checkConditions(f *formula.Formula) error {
	for _, ref := range f.Refs {
		if ref.Func != formula.Has {
			continue
		}
		known, builtIn := rs.conditions()
		_, found := rs.vocabulary.Find(builtIn, ref.Key)
		if !found && !slices.ContainsFunc(known, func(name string) bool { return text.Alike(name, ref.Key) }) && text.Suggest(ref.Key, known) != nil {
			return fault.Suggesting(fault.Unknown(unknownCondition, ref.Key), ref.Key, known)
		}
	}
	return nil
}

func (rs *resolver) conditions() (names []string, builtIn []rules.Word) {
	st := rs.names.st
	for _, kind := range rs.registry.KindsInPlay(st) {
		own := slices.Concat(kind.Conditions, kind.Earned)
		names, builtIn = append(names, kind.Words.Spellings(own)...), append(builtIn, own...)
	}
	for _, s := range st.Sheets {
		for _, m := range rs.registry.Read(st, s).Conditions {
			names, builtIn = append(names, m.Name), append(builtIn, m.Kind)
		}
	}
	for _, definition := range st.Definitions {
		if definition.Action != rules.ItemSource {
			names = append(names, definition.Name)
		}
	}
	for i, name := range names {
		names[i] = rules.AsFormulaName(name)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" }), builtIn
}

// changeBy gives a relative change its sign. A formula that is all under a minus is a loss, however it is written.
func changeBy(v rules.Value, sign int64) rules.Value {
	if v.Texts() == nil {
		return rules.NumberValue(sign * v.Number())
	}
	arg := v.Formula()
	if f, err := formula.ParseRecorded(arg.Source); err == nil && f.Root.Op == formula.Negate && f.Root.Label == "" && f.Root.Args[0].Label == "" {
		arg.Source, sign = f.Root.Args[0].Text, -sign
	}
	arg.Minus = sign < 0
	return arg.Value()
}
