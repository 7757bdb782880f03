package line

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// arguments reads all that follows the action and its sheet.
func (rs *resolver) arguments(tokens []token) error {
	if rs.action.Name == rules.Press {
		return rs.press(tokens)
	}
	tokens, err := rs.keyPassage(tokens)
	if err != nil {
		return err
	}
	runs := splitRuns(tokens)
	spare := make([]*namePart, len(runs))
	// Declared keys go first: operands skip them, and they may name an item's holder.
	for _, find := range []func(string) (rules.Param, bool){rs.actorParam().Spelt, rs.fixedParam} {
		for i, run := range runs {
			if len(run) == 0 || run[0].key == "" {
				continue
			}
			if p, ok := find(run[0].key); ok {
				n, err := rs.keyed(p, run)
				if err != nil {
					return err
				}
				runs[i], spare[i] = run[n:], rs.lastName
			}
		}
	}
	for _, p := range rs.action.Params {
		if p.Operand && p.Type != rules.Flag && !p.Hidden && !p.IsPassage() && !rs.given[p.Name] && rs.amended == nil {
			rs.operands = append(rs.operands, p)
		}
	}

	var later [][]token
	for i, run := range runs {
		if rs.lastName = spare[i]; len(run) > 0 && run[0].key != "" {
			n := max(listed(run), formulaTokens(run))
			var err error
			if _, declared := rs.param(run[0].key); !declared { // the operands that declare it may be yet to come
				later = append(later, run[:n])
			} else if n, err = rs.openKeyed(run); err != nil {
				return err
			}
			run = run[n:]
		}
		if err := rs.bare(run); err != nil {
			return rs.firstFault(later, err)
		}
	}
	for _, run := range later {
		if n, err := rs.openKeyed(run); err != nil {
			if required := rs.checkRequired(); n == 0 && required != nil && rs.action.Open != nil && rs.amended == nil {
				return required
			}
			return err
		}
	}
	return cmp.Or(rs.bindItems(), rs.checkSaved())
}

// firstFault prefers an unknown key to the trouble with the words after it.
func (rs *resolver) firstFault(unknown [][]token, err error) error {
	if len(unknown) > 0 {
		if _, ok := rs.param(unknown[0][0].key); !ok {
			return rs.noSuchArgument(unknown[0][0].key)
		}
	}
	return err
}

// splitRuns cuts tokens before each key.
func splitRuns(tokens []token) (runs [][]token) {
	start := 0
	for i := 1; i <= len(tokens); i++ {
		if i == len(tokens) || tokens[i].key != "" {
			runs, start = append(runs, tokens[start:i]), i
		}
	}
	return runs
}

func (rs *resolver) actorParam() rules.Params {
	if rs.amended == nil || rs.action.Subject == rules.Table {
		return nil
	}
	return rules.Params{ActorParam}
}

func (rs *resolver) param(typed string) (rules.Param, bool) {
	return rs.params().SpeltIn(rs.vocabulary, typed)
}

// fixedParam finds a key that does not depend on other arguments.
func (rs *resolver) fixedParam(typed string) (rules.Param, bool) {
	if rs.action.Open == nil && rs.amended == nil {
		return rs.param(typed)
	}
	return rs.action.Params.And(PostParam).SpeltIn(rs.vocabulary, typed)
}

func (rs *resolver) params() rules.Params {
	if rs.declared == nil {
		rs.declared = rs.action.AllParams(rs.registry, rs.names.st, rs.intent()).And(append(rules.Params{PostParam}, rs.actorParam()...)...)
	}
	return rs.declared
}

// openKeyed is keyed for a key that depends on other arguments. It takes no
// tokens if there is no such key.
func (rs *resolver) openKeyed(run []token) (int, error) {
	p, ok := rs.param(run[0].key)
	if !ok {
		return 0, rs.noSuchArgument(run[0].key)
	}
	n, err := rs.keyed(p, run)
	return max(n, 1), err
}

func (rs *resolver) noSuchArgument(key string) error {
	if err := rs.params().Ambiguity(key); err != nil {
		return err
	}
	err := fault.Unknown(unknownArgument, rs.typed(rs.action.Name), key)
	if hint, found := rs.valueHint(key); found {
		return hinting(err, hint)
	}
	return fault.Suggesting(err, key, rs.action.Words.Spellings(rs.params().Names()))
}

