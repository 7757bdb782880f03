package frame

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// Place declares the argument that says where a system goes: a parameter or the arms.
var Place = param.Choice(inWord, places,
	"where it goes; by default the first of its sizes that fits", "куда установить; по умолчанию первый подходящий из вариантов размера")

var (
	wrongPlace = words.Phrase("wrong-place", `"{1}" does not go in {2}: its size is {3}`, "«{1}» нельзя установить в «{2}»: размер — {3}")
	noRoom     = words.Phrase("no-room",
		`{1}: "{2}" needs {4} free working {4|slot|slots} in {3}, and there {5|is|are} {5}`,
		"{1}: для «{2}» нужно свободных исправных слотов в «{3}»: {4}, а есть {5}")
	notInstalled = words.Phrase("not-installed", `{1}: "{2}" is not installed`, "{1}: система «{2}» не установлена")
	notInPlace   = words.Phrase("not-in-place", `{1} has no "{2}" in {3}`, "{1}: в «{3}» нет системы «{2}»")
	isFixed      = words.Phrase("fixed", `{1}: "{2}" is a fixed system`, "{1}: система «{2}» несъёмная")
	repairFirst  = words.Phrase("repair-first",
		`{1}: "{2}" is damaged, and must be repaired before it comes out`, "{1}: система «{2}» повреждена; прежде чем снимать, её нужно починить")
	wentIn   = words.Phrase("went-in", `{1}: "{2}" takes {3} {4}`, "{1}: «{2}» занимает {3} {4}")
	cameOut  = words.Phrase("came-out", `{1}: "{2}" leaves {3} {4}`, "{1}: «{2}» освобождает {3} {4}")
	scrapped = words.Phrase("scrapped", `{1}: what was left of "{2}" is scrapped`, "{1}: остатки системы «{2}» выброшены")
)

// Install checks that one more copy of an item fits a frame, in one of [Place]'s
// choices or, if place is empty, anywhere. It changes nothing until fit is
// called, so a roll can come between. By then the frame must hold that copy.
func Install(d *rules.Decision, s *rules.Sheet, item rules.Item, place rules.Word) (fit func(), err error) {
	if held, ok := s.ItemNamed(item.Name); ok {
		item = held // a copy that joins a stack takes the stack's size
	}
	slots, err := findRoom(s, item, place)
	if err := firstRefusal(requirePlaced(d, s), err); err != nil {
		return nil, err
	}
	return func() { putIn(d, s, system{name: item.Name, slots: slots}) }, nil
}

// Uninstall checks that a copy of an item can come out of a place or, if that is empty, of any:
// a destroyed one if there is one, or else the last. It changes nothing until remove is
// called. The copy then stays on the frame as a spare, unless it was destroyed.
func Uninstall(d *rules.Decision, s *rules.Sheet, item rules.Item, place rules.Word) (remove func(), err error) {
	copies := where(copiesOf(s, item.Name), func(sys system) bool { return place == "" || sys.place() == place })
	switch {
	case Installed(s, item) == 0:
		return nil, fault.Refused(notInstalled, s, item.Name)
	case len(copies) == 0:
		return nil, fault.Refused(notInPlace, s, item.Name, place)
	}
	sys := firstToGo(copies)
	if err := checkRemovable(d, s, item, sys); err != nil {
		return nil, err
	}
	return func() { takeOut(d, s, item, sys) }, nil
}

func firstToGo(copies []system) system {
	if i := slices.IndexFunc(copies, func(sys system) bool { return sys.state == destroyed }); i >= 0 {
		return copies[i]
	}
	return copies[len(copies)-1]
}

func freeSlots(s *rules.Sheet, place rules.Word) []slot {
	systems := systemsOf(s)
	return where(slotsOf(s, place), func(sl slot) bool {
		_, taken := systemIn(systems, sl)
		return !taken && sl.works(s)
	})
}

// findRoom returns the lowest free slots of the first size that fits.
func findRoom(s *rules.Sheet, item rules.Item, place rules.Word) ([]slot, error) {
	sz, err := sizeOf(item)
	if err != nil {
		return nil, err
	}
	rooms := where(sz, func(r room) bool { return place == "" || r.place == place })
	if len(rooms) == 0 {
		return nil, fault.Refused(wrongPlace, item.Name, place, sz.told())
	}
	for _, r := range rooms {
		if free := freeSlots(s, r.place); int64(len(free)) >= r.slots {
			return free[:r.slots], nil
		}
	}
	return nil, fault.Refused(noRoom, s, item.Name, rooms[0].place, rooms[0].slots, len(freeSlots(s, rooms[0].place)))
}

// checkRemovable keeps a damaged system in, since a spare has no state and would come back whole.
func checkRemovable(d *rules.Decision, s *rules.Sheet, item rules.Item, sys system) error {
	return firstRefusal(
		requirePlaced(d, s),
		d.RequireUnbound(s, item),
		d.Require(!item.Traits[fixedWord].Flag(), isFixed, s, sys.title()),
		d.Require(sys.state == destroyed || (sys.works() && !sys.cutOff(s)), repairFirst, s, sys.title()),
	)
}

func putIn(d *rules.Decision, s *rules.Sheet, sys system) {
	item, _ := s.ItemNamed(sys.name)
	d.SetStowed(s, item, false)
	sys.save(d, s)
	d.Note(wentIn, s, sys.name, sys.place(), numerals(sys.slots))
}

func vacate(d *rules.Decision, s *rules.Sheet, sys system) {
	sys.remove(d, s)
	d.Note(cameOut, s, sys.title(), sys.place(), numerals(sys.slots))
}

func takeOut(d *rules.Decision, s *rules.Sheet, item rules.Item, sys system) {
	vacate(d, s, sys)
	if sys.state == destroyed {
		d.AddQty(s, item, -1)
		d.Note(scrapped, s, sys.title())
	}
}
