package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

const named = `([\pL\pM\pN_.]+(?:-[\pL\pM\pN_]+)*)`

// The forms of an effect that is one line.
var (
	changeForm  = regexp.MustCompile(`(?s)^\s*` + named + `\s*([-+−–—]?)=(.*)$`)
	letForm     = regexp.MustCompile(`(?is)^\s*(?:let|пусть)\s+` + named + `\s*=(.*)$`)
	noteForm    = regexp.MustCompile(`(?is)^\s*(?:note|заметка)\s+(\S.*)$`)
	markingForm = regexp.MustCompile(`(?is)^\s*(?:condition|состояние|(clear|снять))\s+(\S+)\s+(.+?)(?:\s+(?:rounds|раунды|раундов)\s*=(.*))?\s*$`)
	gapForm     = regexp.MustCompile(`\{[^{}]*\}`)

	// swappedSign starts what follows "=" where += or -= was likely meant. Only "= -1" plainly sets a negative number.
	swappedSign = regexp.MustCompile(`^(\s*\+|[-−–]|\s+[-−–]\s)`)
	spokenIf    = regexp.MustCompile(`(?i)^(if|если)[\s(]`)
)

var signs = map[string]int64{"+": 1, "-": -1, "−": -1, "–": -1, "—": -1}

// maxGaps is as many as a phrase can number.
const maxGaps = 9

var (
	notAnEffect = text.Say(`this is no effect; write one such as "hp -= 2", "condition target poisoned", "clear self poisoned", "let harm = 1d6", "note TEXT", or "if: TEST" with "then:" under it`,
		"это не похоже на эффект; пишите так: «здоровье -= 2», «состояние цель отравлен», «снять сам отравлен», «пусть урон = 1к6», «заметка ТЕКСТ» или «if: УСЛОВИЕ», а под ним «then:»")
	ifOnLines = text.Say(`write "- if: TEST", on the next line "then:" right under "if", and under that the effects, each after "- "`,
		"пишите «- if: УСЛОВИЕ», на следующей строке, ровно под «if», — «then:», а ниже эффекты, каждый после «- »")
	meantToAdd = text.Say(`to add, write "{1} += …", with the plus first; to set the number, leave the plus out`,
		"чтобы прибавить, пишите «{1} += …», плюс впереди; чтобы задать число, уберите плюс")
	meantToTake = text.Say(`to take away, write "{1} -= …", with the minus first; to set a negative number, space it as in "{1} = -1"`,
		"чтобы отнять, пишите «{1} -= …», минус впереди; чтобы задать отрицательное число, ставьте пробелы так: «{1} = -1»")
	notAField = text.Say(`"{1}" is worked out and cannot be changed; change a field that it depends on, or set a condition that modifies it`,
		"«{1}» вычисляется, и менять его нельзя; измените поле, от которого оно зависит, или наложите состояние с модификатором")
	followsByItself = text.Say(`"{1}" follows from the sheet's numbers, and cannot be set or cleared; change those numbers`,
		"состояние «{1}» следует из чисел анкеты, его нельзя наложить или снять; измените эти числа")
	noteCut          = text.Say("this note has a colon; put the whole line, with the word note, in quotes", `в этой заметке есть двоеточие; возьмите всю строку вместе со словом «заметка» в прямые кавычки "…"`)
	clearHasNoRounds = text.Say("clear takes no rounds; remove them", "при снятии состояния раунды не указывают; уберите их")
	manyGaps         = text.Say("a note has at most {1} gaps in braces; split it in two", "в заметке может быть не больше {1} вставок в фигурных скобках; разделите её на две")
)

// effects reads a list of them. The amounts that it names are in sight only in the rest of it.
func (o *openAction) effects(n *node) (all []Effect) {
	outer := o.amounts
	for _, one := range n.list() {
		if o.effectCount++; o.effectCount > maxParts {
			o.Add(one.At, tooMany, maxParts)
			break
		}
		all = append(all, o.effect(one))
	}
	o.amounts = slices.Clip(outer)
	return all
}

