package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// The arguments of item that a post's item may need.
const (
	newParam    rules.Word = "new"
	roundsParam rules.Word = "rounds"
	perRound    rules.Word = "per-round"
)

var (
	itemForm = regexp.MustCompile(`^(.+?) ×(\d+)(?: \((.*?)\))?(?:; |$)`)
	lasts    = regexp.MustCompile(`(?:^|, )(?:(\d+) rounds? left, this one included|ещё (\d+) раунд\pL*, считая этот|until this round ends|до конца раунда)$`)
	modifies = regexp.MustCompile(`^(\D*[^:\d]) ([+-]\d+)( a round| за раунд)?$`)
)

// takeItems gives a sheet the items of "Laser ×2 (Price: 100, Agility +1); Rope ×1".
func (p *planner) takeItems(owner rules.ID, list cell) {
	for list.value != "" && p.goesOn() {
		found := itemForm.FindStringSubmatch(list.value)
		if found == nil || len(p.Steps) == rules.MaxSteps {
			p.leaveOut(list)
			return
		}
		list.value = list.value[len(found[0]):]
		if err := p.step(list.place, p.itemIntent(p.After.Sheet(owner), list.place, found[1], found[2], found[3])); err != nil {
			p.note(list.says(leftOutFor, text.Excerpt(found[1], longestLeftOut), fault.From(err).Message))
		}
	}
}

func (p *planner) itemIntent(owner *rules.Sheet, at place, name, qty, about string) rules.Intent {
	in := rules.Intent{Action: rules.ItemSource, Actor: owner.ID, Kind: owner.Kind, Args: rules.Values{nameParam: rules.TextValue(name)}}
	kind := p.registry.Kind(owner.Kind)
	params := p.registry.Action(in.Action, in.Kind).AllParams(p.registry, p.After, in)
	for _, c := range each(p, append(itemCells(about), cell{key: string(rules.Qty), value: qty})) {
		c.place = at
		p.fillOrLeave(in, params, c, name+" · "+c.key+": "+c.value)
		// Two games share some Russian labels, and a post does not say whose an item has for another kind of sheet.
		if key, _ := params.SpeltIn(p.vocabulary, c.key); key.Of != nil && !text.Same(c.key, string(key.Name)) && !slices.Contains(key.Of, kind) {
			p.note(at.says(readAs, name, c.key, key.Qualified(text.Russian)))
		}
	}
	if _, held := owner.ItemNamed(name); held {
		return in
	}
	// The post tells all of the item, so nothing may come from a namesake or a default.
	if _, defined := p.After.Definition(rules.ItemSource, name); defined {
		in.Args[newParam] = rules.FlagValue(true)
	}
	for _, field := range kind.ItemFields {
		if !field.Default.IsZero() && !in.Args.Has(field.Name) {
			in.Args[field.Name] = rules.Value{}
		}
	}
	return in
}

// itemCells reads what an item's brackets say: its traits, its modifiers and how long it lasts.
func itemCells(about string) (cells []cell) {
	if found := lasts.FindStringSubmatch(about); found != nil {
		about, cells = strings.TrimSuffix(about, found[0]), []cell{{key: string(roundsParam), value: cmp.Or(found[1], found[2], "1")}}
	}
	for part := range strings.SplitSeq(about, ", ") {
		key, value, isTrait := strings.Cut(part, ": ")
		if last := strings.LastIndex(part, ": "); isTrait && text.SpeltAs(key)(rules.OnUse) { // "On use: Health: 20"
			key, value = part[:last], part[last+len(": "):]
		}
		switch found := modifies.FindStringSubmatch(part); {
		case part == "":
		case found != nil && found[3] != "":
			cells = append(cells, cell{key: string(perRound) + "." + found[1], value: found[2]})
		case found != nil:
			cells = append(cells, cell{key: found[1], value: found[2]})
		case isTrait || cells == nil:
			cells = append(cells, cell{key: key, value: value})
		default: // the rest of a list
			cells[len(cells)-1].value += ", " + part
		}
	}
	return cells
}
