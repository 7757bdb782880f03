package forms

import (
	"slices"
	"strconv"
)

// OffersFormula reports a number that is typed as text, so that it can be a formula. The many fields
// of a whole sheet keep a phone's number pad, unless they hold a formula already.
func (f Field) OffersFormula() bool {
	p := f.param
	isText := func(value string) bool { _, err := strconv.ParseInt(value, 10, 64); return err != nil }
	return p != nil && p.TakesFormula() && (p.Operand || p.Rolled || isChange(f.Key) || slices.ContainsFunc(f.Value, isText))
}