func (o *openAction) effect(n *node) Effect {
	if n.isScalar() {
		if at, found := o.lostDash(n); found {
			o.Add(at, needsDash)
			return nil
		}
		return o.effectLine(n)
	}
	if len(n.pairs) > 0 && spokenIf.MatchString(n.pairs[0].key.text) {
		o.Add(n.At, ifOnLines)
		return nil
	}
	if len(n.pairs) == 1 && noteForm.MatchString(n.pairs[0].key.text) { // YAML has cut the note at a colon
		if !n.pairs[0].value.isScalar() {
			o.Add(n.At, noteCut)
			return nil
		}
		return o.effectLine(&node{At: n.At, shape: n.pairs[0].key.shape, text: n.pairs[0].key.text + ": " + n.pairs[0].value.text})
	}
	before := len(o.problems)
	switch s := o.reader.section(n, "if", "then", "else", "note"); {
	case !s["note"].isBlank() && len(s) == 1:
		if both := o.prose(s["note"]); both.en != nil {
			return o.note(whole(both.en), whole(both.ru))
		}
	case s["if"] != nil && s["note"] == nil:
		b := &Branch{If: o.formula(s["if"])}
		o.link(b.If)
		b.Then, b.Else = o.effects(s["then"]), o.effects(s["else"])
		return b
	}
	if len(o.problems) == before {
		o.Add(n.At, notAnEffect)
	}
	return nil
}

// lostDash finds an effect that is not marked as an item of its list. YAML joins such a line to the one
// before, where it might even pass for the rest of a note or a formula.
func (r *reader) lostDash(n *node) (Place, bool) {
	if oddDash.MatchString(n.text) {
		return n.At, true
	}
	rest, open := n.text, 0
	for i, from := n.At.Line-1, n.At.Column-1; n.plain && rest != "" && i < len(r.lines); i, from = i+1, 0 {
		line := string(r.lines[i][min(from, len(r.lines[i])):])
		part, _, _ := strings.Cut(strings.TrimSpace(line), " #")
		if i >= n.At.Line && open == 0 && isEffect(strings.TrimLeft(part, "-–—−• ")) {
			return Place{i + 1, 1 + indentOf(line)}, true
		}
		after, joined := strings.CutPrefix(rest, strings.TrimSpace(part))
		if !joined {
			break
		}
		rest, open = strings.TrimSpace(after), open+strings.Count(part, "(")-strings.Count(part, ")")
	}
	return Place{}, false
}

func isEffect(line string) bool {
	return slices.ContainsFunc([]*regexp.Regexp{changeForm, letForm, noteForm, markingForm}, func(form *regexp.Regexp) bool { return form.MatchString(line) })
}

func (o *openAction) effectLine(n *node) Effect {
	match := func(form *regexp.Regexp) (parts []span) {
		for at := range slices.Chunk(form.FindStringSubmatchIndex(n.text), 2) {
			parts = append(parts, whole(n).cut(max(at[0], 0), max(at[1], 0)))
		}
		return parts
	}
	if n.inBraces && strings.Count(n.text, "(") != strings.Count(n.text, ")") {
		o.Add(n.At, cutAtComma)
		return nil
	}
	if m := match(changeForm); m != nil {
		c := &Change{Target: o.changed(m[1]), Sign: signs[m[2].text], Amount: o.formulaIn(m[3])}
		switch sign := swappedSign.FindString(m[3].text); {
		case c.Sign != 0 || sign == "":
		case strings.HasSuffix(sign, "+"):
			o.Add(o.place(m[2], 0), meantToAdd, quoted(m[1].text))
		default:
			o.Add(o.place(m[2], 0), meantToTake, quoted(m[1].text))
		}
		o.link(c.Amount)
		return c
	}
	if m := match(letForm); m != nil {
		let := &Let{ID: o.name(&node{At: o.place(m[1], 0), shape: n.shape, text: m[1].text}).ID, Slot: o.action.Amounts, Amount: o.formulaIn(m[2])}
		o.link(let.Amount)
		o.amounts, o.action.Amounts = append(o.amounts, let), let.Slot+1
		return let
	}
	if m := match(noteForm); m != nil {
		o.prose(n)
		return o.note(m[1], m[1])
	}
	if m := match(markingForm); m != nil {
		return o.marking(m[1].text != "", m[2], m[3], m[4])
	}
	if spokenIf.MatchString(n.text) {
		o.Add(n.At, ifOnLines)
	} else {
		o.Add(n.At, notAnEffect)
	}
	return nil
}

