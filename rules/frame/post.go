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
	noHeading = words.Phrase("no-heading",
		`the notation has slot {1} with no heading above it, such as "Grid:"`, "в нотации у слота {1} нет заголовка, например «Grid:»")
	slotTwice = words.Phrase("slot-twice",
		"the notation has {1} {2} twice; is a heading missing?", "в нотации {1} {2} встречается дважды; не пропущен ли заголовок?")
	tooManyNames  = words.Phrase("too-many-names", "the notation names more than {1} different systems", "в нотации больше {1} разных систем")
	badSlotNumber = words.Phrase("bad-slot-number", "the notation has {1} {2}, but slots go from 1 to {3}", "в нотации есть {1} {2}, а слоты нумеруются от 1 до {3}")
	badSlotLine   = words.Phrase("bad-slot-line",
		`cannot read {1} {2} in the notation: write it as in "{2}: [1/2][Laser Rifle]"; an arm has no points, and [Arm] is not for a slot`,
		"не удаётся прочитать в нотации {1} {2}: пишите как «{2}: [1/2][Laser Rifle]»; у руки нет прочности, а [Arm] не ставится в слот")
)

// post is a frame as a forum post gives it.
type post struct {
	*cursor
	figures map[rules.Word]reading
	slots   map[slot]entry
	// cards are in the order that they were first named.
	cards []*card
	named map[string]*card
	// skipped is the text that was not understood.
	skipped []string
	// summary is what follows the notation in a post that Letopis wrote.
	summary string

	// section is the place whose slots are being listed.
	section rules.Word
	// current is the system last named. Once described, it also takes a Heat line.
	current   *card
	described bool
	// inProse is set from a word that was not understood to the end of its line.
	inProse bool
	// bracketed is set once a slot has had its name in brackets.
	bracketed bool
}

// card is what a post says of all the copies of a system.
type card struct {
	name   string
	traits rules.Values
	// titles has an element for each time that the name stands outside the slots.
	titles []entry
}

var (
	punctuation = regexp.MustCompile(`^[ ,;.:•·*>#=_–—-]*`)
	lineBreak   = regexp.MustCompile(`^\|`)
	anyWord     = regexp.MustCompile(`^(?:\[[^\[\]|]*\]|.[^ |\[]*)`)
	slotLabel   = regexp.MustCompile(`^(?i:slot |слот )?(\d{1,3})(?: ?[-–] ?(\d{1,3}))? ?([:.)|–—-]?) ?`)
	opensEntry  = regexp.MustCompile(`^(?:\(\d{1,3}\) ?)?\[`)
)

func readPost(written string) (*post, error) {
	p := &post{cursor: newCursor(written), figures: map[rules.Word]reading{}, slots: map[slot]entry{}, named: map[string]*card{}}
	p.summary = p.cutSummary()
	for {
		before := p.rest
		if p.take(punctuation); p.rest == "" {
			return p, nil
		}
		if p.take(lineBreak) != nil {
			p.inProse = false
			continue
		}
		understood, err := p.statement()
		if err != nil {
			return nil, err
		}
		if !understood {
			word := p.take(anyWord)[0]
			if p.inProse {
				p.skipped[len(p.skipped)-1] += before[:len(before)-len(p.rest)]
			} else {
				p.skipped = append(p.skipped, word)
			}
		}
		p.inProse = !understood
	}
}

func (p *post) statement() (understood bool, err error) {
	for _, read := range []func() (bool, error){p.slotLine, p.title, p.labelled} {
		start := p.rest
		if understood, err := read(); understood || err != nil {
			return understood, err
		}
		p.rest = start
	}
	return false, nil
}

// slotLine reads "4: [1/2][Shield Emitter]", or a run such as "3-5: [Shield Emitter]".
func (p *post) slotLine() (bool, error) {
	label := p.take(slotLabel)
	if label == nil {
		return false, nil
	}
	// A numbered list of remarks is told from slots by having neither brackets nor colons.
	inBrackets, punctuated := p.at(opensEntry), label[3] == ":" || (!p.bracketed && label[3] != "")
	if (p.inProse && (!inBrackets || label[3] == "" || label[3] == "|")) || (!inBrackets && (!punctuated || p.section == "")) {
		return false, nil
	}
	first, last := whole(label[1]), whole(cmp.Or(label[2], label[1]))
	e := p.entry()
	switch {
	case p.section == "":
		return false, fault.Invalid(noHeading, first)
	case first < 1 || first > last:
		return false, fault.Invalid(badSlotNumber, p.section, first, maxSlots)
	case last > maxSlots:
		return false, fault.Invalid(badSlotNumber, p.section, last, maxSlots)
	case !e.suits(p.section) || (e.bare && strings.Contains(e.name, ":")):
		return false, fault.Invalid(badSlotLine, p.section, first)
	}
	for n := first; n <= last; n++ {
		if _, listed := p.slots[slot{p.section, n}]; listed {
			return false, fault.Invalid(slotTwice, p.section, n)
		}
		p.slots[slot{p.section, n}] = e
	}
	p.current, p.described, p.bracketed = p.cardOf(e), false, p.bracketed || !e.bare
	return true, nil
}

func (e entry) suits(place rules.Word) bool {
	if place == arms {
		return e.wear == ""
	}
	return !e.inAnArm && slices.Contains([]string{"", "0/2", "1/2", "2/2"}, e.wear)
}

// title reads a name in brackets outside the slots: a system's card, or a heading such as [Grid].
func (p *post) title() (bool, error) {
	if !p.at(opensEntry) {
		return false, nil
	}
	quoted := strings.HasPrefix(p.rest, `["`)
	e := p.entry()
	if place, heading := text.Find(places, e.name); heading && !quoted && !p.inProse {
		p.section, p.current = place, nil
		return true, nil
	}
	if e.name == "" || e.bare || (p.inProse && new(*p.cursor).label([]rules.Word{sizeWord}) == "") {
		return false, nil
	}
	p.current, p.described = p.cardOf(e), true
	p.current.titles = append(p.current.titles, e)
	if len(p.cards) > rules.MaxItems {
		return false, fault.Invalid(tooManyNames, rules.MaxItems)
	}
	return true, nil
}

// cardOf returns nil for an empty slot.
func (p *post) cardOf(e entry) *card {
	if e.name == "" {
		return nil
	}
	folded := text.Fold(e.name)
	c := p.named[folded]
	if c == nil {
		c = &card{name: e.name, traits: rules.Values{}}
		p.cards, p.named[folded] = append(p.cards, c), c
	}
	if e.fixed {
		c.traits[fixedWord] = rules.FlagValue(true)
	}
	return c
}
