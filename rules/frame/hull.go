package frame

import (
	"slices"

	"letopis/rules"
)

var (
	slotTakes       = words.Phrase("slot-takes", "{1}: {2} {3} is at {4}/{5}", "{1}: {2} {3} — {4}/{5}")
	slotDestroyed   = words.Phrase("slot-destroyed", "{1}: {2} {3} is destroyed", "{1}: {2} {3} — слот уничтожен")
	systemDestroyed = words.Phrase("system-destroyed", `{1}: "{2}" is destroyed`, "{1}: система «{2}» уничтожена")
	failsNextTurn   = words.Phrase("fails-next-turn", `{1}: "{2}" stops working from the next turn`, "{1}: система «{2}» не работает со следующего хода")
	nowhereToGo     = words.Phrase("nowhere-to-go",
		"{1}: nothing is left in {2} to take {3} damage; the GM decides what it does",
		"{1}: в параметре «{2}» больше нечему принять урон ({3}); последствия определяет мастер")

	systemsLost = words.Word("systems-lost", "Systems lost", "Потеряно систем")
)

// hull is one parameter's slots as damage meets them.
type hull struct {
	s         *rules.Sheet
	parameter rules.Word
	// wide lets any parameter of a disabled frame be destroyed.
	wide bool
	// toDestroy is the damage that destroys a slot.
	toDestroy int64
}

func hullOf(st *rules.State, s *rules.Sheet, parameter rules.Word) hull {
	return hull{s, parameter, st.Setting(destructionScope).Word() == anyParameter, st.Setting(destructionPoints).Number()}
}

// destroying reports that further damage destroys slots instead of wearing them down.
func (h hull) destroying() bool {
	return working(h.s, h.parameter) == 0 || (h.wide && isDisabled(h.s))
}

// exposed lists the slots that can still take damage.
func (h hull) exposed() []slot {
	destroying := h.destroying()
	return where(slotsOf(h.s, h.parameter), func(sl slot) bool { return sl.works(h.s) || (destroying && !sl.isDestroyed(h.s)) })
}

// open lists the slots that the next point may go to: a half-damaged slot must take it.
func (h hull) open() []slot {
	destroying := h.destroying()
	begun := where(h.exposed(), func(sl slot) bool {
		if destroying {
			return sl.ruin(h.s) > 0
		}
		return sl.points(h.s) < slotPoints
	})
	if len(begun) > 0 {
		return begun
	}
	return h.exposed()
}

// auto picks among open slots: an empty one, and then the highest.
func (h hull) auto(open []slot) slot {
	systems := systemsOf(h.s)
	for _, sl := range slices.Backward(open) {
		if _, taken := systemIn(systems, sl); !taken {
			return sl
		}
	}
	return open[len(open)-1]
}

// room is the damage that a slot takes before another must be chosen.
func (h hull) room(sl slot) int64 {
	if h.destroying() {
		return max(h.toDestroy-sl.ruin(h.s), 1) // the house rule may have been lowered since
	}
	return sl.points(h.s)
}

// strike puts as much of the damage into a slot as it has room for, and returns how much that was.
func (h hull) strike(d *rules.Decision, sl slot, amount int64) int64 {
	room := h.room(sl)
	amount = min(amount, room)
	sys, occupied := systemIn(systemsOf(h.s), sl)
	switch {
	case !h.destroying():
		failing := occupied && sys.cutOff(h.s)
		d.Add(h.s, sl.key(), -amount)
		d.Note(slotTakes, h.s, sl.place, sl.number, sl.points(h.s), slotPoints)
		if occupied && sys.works() && !failing && !sl.works(h.s) {
			d.Note(failsNextTurn, h.s, sys.title())
		}
	case amount < room:
		d.Add(h.s, ruinWord.Dot(sl.key()), amount)
	default:
		destroySlot(d, h.s, sl)
		d.Note(slotDestroyed, h.s, sl.place, sl.number)
		if occupied && sys.state != destroyed {
			destroySystem(d, h.s, sys)
		}
	}
	return amount
}

func destroySlot(d *rules.Decision, s *rules.Sheet, sl slot) {
	clearRuin(d, s, sl.key())
	d.Set(s, sl.key(), 0)
	d.Set(s, destroyed.Dot(sl.key()), 1)
}

func destroySystem(d *rules.Decision, s *rules.Sheet, sys system) {
	sys.become(d, s, destroyed)
	d.Tally(s, systemsLost, 1)
	d.Note(systemDestroyed, s, sys.title())
}
