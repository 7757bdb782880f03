package line

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// namePart is what was read as a name or a text, and the argument it was read for.
type namePart struct {
	param rules.Word
	text  string
}

func (rs *resolver) noteName(p rules.Param, read []token) {
	rs.lastName = nil
	if (p.Type == rules.Name || p.Type == rules.Prose) && !read[0].quoted {
		rs.lastName = &namePart{p.Name, join(read)}
	}
}

// bare reads tokens that have no key: operands and flags.
func (rs *resolver) bare(tokens []token) error {
	for len(tokens) > 0 {
		n, err := rs.operandOrFlag(tokens)
		if err != nil {
			return err
		}
		tokens = tokens[n:]
	}
	return nil
}

func (rs *resolver) operandOrFlag(tokens []token) (int, error) {
	wantsExpression := len(rs.operands) > 0 && rs.operands[0].Type == rules.DiceTerms && rs.operands[0].Required
	if isTag(tokens[0]) && rs.action.Rolls && !wantsExpression { // a pasted tag needs no dice= before it
		return rs.keyed(rules.DiceParam, tokens)
	}
	flag, flagged := rs.flag(tokens)
	var misfit error
	for i, p := range rs.operands {
		needed := p.Required && !rs.given[p.Name]
		if flagged > 0 && !needed && (p.Type == rules.Name || p.Type == rules.Prose || p.Type == rules.ItemRef) {
			continue // these could take any word at all
		}
		v, n, err := rs.list(p, rs.beforeFlags(p, tokens))
		if err == nil {
			if rs.operands = rs.operands[i:]; !p.Many || v.IsZero() {
				rs.operands = rs.operands[1:]
			}
			rs.noteName(p, tokens[:n])
			return n, rs.store(p, p.Name, v)
		}
		// A number out of range was meant for this operand, and must not slide to the next.
		_, numeric := wholeNumber(tokens[0].text)
		if numeric = numeric || (p.IsAmount() && !tokens[0].quoted && hasDice.MatchString(tokens[0].text)); flagged == 0 && (needed || (numeric && p.Type == rules.Number)) {
			if misfit != nil && p.Type != rules.Number && p.Type != rules.Choice {
				return 0, misfit
			}
			return 0, err
		}
		if misfit == nil {
			misfit = err
		}
		if needed {
			break
		}
	}
	if flagged == 0 && rs.takesTrailing() {
		return rs.trailing(tokens)
	}
	if flagged == 0 {
		return 0, rs.spare(tokens, misfit)
	}
	if rs.lastName = nil; rs.given[flag] {
		return 0, fault.Invalid(givenTwice, rs.typed(flag))
	}
	rs.given[flag], rs.args[flag] = true, rules.FlagValue(true)
	return flagged, nil
}

func (rs *resolver) flags() (names []rules.Word) {
	params := rs.params()
	for i := range params {
		if p := &params[i]; p.Type == rules.Flag && !p.Hidden {
			names = append(names, p.Name)
		}
	}
	return names
}

func (rs *resolver) flag(tokens []token) (rules.Word, int) {
	if tokens[0].quoted {
		return "", 0
	}
	return findWord(rs.vocabulary, rs.flags(), tokens)
}

// beforeFlags keeps a text operand, which takes every word left, from taking the flags after it.
func (rs *resolver) beforeFlags(p rules.Param, tokens []token) []token {
	for p.Type == rules.Prose && len(tokens) > 1 {
		if _, n := rs.flag(tokens[len(tokens)-1:]); n == 0 {
			break
		}
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// spare explains a word that is neither an operand nor a flag. Misfit is what
// the first optional operand made of it, if there was one.
func (rs *resolver) spare(tokens []token, misfit error) error {
	word := tokens[0].text
	flags := rs.action.Words.Spellings(rs.flags())
	p, isKey := rs.param(word)
	switch {
	case isKey && misfit == nil && rs.lastName == nil:
		return fault.Invalid(noValue, rs.typed(p.Name))
	case len(text.Suggest(word, flags)) > 0 && !rs.nearOperand(word):
		return fault.Suggesting(fault.Unknown(unknownArgument, rs.typed(rs.action.Name), word), word, flags)
	case misfit != nil && (rs.lastName == nil || rs.nearOperand(word)):
		return misfit
	case misfit != nil:
		return hinting(misfit, quoteIt.With(rs.typed(rs.lastName.param), rs.lastName.text+" "+word))
	case rs.lastName != nil:
		whole := phrases(tokens)
		return fault.Invalid(quoteIt, rs.typed(rs.lastName.param), rs.lastName.text+" "+whole[len(whole)-1])
	case rs.amended != nil:
		return fault.Unknown(byNameOnly, word, rs.typed(rs.action.Name))
	default: // the word may be the value of an argument that goes only by name
		return cmp.Or(rs.checkRequired(), rs.noSuchArgument(word))
	}
}

func (rs *resolver) nearOperand(word string) bool {
	for _, p := range rs.operands {
		if len(text.Suggest(word, append(rs.candidates(p, text.English), rs.candidates(p, text.Russian)...))) > 0 {
			return true
		}
	}
	return false
}
