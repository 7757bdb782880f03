package line

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	longPassage  = text.Say("a text has at most {1} characters, and this has {2}", "в тексте может быть не больше {1} символов, а здесь {2}")
	quotePassage = text.Say(`put the whole text in quotes: "{1}"`, "возьмите весь текст в кавычки: «{1}»")

	lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")
	// In straight quotes a backslash can itself be escaped. The other quotes have no escapes but the line break.
	straightEscapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\n`, "\n")
	otherEscapes    = strings.NewReplacer(`\n`, "\n")
)

func isPassageKey(key string) bool { return slices.ContainsFunc(rules.Passages, text.SpeltAs(key)) }

func writesPassage(verb string) bool {
	return spells(verb, rules.Narrate) || spells(verb, rules.Describe)
}

// passage reads a value that may be one. In quotes it has a limit of its own, and may have line breaks.
func (s *scanner) passage() (token, error) {
	start := s.rest
	t, err := s.value()
	if err != nil || !t.quoted {
		return t, err
	}
	quotation := []rune(start[:len(start)-len(s.rest)])
	left := utf8.RuneCountInString(s.rest)
	s.exempt = append(s.exempt, stretch{left + len(quotation), left})
	escapes := otherEscapes
	if quotation[0] == '"' {
		escapes = straightEscapes
	}
	return t.withPassage(escapes.Replace(string(quotation[1 : len(quotation)-1])))
}

// withPassage keeps line breaks out of the token's text, which may yet turn out to be a name.
func (t token) withPassage(written string) (token, error) {
	if !utf8.ValidString(written) {
		return t, fault.Invalid(notUTF8)
	}
	t.passage = strings.TrimFunc(lineBreaks.Replace(plainSpaces(withoutWebMarks(written))), unicode.IsSpace)
	if length := utf8.RuneCountInString(t.passage); length > rules.MaxPassage {
		return t, fault.Invalid(longPassage, rules.MaxPassage, length)
	}
	for _, r := range t.passage {
		if r != '\n' && text.IsControl(r) {
			return t, fault.Invalid(controlCharacter, codePoint(r))
		}
	}
	if strings.ContainsFunc(t.text, text.IsControl) || t.passage == "" {
		t.text = strings.ReplaceAll(t.passage, "\n", " ")
	}
	return t, nil
}

// keyPassage gives its key to a passage that is written by position. It comes last, after the item or the scene
// that it is about. Several words need quotes, or a slip in that name would become a part of the text.
func (rs *resolver) keyPassage(tokens []token) ([]token, error) {
	p, _ := rs.action.Params.Find(rules.PublicText)
	if !p.IsPassage() || !p.Operand || rs.amended != nil || slices.ContainsFunc(tokens, func(t token) bool { return spells(t.key, p.Name) }) {
		return tokens, nil
	}
	var bare []int
	for i, t := range tokens {
		if _, flagged := rs.flag(tokens[i : i+1]); t.key == "" && (flagged == 0 || len(bare) == 0 && p.Required) {
			bare = append(bare, i)
		}
	}
	if bare == nil {
		return tokens, nil
	}
	at := bare[len(bare)-1]
	words, last := tokens[bare[0]:at+1], tokens[at]
	switch lone := len(words) == 1; {
	case rs.isSubject(words) && !(lone && last.quoted && !slices.ContainsFunc(tokens, func(t token) bool { return t.key != "" })):
		return tokens, nil
	case last.quoted, lone && (p.Required || spells(last.text, rules.None)), rs.isSubject(words[:len(words)-1]):
		tokens = slices.Clone(tokens)
		tokens[at].key = string(p.Name)
		return tokens, nil
	case lone && len(tokens) > 1: // a misspelt name, beside a note for the GM
		return tokens, nil
	default:
		return nil, fault.Invalid(quotePassage, text.Excerpt(join(words), rules.MaxName))
	}
}

// isSubject reports whether the words name an item or a scene that the action takes by position.
func (rs *resolver) isSubject(words []token) bool {
	return len(words) > 0 && slices.ContainsFunc(rs.action.Params, func(p rules.Param) bool {
		switch {
		case !p.Operand:
			return false
		case p.Type == rules.SceneRef:
			return rs.names.st.SceneNamed(join(words)) != nil
		case p.Type == rules.ItemRef && rs.actor != nil:
			_, held := rs.actor.ItemNamed(join(words))
			return held
		default:
			return false
		}
	})
}
