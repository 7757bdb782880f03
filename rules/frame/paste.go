package frame

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Of the text that was not understood, an entry tells this much.
const mostSkipped, longestSkipped = 20, 60

var (
	countDiffers = words.Phrase("count-differs",
		"the notation gives {1} as {2}, but lists {3} {3|slot|slots}, of which {4} {4|works|work}",
		"в нотации для «{1}» указано {2}, а слотов получается {3}, из них исправных {4}")
	notRead     = words.Phrase("not-read", "{1}: this text was not read as part of the frame: {2}", "{1}: этот текст не попал в анкету: {2}")
	moreNotRead = words.Phrase("more-not-read", "{1}: nor {2|was|were} {2} more {2|piece|pieces}", "{1}: пропущено ещё фрагментов: {2}")
	quotedText  = words.Phrase("quoted", `"{1}"`, "«{1}»")
)

// paste reads a frame from its notation, with or without its line breaks.
func paste(written string) (rules.Pasted, error) {
	p, err := readPost(written)
	if err != nil {
		return rules.Pasted{}, err
	}
	numbers, err := p.numbers()
	if err != nil {
		return rules.Pasted{}, err
	}
	values := rules.Values{}
	for _, field := range fields() {
		if n, given := numbers[field.Name]; given {
			if err := checkRange(field, n); err != nil {
				return rules.Pasted{}, err
			}
			values[field.Name] = rules.NumberValue(n)
		}
	}
	return rules.Pasted{Fields: values, Complete: p.complete, Unread: p.skipped}, nil
}

func (p *post) numbers() (rules.Numbers, error) {
	numbers := rules.Numbers{}
	for _, key := range frameLabels {
		switch r, given := p.figures[key]; {
		case slices.Contains(places, key):
			total, err := p.slotCount(key)
			if err != nil {
				return nil, err
			}
			if given || total > 0 {
				numbers[key] = total
			}
		case !given:
		case slices.Contains(defences, key):
			if numbers[key] = r.now; r.fraction {
				numbers[full(key)] = r.most
			}
		case key == capacity && r.fraction && !p.has(heat), key == heat && r.fraction && !p.has(capacity):
			numbers[heat], numbers[capacity] = r.now, r.most
		case key == capacity:
			numbers[key] = r.most
		default:
			numbers[key] = r.now
		}
	}
	return numbers, nil
}

func (p *post) has(key rules.Word) bool {
	_, given := p.figures[key]
	return given
}

// slotCount takes a heading's single number for the slots in all, or else for those that work.
func (p *post) slotCount(place rules.Word) (int64, error) {
	var highest, out int64
	for sl, e := range p.slots {
		if sl.place == place {
			if highest = max(highest, sl.number); e.points() == 0 {
				out++
			}
		}
	}
	r := p.figures[place]
	total := max(r.most, highest)
	switch {
	case !p.has(place), r.most == total && (!r.fraction || place == arms || r.now == total-out), !r.fraction && r.now == total-out:
		return total, nil
	case r.fraction:
		return 0, fault.Invalid(countDiffers, place, string(numeral(r.now)+"/"+numeral(r.most)), total, total-out)
	default:
		return 0, fault.Invalid(countDiffers, place, r.now, total, total-out)
	}
}

// points takes an empty slot with [X] for destroyed, since no system is there to be meant.
func (e entry) points() int64 {
	switch {
	case e.wear != "":
		return whole(e.wear[:1])
	case e.destroyed && e.name == "":
		return 0
	default:
		return slotPoints
	}
}

func (p *post) complete(d *rules.Decision, s *rules.Sheet) error {
	for _, parameter := range parameters {
		fitSlots(d, s, parameter)
	}
	for _, sl := range slotsOf(s, parameters...) {
		e := p.slots[sl]
		if d.Set(s, sl.key(), e.points()); e.destroyed && e.points() == 0 {
			destroySlot(d, s, sl)
		}
	}
	// Held systems that no arm lists come last, to take the arms that are left.
	for _, step := range []func(*rules.Decision, *rules.Sheet, *card) error{p.installListed, p.installHeld, p.stock} {
		for _, c := range p.cards {
			if err := step(d, s, c); err != nil {
				return err
			}
		}
	}
	p.tellSkipped(d, s)
	p.tellLeftOut(d, s)
	return nil
}

func (p *post) tellSkipped(d *rules.Decision, s *rules.Sheet) {
	var pieces []rules.Message
	for _, piece := range p.skipped[:min(len(p.skipped), mostSkipped)] {
		if runes := []rune(piece); len(runes) > longestSkipped {
			piece = string(runes[:longestSkipped]) + "…"
		}
		pieces = append(pieces, quotedText.With(text.Tidy(piece)))
	}
	if pieces != nil {
		d.Note(notRead, s, pieces)
	}
	if more := len(p.skipped) - len(pieces); more > 0 {
		d.Note(moreNotRead, s, more)
	}
}
