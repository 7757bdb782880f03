package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	figureForm = regexp.MustCompile(`^(.+) (-?\d{1,18})(?:/(\d{1,18}))?$`)
	// conditionForm is a condition with what its brackets say, which may hold the separator too.
	conditionForm = regexp.MustCompile(`(.+?)(?: \(.*?\))?(?:; |$)`)

	noNumbers = text.Say("this post has no numbers, as when the sheet is secret; a GM's own post has them",
		"в этом посте нет чисел, как бывает у тайной анкеты; они есть в посте для мастера")
	otherFigure = text.Say("{1} is {2} in the post and {3} on the new sheet, since something that changed it is left out",
		"{1}: в посте {2}, а в новой анкете {3}, так как пропущено то, что меняло это число")
	leftOutFor = text.Say("left out: {1} ({2})", "пропущено: {1} ({2})")
)

// figure is a number of a post. Its keys are the ways to read its label, the likeliest first.
type figure struct {
	cell
	keys         []string
	top, written string
}

// postParts are a post's lines, by what they hold.
type postParts struct {
	figures, stored           []figure
	traits, conditions, items []cell
}

func (p *planner) partsOf(s post) (parts postParts) {
	for _, line := range each(p, s.lines) {
		label, list, _ := strings.Cut(line.value, ": ")
		is := func(l text.Text) bool { return label == l.EN || label == l.RU }
		switch listed := (cell{place: line.place, value: list}); {
		case is(TraitsLabel):
			for trait := range strings.SplitSeq(list, "; ") {
				listed.key, listed.value, _ = strings.Cut(trait, ": ")
				parts.traits = append(parts.traits, listed)
			}
		case is(ConditionsLabel):
			parts.conditions = append(parts.conditions, listed)
		case is(ItemsLabel):
			parts.items = append(parts.items, listed)
		case is(StoredLabel):
			parts.stored = append(parts.stored, figuresOf("", listed)...)
		case figuresOf(label, listed) != nil:
			parts.figures = append(parts.figures, figuresOf(label, listed)...)
		default:
			p.leaveOut(line)
		}
	}
	return parts
}

// figuresOf reads "Left arm 5/8 · Right arm 8/8". Under a group, a label may leave out what it shares with the one before.
func figuresOf(group string, list cell) (figures []figure) {
	family := group
	for written := range strings.SplitSeq(list.value, " · ") {
		found := figureForm.FindStringSubmatch(written)
		if found == nil {
			return nil
		}
		f := figure{cell: cell{place: list.place, key: found[1], value: found[2]}, keys: []string{compound.Replace(found[1])}, top: found[3], written: written}
		if own, _, ok := strings.Cut(found[1], ": "); ok && group != "" {
			family = own
		} else if family != "" {
			f.keys = slices.Insert(f.keys, 0, family+"."+f.keys[0])
		}
		figures = append(figures, f)
	}
	return figures
}

func (p *planner) keyOf(f figure, keys []rules.Word) rules.Word {
	for _, key := range f.keys {
		if found, ok := p.vocabulary.Find(keys, key); ok {
			return found
		}
	}
	return ""
}

// takePost makes the sheet of a post with its items, and notes whatever the new sheet lacks.
func (p *planner) takePost(s post) error {
	parts, name := p.partsOf(s), cmp.Or(p.options.Name, s.name)
	if parts.figures == nil && strings.Join(s.notation, "") == "" {
		return fault.Invalid(noNumbers)
	}
	kept := extras{description: s.description, counters: p.countersOf(s.kind, parts)}
	if p.options.Keep {
		kept.player = cell{place: s.heading, value: s.player}
	} else if s.player != "" {
		p.leaveOut(cell{place: s.heading, value: s.player})
	}
	in := rules.Intent{Action: addAction, Args: rules.Values{kindParam: rules.WordValue(s.kind.Name), nameParam: rules.TextValue(name)}}
	numbers := s.kind.Fields
	if s.kind.Paste != nil {
		money, _ := numbers.Find(rules.Money) // the one number that no rulebook's notation has
		numbers = rules.Params{money}
		if err := p.fill(in, rules.NotationParam, cell{value: strings.Join(s.notation, "\n")}); err != nil {
			return err
		}
	}
	p.fillNumbers(in, numbers, parts)
	for _, trait := range each(p, parts.traits) {
		p.fillOrLeave(in, s.kind.Fields, trait, trait.key+": "+trait.value)
	}
	if err := p.step(s.heading, in); err != nil {
		return err
	}
	p.finishSheet(s.heading, kept)
	for _, list := range parts.items {
		p.takeItems(p.After.SheetNamed(name).ID, list)
	}
	p.compare(p.registry.Read(p.After, p.After.SheetNamed(name)), parts)
	return nil
}

// fillNumbers prefers the base values, since a figure includes its modifiers.
func (p *planner) fillNumbers(in rules.Intent, fields rules.Params, parts postParts) {
	numbers := slices.DeleteFunc(slices.Clone(fields), func(f rules.Param) bool { return f.Type != rules.Number })
	set := func(key rules.Word, f figure, value string) {
		if _, isField := numbers.Find(key); isField && !in.Args.Has(key) {
			p.fillOrLeave(in, numbers, cell{place: f.place, key: string(key), value: value}, f.written)
		}
	}
	for _, f := range each(p, slices.Concat(parts.stored, parts.figures)) {
		key := p.keyOf(f, numbers.Names())
		set(key, f, f.value)
		if top, ok := TopOf(numbers, key); ok && f.top != "" && !isImplied(top, f.top) {
			whole, _ := key.Cut() // a segment's top is the whole structure, unless it has its own
			if set(whole, f, f.top); whole == key || strconv.FormatInt(in.Args[whole].Number(), 10) != f.top {
				set(top.Name, f, f.top)
			}
		}
	}
}

// fillOrLeave makes a note of a value that the new sheet cannot take, such as a machine that is not in this campaign.
func (p *planner) fillOrLeave(in rules.Intent, params rules.Params, c cell, written string) {
	param, known := params.SpeltIn(p.vocabulary, compound.Replace(c.key))
	if !known {
		p.leaveOut(cell{place: c.place, value: written})
	} else if err := p.fill(in, param, c); err != nil {
		p.note(c.says(leftOutFor, text.Excerpt(written, longestLeftOut), fault.From(err).Message))
	}
}

// compare notes each figure and condition of a post that the new sheet does not show.
func (p *planner) compare(reading rules.Reading, parts postParts) {
	var keys, conditions []rules.Word
	for _, f := range reading.Figures {
		keys = append(keys, f.Key)
	}
	for _, f := range each(p, parts.figures) {
		key := p.keyOf(f, keys)
		if now, shown := reading.Figure(key); !shown {
			p.leaveOut(cell{place: f.place, value: f.written})
		} else if strconv.FormatInt(now.Value, 10) != f.value {
			p.note(f.says(otherFigure, text.Excerpt(f.key, 40), f.value, now.Value))
		}
	}
	for _, m := range reading.Conditions {
		conditions = append(conditions, m.Kind)
	}
	for _, list := range parts.conditions {
		for _, found := range each(p, conditionForm.FindAllStringSubmatch(list.value, -1)) {
			if _, has := p.vocabulary.Find(conditions, compound.Replace(found[1])); !has {
				p.leaveOut(cell{place: list.place, value: strings.TrimSuffix(found[0], "; ")})
			}
		}
	}
}