// keyed reads the key=value that starts a run, and returns how many tokens that took.
func (rs *resolver) keyed(p rules.Param, run []token) (int, error) {
	key, sign := p.Name, run[0].sign
	if rs.given[p.Name] {
		return 0, fault.Invalid(givenTwice, rs.typed(p.Name))
	}
	if sign != 0 {
		if !p.Relative || p.Type != rules.Number || p.Many {
			return 0, fault.Invalid(notRelative, rs.typed(p.Name))
		}
		key, p.Min, p.Max, p.Required = rules.Delta(p.Name), -rules.MaxNumber, rules.MaxNumber, true
	}
	if p.Name == rules.DiceParam.Name && p.Type == rules.Number {
		if n, err := rs.forumDice(run); n > 0 {
			rs.given[p.Name] = true
			return n, err
		}
	}
	if p.Type == rules.Prose && !p.Many && !run[0].quoted {
		run = run[:listed(run)]
	}
	v, n, err := rs.list(p, run)
	if err != nil {
		return 0, err
	}
	if p.IsPassage() && run[0].passage != "" {
		v = rules.TextValue(run[0].passage)
	}
	if sign != 0 {
		v = changeBy(v, sign)
	}
	rs.noteName(p, run[:n])
	return n, rs.store(p, key, v)
}

// store keeps a value, adding it to what a list already has.
func (rs *resolver) store(p rules.Param, key rules.Word, v rules.Value) error {
	rs.given[p.Name] = true
	_, fixed := rs.action.Params.Find(p.Name)
	if (fixed && rs.action.Open != nil) || (p.IsAmount() && v.Texts() != nil) { // a formula brings dice= with it
		rs.declared = nil
	}
	switch {
	case p.Name == rules.DiceParam.Name && p.Type == rules.Number:
		rs.dice = v.Numbers()
	case p.Name == PostParam.Name && p.Type == rules.Link && !fixed:
		rs.post = v.Text()
	case p.Name == ActorParam.Name && rs.actorParam() != nil:
		var actors []*rules.Sheet
		for _, id := range v.IDs() {
			if s := rs.names.st.Sheet(id); !slices.Contains(actors, s) {
				actors = append(actors, s)
			}
		}
		return rs.setActors([]rules.Word{rs.action.Name}, actors)
	default:
		rs.args[key] = concat(rs.args[key], v)
	}
	if p.Type == rules.SheetRef {
		ids := rs.args[key].Texts()
		for i := len(ids) - len(v.Texts()); i < len(ids); i++ {
			if slices.Contains(ids[:i], ids[i]) {
				return fault.Invalid(listedTwice, rs.names.st.Sheet(rs.args[key].IDs()[i]))
			}
		}
	}
	return nil
}

func concat(a, b rules.Value) rules.Value {
	switch {
	case a.IsZero():
		return b
	case len(a.Numbers()) > 0:
		return rules.NumberValue(slices.Concat(a.Numbers(), b.Numbers())...)
	default:
		return rules.TextValue(slices.Concat(a.Texts(), b.Texts())...)
	}
}

func (rs *resolver) checkRequired() error {
	params := rs.params()
	for i := range params {
		if p := &params[i]; p.Required && !p.Hidden && !rs.given[p.Name] {
			return rs.missing(*p)
		}
	}
	return nil
}

func (rs *resolver) missing(p rules.Param) error {
	if p.Type == rules.Choice && len(p.Choices) > longList {
		return fault.Invalid(missingOfMany, rs.typed(rs.action.Name), rs.typed(p.Name), len(p.Choices), rs.typed(p.Choices[:fewListed]...))
	}
	if p.Type == rules.Choice {
		return fault.Invalid(missingChoice, rs.typed(rs.action.Name), rs.typed(p.Name), rs.typed(p.Choices...))
	}
	if !p.Operand {
		return fault.Invalid(missingKey, rs.typed(rs.action.Name), rs.typed(p.Name))
	}
	return fault.Invalid(missing, rs.typed(rs.action.Name), rs.typed(p.Name))
}

func (rs *resolver) typed(ws ...rules.Word) text.Message { return typed(rs.action.Words, ws...) }
