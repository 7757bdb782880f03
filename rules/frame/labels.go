package frame

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	saidTwice  = words.Phrase("said-twice", "the notation gives {1} two different values", "в нотации для «{1}» указаны два разных значения")
	outOfRange = words.Phrase("out-of-range", "in the notation, {1} must be from {2} to {3}, not {4}", "в нотации значение «{1}» должно быть от {2} до {3}, а не {4}")

	frameLabels = slices.Concat(places, defences, []rules.Word{capacity, dissipation, heat})
	cardDetails = append(slices.Clone(details), detail{number: rules.Param{Name: rules.Qty, Min: 1, Max: rules.MaxNumber}})

	twoWords = regexp.MustCompile(`^\pL+[ -]\pL+`)
	oneWord  = regexp.MustCompile(`^\pL+`)
	colon    = regexp.MustCompile(`^[:=]`)
	// A | may stand between the cells of a table.
	separator = regexp.MustCompile(`^(?:[:=]|[-–—]|\|)?`)
	quantity  = regexp.MustCompile(`^[(\[]?(\d+)(?: ?/ ?(\d+))?[)\]]?`)
	// A number is no label's value if it begins a slot's line, or goes on as 2d6, 1.5 or 50%.
	notAnAmount = regexp.MustCompile(`^\d+(?:(?:[-–]\d+)? ?: ?[^ |\d]|(?:[-–]\d+)?[.)] ?\[|[dкд.,]\d|%)`)
	slotInTable = regexp.MustCompile(`^\| ?\d+(?:[-–]\d+)?(?:[:.)]| ?[|–—-]? ?\[)`)
	firstSlot   = regexp.MustCompile(`^:? ?\|? ?1 ?[:.)] ?\[`)
	writtenSize = regexp.MustCompile(`^\d+ ?\pL[\pL-]*(?:(?: (?i:or|или) | ?/ ?)\d+ ?\pL[\pL-]*)*`)
	restOfLine  = regexp.MustCompile(`^[^|]{0,60}`)
)

// reading is a number as a post gives it: "5", or "4/5" for what is left of it.
type reading struct {
	now, most int64
	fraction  bool
}

// label takes one of some words, if one comes next.
func (c *cursor) label(among []rules.Word) rules.Word {
	for _, pattern := range []*regexp.Regexp{twoWords, oneWord} {
		ahead := *c
		if found := ahead.take(pattern); found != nil {
			if word, known := text.Find(among, found[0]); known {
				*c = ahead
				return word
			}
		}
	}
	return ""
}

// value takes the number after a label, if there is one.
func (c *cursor) value() (reading, bool) {
	ahead := *c
	ahead.take(separator)
	if c.at(slotInTable) || ahead.at(notAnAmount) {
		return reading{}, false
	}
	found := ahead.take(quantity)
	if found == nil {
		return reading{}, false
	}
	*c = ahead
	return reading{whole(found[1]), whole(cmp.Or(found[2], found[1])), found[2] != ""}, true
}

// labelled reads a line such as "Armor: 2". Amid prose it needs the colon.
func (p *post) labelled() (bool, error) {
	if p.current != nil {
		start := p.rest
		if understood, err := p.cardLine(p.current); understood || err != nil {
			p.described = true
			return understood, err
		}
		p.rest = start
	}
	key := p.label(frameLabels)
	isPlace := slices.Contains(places, key)
	heading := isPlace && (p.at(firstSlot) || (!p.inProse && !p.at(oneWord)))
	if key == "" || (p.inProse && !heading && !p.at(colon)) {
		return false, nil
	}
	now, given := p.value()
	was, known := p.figures[key]
	switch differs := known && was.now != now.now && was.most != now.most; {
	case !given && !heading, given && differs && p.inProse:
		return false, nil
	case given && (differs || (was.fraction && now.fraction && was != now)):
		return false, fault.Invalid(saidTwice, key)
	case given && !was.fraction:
		p.figures[key] = now
	}
	if p.section, p.current = "", nil; isPlace {
		p.section = key
	}
	return true, nil
}

func (p *post) cardLine(c *card) (bool, error) {
	if p.label([]rules.Word{sizeWord}) != "" {
		return p.sizeLine(c)
	}
	for _, d := range cardDetails {
		key := d.number.Name
		if (key == heat && !p.described) || p.label([]rules.Word{key}) == "" {
			continue
		}
		if p.inProse && !p.at(colon) {
			return false, nil
		}
		n, given := p.value()
		if !given || n.fraction {
			return false, nil
		}
		if err := firstRefusal(checkRange(d.number, n.now), c.set(key, rules.NumberValue(n.now))); err != nil {
			return false, err
		}
		if word := p.qualifier(d.word.Choices); word != "" {
			return true, c.set(d.word.Name, rules.WordValue(word))
		}
		return true, nil
	}
	return false, nil
}

// qualifier takes the word after a detail's number, unless that word is the next label.
func (p *post) qualifier(choices []rules.Word) rules.Word {
	ahead := *p.cursor
	word := ahead.label(choices)
	if word == "" || ahead.at(colon) || (ahead.at(firstSlot) && !ahead.at(lineBreak)) {
		return ""
	}
	*p.cursor = ahead
	return word
}

func (p *post) sizeLine(c *card) (bool, error) {
	labelled := p.at(colon)
	p.take(separator)
	found := p.take(writtenSize)
	if found == nil && (!labelled || p.inProse) {
		return false, nil
	}
	if found == nil {
		found = p.take(restOfLine)
	}
	sz, err := parseSize(strings.TrimSpace(found[0]))
	if err != nil {
		return false, err
	}
	return true, c.set(sizeWord, rules.TextValue(sz.write(text.English)))
}

func (c *card) set(key rules.Word, v rules.Value) error {
	if c.traits.Has(key) && !c.traits[key].Equal(v) {
		return fault.Invalid(saidTwice, ofSystem.With(key, c.name))
	}
	c.traits[key] = v
	return nil
}

var ofSystem = words.Phrase("of-system", `{1} of "{2}"`, "{2}: {1}")

func checkRange(p rules.Param, n int64) error {
	if n < p.Min || n > p.Max {
		return fault.Invalid(outOfRange, p.Name, p.Min, p.Max, n)
	}
	return nil
}