// changed links what an effect changes.
func (s *scope) changed(target span) Link {
	at := func() Place { return s.place(target, 0) }
	owner, typed, dotted := strings.Cut(target.text, ".")
	if !dotted {
		owner, typed = "", target.text
	}
	var l Link
	who, arg := s.argument(target.text)
	links := []Link{}
	if arg != nil && arg.Type == OneOf {
		l = Link{To: ToArgument, Who: who}
		for _, option := range arg.Options {
			links = append(links, Link{To: ToKey, Who: arg.Of, Key: option.Key})
		}
	} else {
		l = s.key(owner, typed, at)
		links = append(links, l)
	}
	for _, one := range links {
		if !s.afford(s.breadth()) {
			break
		}
		keys := s.keysOf(one)
		fields := slices.DeleteFunc(slices.Clone(keys), func(k *Key) bool { return !k.IsField() })
		// The actor may be of any of the action's kinds. Another sheet that lacks the field is refused in play.
		if len(fields) < len(keys) && (one.Who == Actor || len(fields) == 0 || (keys[0].Index >= 0 && fields[0].Index < 0)) {
			s.Add(at(), notAField, string(one.Key.ID))
		}
	}
	s.need(l, true)
	return l
}

func (o *openAction) marking(clears bool, who, name, rounds span) Effect {
	m := &Marking{Clear: clears, Who: o.sheet(who.text, func() Place { return o.place(who, 0) })}
	at := func() Place { return o.place(name, 0) }
	m.ID, m.Condition = o.condition(strings.Trim(name.text, `"'«»`), at)
	imposable := func(k *Kind) bool { return k.Base != nil && slices.Contains(k.Base.Conditions, m.ID) }
	if (m.Condition != nil && m.Condition.When != nil) || (m.Condition == nil && m.ID != rules.Away && !slices.ContainsFunc(o.game.Kinds, imposable)) {
		o.Add(at(), followsByItself, string(m.ID))
	}
	if rounds.from > 0 && clears {
		o.Add(o.place(rounds, 0), clearHasNoRounds)
	} else if rounds.from > 0 {
		m.Rounds = o.formulaIn(rounds)
		o.link(m.Rounds)
	}
	return m
}

// note numbers the gaps of both languages together.
func (o *openAction) note(en, ru span) Effect {
	note, numbers := &Note{}, map[string]int{}
	phrase := func(s span) string {
		var out strings.Builder
		done := 0
		for _, at := range gapForm.FindAllStringIndex(s.text, -1) {
			inside := s.cut(at[0]+1, at[1]-1)
			if numbers[inside.text] == 0 {
				note.Gaps = append(note.Gaps, o.gap(inside))
				numbers[inside.text] = len(note.Gaps)
			}
			out.WriteString(s.text[done:at[0]] + "{" + strconv.Itoa(numbers[inside.text]) + "}")
			done = at[1]
		}
		return text.Tidy(out.String() + s.text[done:])
	}
	if note.Phrase = text.T(phrase(en), phrase(ru)); len(note.Gaps) > maxGaps {
		o.Add(en.At, manyGaps, maxGaps)
	}
	return note
}

func (o *openAction) gap(s span) Gap {
	who, arg := o.argument(s.text)
	if (arg != nil && arg.Type != Number && arg.Type != Flag) || formula.IsSelf(s.text) || text.Fold(s.text) == "actor" {
		return Gap{Who: who}
	}
	e := o.diceless(o.formulaIn(s))
	o.link(e)
	return Gap{Formula: e}
}
