package table

import (
	"maps"

	"letopis/internal/base/fault"
	"letopis/rules"
)

var noNotation = words.Phrase("no-notation",
	"a sheet of kind {1} has no notation; give its fields as key=value", "у анкет вида «{1}» нет нотации; укажите поля как ключ=значение").
	InForms("a sheet of kind {1} has no notation; fill in its fields", "у анкет вида «{1}» нет нотации; заполните поля")

// readNotation returns the fields of a new sheet: the line's own, over any that it pastes.
func readNotation(d *rules.Decision, kind *rules.Kind) (rules.Pasted, error) {
	written := d.Arg(rules.NotationParam.Name)
	switch {
	case written.IsZero():
		return rules.Pasted{Fields: d.Intent().Args}, nil
	case kind.Paste == nil:
		return rules.Pasted{}, fault.Invalid(noNotation, kind.Name)
	}
	pasted, err := kind.Paste(written.Text())
	if err == nil {
		maps.Copy(pasted.Fields, d.Intent().Args)
	}
	return pasted, err
}

// completePasted holds pasted items to the limits of those that item makes.
func completePasted(d *rules.Decision, s *rules.Sheet, pasted rules.Pasted) error {
	if pasted.Complete == nil {
		return nil
	}
	if err := pasted.Complete(d, s); err != nil {
		return err
	}
	if len(s.Items) > rules.MaxItems {
		return fault.Refused(tooManyItems, s, rules.MaxItems)
	}
	for _, item := range s.Items {
		if err := checkName(item.Name); err != nil {
			return err
		}
	}
	return nil
}
