package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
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
	// Kept are values that the form has no field for now, such as those of another kind of sheet.
	Kept url.Values
	// Unfolded opens the further fields, because one of them is in use.
	Unfolded bool
	// Overtaken means that somebody else has changed a field that this form changes.
	Overtaken bool
	// Target is the entry that the action concerns.
	Target      *client.Entry
	FormPreview formPreview
	// Refusal is why the form was not recorded, in its own terms.
	Refusal string
}

// readFormPage builds the form that a request names, holding the values that the request gives.
func (req *request) readFormPage() (page formPage, err error) {
	if err := req.readForm(); err != nil {
		return page, err
	}
	sent := req.r.Form
	q := forms.FormQuery{
		Line: sent.Get("line"), Actor: sent.Get("actor"), Action: sent.Get("action"), Kind: rules.Word(cmp.Or(sent.Get("other-kind"), sent.Get("kind"))),
		Given: map[rules.Word][]string{}, Whole: sent.Has("command"), Final: sent.Get("do") == "record",
	}
	for name, values := range sent {
		if key, isArg := strings.CutPrefix(name, argPrefix); isArg {
			q.Given[rules.Word(key)] = values
		}
	}
	if q.Entry, err = parseSeq(sent.Get("entry")); err != nil {
		return page, err
	}
	if page.Form, err = req.campaign.Form(req.ctx, q); err != nil {
		return page, err
	}
	for i := range page.Fields {
		if f := &page.Fields[i]; q.Whole {
			now := f.Was
			f.Was = sent[wasPrefix+string(f.Key)]
			page.Overtaken = page.Overtaken || (!slices.Equal(f.Value, f.Was) && !slices.Equal(now, f.Was))
		}
	}
	page.layOut(q.Given)
	if page.Entry != 0 {
		target, err := req.campaign.Entry(req.ctx, page.Entry)
		target.Offers, page.Target = nil, &target
		return page, err
	}
	return page, nil
}

func (p *formPage) layOut(given map[rules.Word][]string) {
	for _, f := range p.Fields {
		if f.Main {
			p.Main = append(p.Main, controlOf(f))
			continue
		}
		p.More = append(p.More, controlOf(f))
		p.Unfolded = p.Unfolded || (!slices.Equal(f.Value, f.Was) && f.Type != rules.EntryRef && (f.Type != rules.SceneRef || f.Was != nil))
	}
	headSections(p.Main)
	headSections(p.More)
	p.Kept = url.Values{}
	for key, values := range given {
		if p.Kind != "" && strings.Join(values, "") != "" && !slices.ContainsFunc(p.Fields, func(f forms.Field) bool { return f.Key == key }) {
			p.Kept[argPrefix+string(key)] = values
		}
	}
}

// Argued reports that the form is somebody's own words, which go in its note.
func (p formPage) Argued() bool {
	return p.Action == forms.DisputeAction || p.Action == rules.Word(events.Commented)
}

// Explained reports a form whose note is optional, but wanted by whoever reads it.
func (p formPage) Explained() bool {
	return p.Proposed || p.Action == rules.Word(events.Declined) || p.Action == rules.Word(events.Proposed)
}

// lineOf makes the line that a form asks for. In an amendment, and in a dispute that proposes one, the fields are another action's.
func (req *request) lineOf(p formPage) (line.Line, error) {
	args, err := p.Args()
	if err != nil {
		return line.Line{}, err
	}
	entry := strconv.FormatInt(int64(p.Entry), 10)
	compose := func() (line.Line, error) {
		return line.Compose(p.Subject(), string(p.Action), args, strings.Join(strings.Fields(req.r.Form.Get("note")), " "))
	}
	switch {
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
