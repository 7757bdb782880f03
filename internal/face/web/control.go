package web

import (
	"slices"

	"letopis/internal/view"
	"letopis/internal/view/forms"
	"letopis/rules"
)

// mostChips is how many options are laid out to tap; more go into a list.
const mostChips = 16

// control is a field as the page draws it.
type control struct {
	forms.Field
	Widget widget
}

type widget string

const (
	checkbox widget = "checkbox"
	chips    widget = "chips"
	list     widget = "list"
	numeric  widget = "number"
	textbox  widget = "text"
)

func widgetOf(f forms.Field) widget {
	closed := f.Type == rules.Choice || f.Type == rules.SheetRef || f.Type == rules.SceneRef || f.Type == rules.ItemRef
	switch {
	case f.Type == rules.Flag && !f.Guessed:
		return checkbox
	case closed && (f.Many || (f.Central && len(f.Options) <= mostChips)):
		return chips
	case closed, f.Type == rules.Flag:
		return list
	case f.Type == rules.Number && !f.Many:
		return numeric
	default:
		return textbox
	}
}

// controlOf keeps a value that is no longer among the options. The chosen ones of a list come
// first, in their own order, which for slots and for repairs is part of the choice.
func controlOf(f forms.Field) control {
	c := control{f, widgetOf(f)}
	if f.Type == rules.Flag || (c.Widget != chips && c.Widget != list) {
		return c
	}
	var first []view.Option
	rest := slices.Clone(f.Options)
	for _, value := range f.Value {
		switch i := slices.IndexFunc(f.Options, func(o view.Option) bool { return o.Value == value }); {
		case i < 0:
			first = append(first, view.Option{Value: value, Label: value})
		case f.Many:
			first, rest = append(first, f.Options[i]), slices.DeleteFunc(rest, func(o view.Option) bool { return o.Value == value })
		}
	}
	c.Options = append(first, rest...)
	return c
}
