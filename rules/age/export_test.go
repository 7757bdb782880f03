package age

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

// CostOf spells out a stunt's cost.
func CostOf(name rules.Word, lang text.Lang) string {
	s, _ := stuntNamed(name)
	return s.cost.message().In(lang)
}
