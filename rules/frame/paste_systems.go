package frame

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	sizeDiffers = words.Phrase("size-differs",
		`the notation puts "{1}" in {2} {3}, but its size is {4}; number its copies as (1), (2) if there are several`,
		"в нотации «{1}» занимает {2} {3}, а её размер — {4}; если копий несколько, пронумеруйте их: (1), (2)")
	inNoSlot = words.Phrase("in-no-slot",
		`the notation marks "{1}" as damaged or destroyed, but puts it in no slot or arm`, "в нотации «{1}» помечена как повреждённая или уничтоженная, но не стоит ни в слоте, ни в руке")
	fewerThanInstalled = words.Phrase("fewer-than-installed",
		`the notation gives {2} of "{1}", but installs {3}`, "в нотации количество «{1}» — {2}, а установлено {3}")
)

// size is empty until the post or the slots have given one.
func (c *card) size() size {
	sz, _ := parseSize(c.traits[sizeWord].Text())
	return sz
}

// listedCopies groups a system's slots by place and by number. Slots with no
// number are one copy, or as many as a stated size makes of them.
func (p *post) listedCopies(c *card) []system {
	var copies []system
	stated := c.size()
	for _, place := range places {
		for n := range int64(maxSlots) {
			sl := slot{place, n + 1}
			e := p.slots[sl]
			if p.named[text.Fold(e.name)] != c {
				continue
			}
			i := slices.IndexFunc(copies, func(sys system) bool {
				return sys.place() == place && sys.ordinal == e.ordinal && (e.ordinal > 0 || int64(len(sys.slots)) != stated.in(place))
			})
			if i < 0 {
				i, copies = len(copies), append(copies, system{name: c.name, ordinal: e.ordinal})
			}
			copies[i].slots = append(copies[i].slots, sl)
			copies[i].suffer(e)
		}
	}
	slices.SortStableFunc(copies, func(a, b system) int { return cmp.Compare(a.ordinal, b.ordinal) })
	return copies
}

func (sys *system) suffer(e entry) {
	if e.destroyed {
		sys.state = destroyed
	} else if e.damaged && sys.works() {
		sys.state = damaged
	}
}

func (p *post) installListed(d *rules.Decision, s *rules.Sheet, c *card) error {
	sz := c.size()
	stated := sz != nil
	for _, sys := range p.listedCopies(c) {
		if !stated && sz.in(sys.place()) == 0 {
			sz = append(sz, room{sys.place(), int64(len(sys.slots))})
		}
		if sz.in(sys.place()) != int64(len(sys.slots)) {
			return fault.Invalid(sizeDiffers, c.name, sys.place(), numerals(sys.slots), sz.told())
		}
		for _, title := range c.titles {
			if title.ordinal == 0 || title.ordinal == sys.ordinal {
				sys.suffer(title)
			}
		}
		if sys.state == damaged && sys.cutOff(s) {
			sys.state = offline // the slot explains it, and its repair will do
		}
		sys.save(d, s)
	}
	if sz != nil {
		c.traits[sizeWord] = rules.TextValue(sz.write(text.English))
	}
	return nil
}

// installHeld finds arms for each copy that has [Arm] on its card and is not listed in one.
func (p *post) installHeld(d *rules.Decision, s *rules.Sheet, c *card) error {
	listed := p.listedCopies(c)
	for _, title := range c.titles {
		sys := system{name: c.name, ordinal: title.ordinal}
		sys.suffer(title)
		known := slices.ContainsFunc(listed, func(other system) bool {
			return (title.ordinal == 0 || title.ordinal == other.ordinal) && (!title.inAnArm || other.isHeld())
		})
		switch {
		case known, !title.inAnArm && sys.works():
			continue
		case !title.inAnArm:
			return fault.Invalid(inNoSlot, c.name)
		case c.size() == nil:
			c.traits[sizeWord] = rules.TextValue(size{{arms, 1}}.write(text.English))
		}
		var err error
		if sys.slots, err = findRoom(s, rules.Item{Name: c.name, Traits: c.traits}, arms); err != nil {
			return err
		}
		sys.save(d, s)
		listed = append(listed, sys)
	}
	return nil
}

func (p *post) stock(d *rules.Decision, s *rules.Sheet, c *card) error {
	installed := int64(len(copiesOf(s, c.name)))
	qty := cmp.Or(c.traits[rules.Qty].Number(), installed, 1)
	switch {
	case len(c.traits) == 0:
		p.skipped = append(p.skipped, "["+c.name+"]") // a heading of the post's own, or the frame's name
	case qty < installed:
		return fault.Invalid(fewerThanInstalled, c.name, qty, installed)
	default:
		d.PutItem(s, rules.Item{ID: d.NewID(), Name: c.name, Qty: qty, Traits: c.traits.Without(rules.Qty)})
	}
	return nil
}
