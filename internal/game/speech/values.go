package speech

import (
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/dice"
	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

// value is a step that has read an argument's value.
type value struct {
	step
	// continues means that it adds to the list just read.
	continues bool
	// subjectLike is a sheet that stands where a subject would. Doer means that it is who does a verb to the subject.
	subjectLike, doer bool
	// asTool is an item or a sheet in the instrumental case.
	asTool bool
}

// values reads what an argument could be, from the end of its opening.
func (c clause) values(r reading, p rules.Param, o opening) []value {
	if p.Type == rules.Flag {
		return c.flags(r, p, o)
	}
	if o.end == len(c.words) || (o.sign != 0 && !p.Relative) {
		return nil
	}
	all := c.typedValues(r, p, o)
	if o.key {
		for _, s := range from(o.end, c.spell(rules.None, asWritten)) {
			all = append(all, value{step: step{r.with(p.Name, rules.Value{}), s.end}})
		}
	}
	for i := range all {
		all[i].continues = p.Many && r.last == p.Name && !all[i].subjectLike
	}
	return slices.DeleteFunc(all, func(v value) bool { return c.words[v.end-1].key })
}

func (c clause) typedValues(r reading, p rules.Param, o opening) []value {
	at, w := o.end, c.words[o.end]
	literal := func(v rules.Value) []value { return []value{{step: step{r.with(p.Name, v), at + 1}}} }
	switch p.Type {
	case rules.Number:
		return c.numbers(r, p, o)
	case rules.Period:
		return c.periods(r, p, at)
	case rules.SheetRef:
		return c.sheetValues(r, p, at, func(s *rules.Sheet) (rules.Value, bool) {
			return rules.IDValue(s.ID), len(p.Kinds) == 0 || slices.Contains(p.Kinds, s.Kind) || !c.forgiving
		})
	case rules.EntryRef:
		// A plain number after "from" is more likely a distance.
		if w.class == entryNumber || (w.class == unsigned && (o.equals || p.Operand || endsAt(at, c.say(entryWords, asNoun)))) {
			return literal(rules.EntryValue(rules.Seq(w.number)))
		}
		return c.sheetValues(r, p, at, func(other *rules.Sheet) (rules.Value, bool) {
			entry, open := openRollWith(r.subject, other)
			return entry, open || (other != r.subject && o.end > r.verb.at) // with none open, it can be suggested without
		})
	case rules.ItemRef:
		return slices.Concat(c.nameValues(r, p, at, c.items()), c.sheetValues(r, p, at, func(s *rules.Sheet) (rules.Value, bool) {
			return rules.ItemValue(rules.Item{Name: s.Name}), slices.Contains(p.Kinds, s.Kind)
		}))
	case rules.SceneRef:
		return c.nameValues(r, p, at, c.scenes())
	case rules.Choice:
		return c.nameValues(r, p, at, c.choices(r, p))
	case rules.Name:
		choices := c.choices(r, p)
		return slices.Concat(c.nameValues(r, p, at, choices), c.freeName(r, p, o, choices))
	case rules.Prose:
		if w.class == quoted {
			return literal(rules.TextValue(w.text))
		}
		return c.innerLine(r, p, at)
	case rules.Link:
		if w.class == link {
			return literal(rules.TextValue(w.text))
		}
	case rules.DiceTerms:
		if w.class != expression {
			return nil
		}
		_, slip := formula.ParseTyped(w.text)
		if terms, err := dice.Parse(w.text); err == nil && slip == nil {
			return literal(rules.TextValue(dice.Format(terms)))
		}
		return literal(rules.TextValue(w.text)) // the strict grammar says what is wrong with it
	}
	return nil
}

// openRollWith finds the one open roll between a sheet and another: "dodges Starscream" means his attack.
func openRollWith(s, other *rules.Sheet) (rules.Value, bool) {
	var entries []rules.Seq
	if s != nil {
		for _, m := range s.Marks {
			if m.Class == rules.OpenRoll && m.Other == other.ID && m.Owes != "" {
				entries = append(entries, m.ID.Entry)
			}
		}
	}
	if entries = slices.Compact(entries); len(entries) != 1 {
		return rules.Value{}, false
	}
	return rules.EntryValue(entries[0]), true
}

func (c clause) flags(r reading, p rules.Param, o opening) (all []value) {
	if !o.key || o.sign != 0 {
		return nil
	}
	if endsAt(o.end, c.keys(p)) && !o.equals {
		all = []value{{step: step{r.with(p.Name, rules.FlagValue(r.verb.Sign >= 0)), o.end}}}
	}
	for on, words := range map[bool]text.Text{true: yesWords, false: noWords} {
		for _, s := range from(o.end, c.say(words, asWritten)) {
			all = append(all, value{step: step{r.with(p.Name, rules.FlagValue(on)), s.end}})
		}
	}
	return all
}

func (c clause) sheetValues(r reading, p rules.Param, at int, valueOf func(*rules.Sheet) (rules.Value, bool)) (all []value) {
	mentions := c.sheets
	for _, s := range from(at, c.say(itself, asWritten)) {
		if s.form = genitive; r.subject != nil {
			mentions = append(slices.Clip(mentions), sheetMention{mention: mention{span: s}, sheet: r.subject})
		}
	}
	for _, m := range mentions {
		if m.at != at {
			continue
		}
		if v, fits := valueOf(m.sheet); fits && !c.isRequest(r, m) {
			m.doubtful = m.doubtful || c.mayOwnItem(p, m) || c.mayBeSubject(r, m) || c.isAddressed(r, p, m) || v.IsZero() ||
				(c.action.Subject == rules.Table && m.end <= r.verb.at && len(c.sheets) == 1) // "Наоми бой" is no battle of one
			// Before a third person's verb, an object says that the subject is somebody else than the speaker.
			early := m.end <= r.verb.at && c.action.Subject != rules.Table && (m.nominative() || (r.implied && r.verb.person == third))
			doer := early && m.nominative() && r.verb.Part == rules.DoneTo && r.verb.Param == p.Name
			named := r.naming(m.mention).with(p.Name, v)
			if v.IsZero() {
				named.rank += vagueRank
			}
			all = append(all, value{step: step{named, m.end}, subjectLike: early, doer: doer, asTool: m.form == instrumental})
		}
	}
	return all
}

func (c clause) nameValues(r reading, p rules.Param, at int, mentions []nameMention) (all []value) {
	for _, m := range mentions {
		if m.at != at {
			continue
		}
		if p.Type == rules.ItemRef {
			m.value = rules.ItemValue(rules.Item{Name: m.value.Text()})
		}
		named := r.naming(m.mention).with(p.Name, m.value)
		named.several = r.several || (p.Type != rules.Choice && c.isPlural(m))
		all = append(all, value{step: step{named, m.end}, asTool: m.form == instrumental})
	}
	return all
}

// choices finds the words that an argument lists, and the names that its action says it takes.
func (c clause) choices(r reading, p rules.Param) (all []nameMention) {
	for _, w := range p.Choices {
		for _, s := range c.spell(w, asNoun) {
			all = append(all, nameMention{mention{span: s}, rules.WordValue(w)})
		}
	}
	all = c.withSiblings(p, all)
	if p.Type == rules.Name && p.Choices != nil && r.subject != nil {
		all = append(all, c.names("traits of "+r.subject.Name, func() []string { return ownNames(r.subject, p) }, asNoun)...)
	}
	for _, source := range sourcesOf(c.action, p) {
		switch source {
		case rules.ConditionNames:
			all = append(all, c.conditions(r.subject)...)
		case rules.ItemNames:
			all = append(all, c.items()...)
		case rules.MemberNames:
			all = append(all, c.members()...)
		case rules.NewName, rules.AnyLine:
		}
	}
	return all
}

// ownNames are what a sheet adds to an argument's choices, such as a focus that its player made up.
func ownNames(s *rules.Sheet, p rules.Param) (all []string) {
	for _, v := range s.Traits {
		for _, name := range v.Texts() {
			if !slices.Contains(p.Choices, rules.Word(name)) && !startsDigit(name) {
				all = append(all, name)
			}
		}
	}
	slices.Sort(all)
	return all
}

// freeName takes a name that nothing lists. Without quotes or =, it could swallow any word, so it needs a capital and the action's leave.
func (c clause) freeName(r reading, p rules.Param, o opening, choices []nameMention) []value {
	w, end := c.words[o.end], o.end+1
	for end < len(c.words) && c.words[end].tied {
		end++
	}
	name := w.text
	if w.class != quoted {
		name = c.typed[w.from:c.words[end-1].to]
	}
	first, _ := utf8.DecodeRuneInString(name)
	isNew := c.takes(p, rules.NewName) && unicode.IsUpper(first) && o.end > 0 && c.known&span{at: o.end, end: end}.cover() == 0
	listed := slices.ContainsFunc(choices, func(m nameMention) bool { return m.at == o.end && m.slips == 0 && !m.partial })
	if listed || (w.class != quoted && !o.equals && !isNew) {
		return nil
	}
	r.doubtful = r.doubtful || (w.class != quoted && !o.equals && c.mayBeInflected(r, o.end))
	return []value{{step: step{r.with(p.Name, rules.TextValue(name)), end}}}
}

func (c clause) takes(p rules.Param, source rules.NameSource) bool {
	return slices.Contains(sourcesOf(c.action, p), source)
}

// innerLine takes any run of words. The longest wins, so that only the outer action's own arguments are left out of it.
func (c clause) innerLine(r reading, p rules.Param, at int) (all []value) {
	for end := at + 1; end <= len(c.words) && c.takes(p, rules.AnyLine); end++ {
		longest := r.with(p.Name, rules.TextValue(c.between(at, end)))
		longest.rank += len(c.words) - (end - at)
		all = append(all, value{step: step{longest, end}})
	}
	return all
}

// dice reads one face, or a forum's roll. They are kept as typed, for the strict grammar to read.
func (c clause) dice(r reading, p rules.Param, at int) []value {
	switch w := c.words[at]; w.class {
	case unsigned:
		return []value{{step: step{r.with(p.Name, rules.TextValue(strconv.FormatInt(w.number, 10))), at + 1}}}
	case forumDice:
		return []value{{step: step{r.with(p.Name, rules.TextValue(w.text)), at + 1}}}
	default:
		return nil
	}
}
