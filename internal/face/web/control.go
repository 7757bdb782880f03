package web

import (
	"fmt"
	"hash/fnv"
	"slices"

	"letopis/internal/view/forms"
	"letopis/rules"
)

// mostChips is how many options are laid out to tap; more go into a list.
const mostChips = 16

// control is a field as the page draws it.
type control struct {
	forms.Field
	Widget widget
	// Heading is set where a section starts, and Caption where a run of fields has the same help.
	Heading, Caption string
	// Note is that of the option chosen in a list, which has no room for it.
	Note string
	// offered are the options without those that the field's own value adds.
	offered []forms.Option
}

type widget string

const (
	checkbox widget = "checkbox"
	chips    widget = "chips"
	list     widget = "list"
	numeric  widget = "number"
	textbox  widget = "text"
	textarea widget = "area"
)

func widgetOf(f forms.Field) widget {
	switch {
	case f.Type == rules.Flag && !f.Guessed:
		return checkbox
	case f.Listed && (!f.Open || len(f.Options) > 0):
		// A whole sheet's or the house rules' chips would run to many screens.
		if f.Many || (f.Main && f.Section == "" && (len(f.Options) <= mostChips || choosesByNotes(f))) {
			return chips
		}
		return list
	case f.Type == rules.Flag:
		return list
	case f.Pasted, f.Type == rules.Prose && (f.Many || slices.Contains(rules.Passages, f.Key)):
		return textarea
	case f.Type == rules.Number && !f.Many && !f.OffersFormula():
		return numeric
	default:
		return textbox
	}
}

// choosesByNotes reports a choice still to be made by what each option costs and does, which a list would hide.
// Once it is made they shrink to a list, and leave the screen to the rest of the form.
func choosesByNotes(f forms.Field) bool {
	return f.Type == rules.Choice && f.Required && f.Value == nil && !slices.ContainsFunc(f.Options, func(o forms.Option) bool { return o.Note == "" })
}

// controlOf keeps a value that is no longer among the options. The chosen ones of a list come
// first, in their own order, which for slots and for repairs is part of the choice.
func controlOf(f forms.Field) control {
	c := control{Field: f, Widget: widgetOf(f), offered: f.Options}
	if f.Type == rules.Flag || (c.Widget != chips && c.Widget != list) {
		return c
	}
	var first []forms.Option
	// The option that the field has by default would be there twice.
	rest := slices.DeleteFunc(slices.Clone(f.Options), func(o forms.Option) bool {
		return !f.Many && !f.Required && o.Label == f.Default && !slices.Contains(f.Value, o.Value)
	})
	for _, value := range f.Value {
		switch o, offered := f.Option(value); {
		case !offered:
			first = append(first, f.Held[slices.IndexFunc(f.Held, func(o forms.Option) bool { return o.Value == value })])
		case f.Many:
			first, rest = append(first, o), slices.DeleteFunc(rest, func(o forms.Option) bool { return o.Value == value })
		case c.Widget == list:
			c.Note = o.Note
		}
	}
	c.Options = append(first, rest...)
	return c
}

// Shape differs when the control has to be drawn anew. What it holds is no part of that, so typing in it never replaces it.
func (c control) Shape() string {
	sum := fnv.New64a()
	fmt.Fprintln(sum, c.Widget, c.Label, c.Help, c.Default, c.Required, c.Main, c.Was)
	for _, o := range c.offered {
		fmt.Fprintln(sum, o.Value, o.Label, o.Note)
	}
	return fmt.Sprintf("%x", sum.Sum64())
}

// leastRun is how many fields in a row must have the same help for it to be said once.
const leastRun = 3

func headSections(controls []control) {
	for start, end := 0, 0; start < len(controls); start = end {
		first := &controls[start]
		if start == 0 || controls[start-1].Section != first.Section {
			first.Heading = first.Section
		}
		for end < len(controls) && controls[end].Help == first.Help && controls[end].Section == first.Section {
			end++
		}
		if end-start >= leastRun {
			first.Caption = first.Help
			for i := range controls[start:end] {
				controls[start+i].Help = ""
			}
		}
	}
}
