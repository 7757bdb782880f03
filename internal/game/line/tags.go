package line

import (
	"regexp"
	"strconv"
	"strings"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// ForumDice is a forum roll that a line gives as its dice: a pasted tag, or else
// the roll with a Number, from 1, in the Entry that imported it.
type ForumDice struct {
	Tag    dice.Tag
	Entry  rules.Seq
	Number int
}

var (
	importedRoll = regexp.MustCompile(`^([1-9]\d{0,11})/([1-9]\d{0,5})$`)
	mixedDice    = text.Say("give either faces or forum rolls as the dice, not both", "укажите либо значения кубиков, либо форумные броски, но не то и другое вместе")
)

func isTag(t token) bool {
	if !strings.Contains(t.text, "[") {
		return false
	}
	at := dice.TagStart.FindStringIndex(strings.TrimSpace(t.text))
	return at != nil && at[0] == 0
}

// forumDice reads the tags and imported rolls that tokens start with, and returns how many tokens those are.
func (rs *resolver) forumDice(tokens []token) (n int, err error) {
	for ; n < len(tokens); n++ {
		t := tokens[n]
		switch found := importedRoll.FindStringSubmatch(t.text); {
		case found != nil:
			entry, _ := wholeNumber(found[1])
			number, _ := strconv.Atoi(found[2]) // the pattern leaves only digits
			rs.forum = append(rs.forum, ForumDice{Entry: rules.Seq(entry), Number: number})
		case isTag(t):
			if err := rs.tags(t.text); err != nil {
				return n + 1, err
			}
		case n > 0 && tokens[n-1].comma != "":
			return n, fault.Invalid(mixedDice)
		default:
			return n, nil
		}
	}
	return n, nil
}

// tags reads one tag, or several that were pasted together.
func (rs *resolver) tags(pasted string) error {
	for source := range strings.SplitAfterSeq(pasted, "]") {
		if source = strings.Trim(source, " ,"); source == "" {
			continue
		}
		tag, err := dice.ParseTag(source, rs.names.st.Setting(rules.MultiplierSetting).Number())
		if err != nil {
			return err
		}
		rs.forum = append(rs.forum, ForumDice{Tag: tag})
	}
	rs.given[rules.DiceParam.Name] = true
	return nil
}

// tagExpression reads "roll TAG", where the tag gives both the expression and its faces.
func (rs *resolver) tagExpression(tokens []token) (rules.Value, int, error) {
	if rs.given[rules.DiceParam.Name] {
		return rules.Value{}, 0, fault.Invalid(givenTwice, rs.typed(rules.DiceParam.Name))
	}
	n, err := rs.forumDice(tokens)
	if err != nil {
		return rules.Value{}, 0, err
	}
	var terms []string
	for _, f := range rs.forum {
		if f.Entry != 0 {
			return rules.Value{}, 0, fault.Invalid(mixedDice)
		}
		terms = append(terms, f.Tag.Expression())
	}
	return rules.TextValue(strings.Join(terms, "+")), n, nil
}
