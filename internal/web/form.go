package web

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/dice"
	"letopis/internal/line"
	"letopis/internal/ruling"
	"letopis/internal/view"
	"letopis/rules"
)

// A field's control is named argPrefix and its key. In a form that edits, wasPrefix carries what the
// page showed, so that a field left alone never undoes what somebody else has changed since.
const (
	argPrefix = "a."
	wasPrefix = "was."
	// mostChips is how many options are laid out to tap; more go into a list.
	mostChips = 16
)

type formPage struct {
	view.Form
	Main, More []control
	// Unfolded opens the further fields, because one of them is in use.
	Unfolded bool
	// Target is the entry that the action concerns.
	Target  *view.Entry
	Outlook outlook
}

// control is a field as the page draws it.
type control struct {
	view.Field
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

func widgetOf(f view.Field) widget {
	closed := f.Type == rules.Choice || f.Type == rules.SheetRef || f.Type == rules.SceneRef || f.Type == rules.ItemRef
	switch {
	case f.Type == rules.Flag && !f.Guessed:
		return checkbox
	case closed && (f.Many || (f.Main && len(f.Options) <= mostChips)):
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
func controlOf(f view.Field) control {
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

// readFormPage builds the form that a request names, holding the values that the request gives.
func (v *visit) readFormPage() (page formPage, err error) {
	if err := v.readForm(); err != nil {
		return page, err
	}
	sent := v.r.Form
	q := view.FormQuery{Line: sent.Get("line"), Actor: sent.Get("actor"), Action: sent.Get("action"), Kind: rules.Word(sent.Get("kind"))}
	if q.Entry, err = parseSeq(sent.Get("entry")); err != nil {
		return page, err
	}
	if page.Form, err = v.table.Form(v.ctx, q); err != nil {
		return page, err
	}
	for i := range page.Fields {
		f := &page.Fields[i]
		if key := string(f.Key); sent.Has("command") {
			f.Value, f.Was = valuesOf(*f, sent[argPrefix+key]), sent[wasPrefix+key]
		} else if sent.Has(argPrefix + key) {
			f.Value = valuesOf(*f, sent[argPrefix+key])
		}
		switch c := controlOf(*f); {
		case (c.Widget == chips || c.Widget == list) && c.Options == nil && f.Type != rules.Flag && !f.Required:
		case f.Main:
			page.Main = append(page.Main, c)
		default:
			page.More = append(page.More, c)
			page.Unfolded = page.Unfolded || (!slices.Equal(f.Value, f.Was) && f.Type != rules.EntryRef)
		}
	}
	if page.Entry != 0 {
		target, err := v.table.Entry(v.ctx, page.Entry)
		target.Offers, page.Target = nil, &target
		return page, err
	}
	return page, nil
}

func valuesOf(f view.Field, sent []string) (values []string) {
	for _, value := range sent {
		parts := []string{value}
		switch {
		case f.Key == rules.DiceParam.Name && dice.TagStart.MatchString(value): // its reason may hold spaces and commas
		case f.Many && f.Type == rules.Number:
			parts = strings.Fields(strings.ReplaceAll(value, ",", " "))
		case f.Many && widgetOf(f) == textbox:
			parts = strings.Split(value, ",")
		}
		for _, part := range parts {
			if part = strings.TrimSpace(part); part != "" {
				values = append(values, part)
			}
		}
	}
	return values
}

// changes are the arguments that differ from what the page showed. One that was emptied is none.
func (p formPage) changes() map[string][]string {
	args := map[string][]string{}
	for _, f := range p.Fields {
		if !slices.Equal(f.Value, f.Was) {
			args[string(f.Key)] = f.Value
		}
	}
	return args
}

// ready reports whether there is enough in the form to preview.
func (p formPage) ready() bool {
	if p.Edits {
		return len(p.changes()) > 0
	}
	return !slices.ContainsFunc(p.Fields, func(f view.Field) bool { return f.Required && f.Value == nil })
}

func (p formPage) line(sent url.Values) (line.Line, error) {
	args, entry := p.changes(), strconv.FormatInt(int64(p.Entry), 10)
	if p.Kind != "" {
		args[string(view.KindKey)] = []string{string(p.Kind)}
	}
	if p.Entry != 0 && p.Action != view.AmendAction {
		args[string(ruling.EntryParam().Name)] = []string{entry}
	}
	l, err := line.Compose(p.Actor, string(p.Action), args, strings.Join(strings.Fields(sent.Get("note")), " "))
	if p.Entry != 0 && p.Action == view.AmendAction { // its named arguments are all the amended action's
		l = l.WithOperand(entry)
	}
	return l, err
}

func showActions(v *visit) error {
	page := struct {
		Sheet       view.Sheet
		Own, Shared []view.Verb
	}{}
	verbs, err := v.table.Verbs(v.ctx, v.query("actor"))
	if err == nil && v.query("actor") != "" {
		page.Sheet, err = v.table.Sheet(v.ctx, v.query("actor"), view.Past{})
	}
	if err != nil {
		return err
	}
	for _, verb := range verbs {
		if verb.Own {
			page.Own = append(page.Own, verb)
		} else if !verb.OnEntry {
			page.Shared = append(page.Shared, verb)
		}
	}
	return v.render("actions", page)
}
