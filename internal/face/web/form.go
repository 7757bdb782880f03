package web

import (
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/internal/view/forms"
	"letopis/rules"
)

// A field's control is named argPrefix and its key. In a form that edits, wasPrefix carries what the
// page showed, so that a field left alone never undoes what somebody else has changed since.
const (
	argPrefix = "a."
	wasPrefix = "was."
)

type formPage struct {
	forms.Form
	Main, More []control
	// Unfolded opens the further fields, because one of them is in use.
	Unfolded bool
	// Overtaken means that somebody else has changed a field that this form changes.
	Overtaken bool
	// Target is the entry that the action concerns.
	Target      *client.Entry
	FormPreview formPreview
}

// readFormPage builds the form that a request names, holding the values that the request gives.
func (req *request) readFormPage() (page formPage, err error) {
	if err := req.readForm(); err != nil {
		return page, err
	}
	sent := req.r.Form
	q := forms.FormQuery{Line: sent.Get("line"), Actor: sent.Get("actor"), Action: sent.Get("action"), Kind: rules.Word(sent.Get("kind"))}
	if q.Entry, err = parseSeq(sent.Get("entry")); err != nil {
		return page, err
	}
	if page.Form, err = req.campaign.Form(req.ctx, q); err != nil {
		return page, err
	}
	for i := range page.Fields {
		f := &page.Fields[i]
		if key := string(f.Key); sent.Has("command") {
			now := f.Was
			f.Value, f.Was = valuesOf(*f, sent[argPrefix+key]), sent[wasPrefix+key]
			page.Overtaken = page.Overtaken || (!slices.Equal(f.Value, f.Was) && !slices.Equal(now, f.Was))
		} else if sent.Has(argPrefix + key) {
			f.Value = valuesOf(*f, sent[argPrefix+key])
		}
		switch c := controlOf(*f); {
		case (c.Widget == chips || c.Widget == list) && len(c.Options) == 0 && f.Type != rules.Flag && !f.Required:
		case f.Main:
			page.Main = append(page.Main, c)
		default:
			page.More = append(page.More, c)
			page.Unfolded = page.Unfolded || (!slices.Equal(f.Value, f.Was) && f.Type != rules.EntryRef && (f.Type != rules.SceneRef || f.Was != nil))
		}
	}
	if page.Entry != 0 {
		target, err := req.campaign.Entry(req.ctx, page.Entry)
		target.Offers, page.Target = nil, &target
		return page, err
	}
	return page, nil
}

func valuesOf(f forms.Field, sent []string) (values []string) {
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
		if f.Type == rules.ItemRef && slices.Equal(f.Value, []string{string(rules.None)}) { // no item can have that name
			args[string(f.Key)] = nil
		}
	}
	return args
}

// Argued reports that the form is somebody's own words, which go in its note.
func (p formPage) Argued() bool {
	return p.Action == forms.DisputeAction || p.Action == rules.Word(events.Commented)
}

// ready reports whether there is anything in the form to preview.
func (p formPage) ready() bool {
	if p.Argued() || (p.Edits && len(p.changes()) == 0) {
		return false
	}
	return !slices.ContainsFunc(p.Fields, func(f forms.Field) bool { return f.Required && f.Value == nil })
}

// lineOf makes the line that a form asks for. In an amendment, and in a dispute that proposes one, the fields are another action's.
func (req *request) lineOf(p formPage) (line.Line, error) {
	args, entry := p.changes(), strconv.FormatInt(int64(p.Entry), 10)
	compose := func() (line.Line, error) {
		return line.Compose(p.Actor, string(p.Action), args, strings.Join(strings.Fields(req.r.Form.Get("note")), " "))
	}
	switch {
	case p.Kind != "":
		args[string(forms.KindKey)] = []string{string(p.Kind)}
	case p.Action == forms.AmendAction && p.Edits:
		l, err := compose()
		return l.WithOperand(entry), err
	case p.Action == forms.DisputeAction && p.Edits && len(args) > 0:
		changes, err := compose()
		if err != nil {
			return changes, err
		}
		proposal, err := req.campaign.Proposal(req.ctx, p.Entry, changes)
		if err != nil {
			return changes, err
		}
		args = map[string][]string{"proposal": {proposal}}
	}
	if p.Entry != 0 {
		args[string(ruling.EntryParam().Name)] = []string{entry}
	}
	return compose()
}
