package frame

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	installedMark = words.Word("installed", "Installed", "Установлено")
	inWord        = words.Word("in", "In", "В", "куда")
	slotsWord     = words.Word("slots", "Slots", "Слоты", "slot", "слот")
	stateWord     = words.Word("state", "State", "Состояние")
	fixedWord     = words.Word("fixed", "Fixed", "Несъёмная")

	// An offline system is back once its slots are. A damaged one waits for the GM's mend.
	offline = words.Word("offline", "Offline", "Не работает")
	damaged = words.Word("damaged", "Damaged", "Повреждено")

	numberedCopy = words.Phrase("copy", "{1} ({2})", "{1} ({2})")
	onlyCopy     = words.Phrase("only-copy", "{1}", "{1}")
	noSuchCopy   = words.Phrase("no-such-copy",
		`{1} has no copy {3} of "{2}": {4} installed`, "{1}: у системы «{2}» нет копии {3}; установлено: {4}")

	systemKey   = words.Word("system", "System", "Система")
	systemParam = rules.Param{
		Name: systemKey, Type: rules.ItemRef, SuitsItem: rules.IsFitted, Operand: true, Required: true,
		Help: text.T("the system", "система"),
		Form: &rules.Form{Leads: true},
	}
	copyParam = param.InForm(rules.Form{Main: true, Options: copies, Unset: text.T("Any that suits", "Любой подходящий")},
		param.Number(words.Word("copy", "Copy", "Копия"), 1, maxSystems,
			"which copy, as the sheet numbers them; by default the first that suits", "номер копии, как в анкете; по умолчанию первая подходящая"))
)

// system is one installed copy of an item. It is kept as a mark, since the
// copies of a stack sit in different slots and break one by one.
type system struct {
	id    rules.ID
	name  string
	slots []slot
	// state is empty while the system works.
	state rules.Word
	// ordinal tells copies apart, from 1. It is 0 for the only one.
	ordinal int64
}

func systemsOf(s *rules.Sheet) []system {
	var all []system
	copies := map[string]int64{}
	for i := range s.Marks {
		m := &s.Marks[i]
		if m.Kind != installedMark || m.Class == rules.Counter || m.Traits == nil { // a public body may leave out where it is
			continue
		}
		copies[m.Name]++
		all = append(all, system{
			id: m.ID, name: m.Name, state: m.Traits[stateWord].Word(), ordinal: copies[m.Name],
			slots: slotsNumbered(m.Traits[inWord].Word(), m.Traits[slotsWord].Numbers()),
		})
	}
	for i := range all {
		if copies[all[i].name] == 1 {
			all[i].ordinal = 0
		}
	}
	return all
}

func copiesOf(s *rules.Sheet, name string) []system {
	return slices.DeleteFunc(systemsOf(s), func(sys system) bool { return !text.Same(sys.name, name) })
}

// namedSystem finds the copy that a line names, or else the first that suits,
// or else the first, whose refusal the caller then words.
func namedSystem(d *rules.Decision, suits func(system) bool) (rules.Item, system, error) {
	s := d.Actor()
	item, _ := d.Item(systemParam.Name)
	switch copies, n := copiesOf(s, item.Name), d.Arg(copyParam.Name).Number(); {
	case len(copies) == 0:
		return item, system{}, fault.Refused(notInstalled, s, item.Name)
	case n > int64(len(copies)):
		return item, system{}, fault.Refused(noSuchCopy, s, item.Name, n, len(copies))
	case n > 0:
		return item, copies[n-1], nil
	default:
		return item, copies[max(slices.IndexFunc(copies, suits), 0)], nil
	}
}

func systemIn(systems []system, sl slot) (system, bool) {
	if i := slices.IndexFunc(systems, func(sys system) bool { return slices.Contains(sys.slots, sl) }); i >= 0 {
		return systems[i], true
	}
	return system{}, false
}

// Installed counts the copies of an item that are in a frame's slots or arms,
// destroyed ones included. Those cannot be sold or given away.
func Installed(s *rules.Sheet, item rules.Item) int64 { return int64(len(copiesOf(s, item.Name))) }

func (sys system) place() rules.Word { return sys.slots[0].place }

func (sys system) isHeld() bool { return sys.place() == arms }

func (sys system) works() bool { return sys.state == "" }

// cutOff reports that one of the system's slots is at 0.
func (sys system) cutOff(s *rules.Sheet) bool {
	return slices.ContainsFunc(sys.slots, func(sl slot) bool { return !sl.works(s) })
}

func (sys system) title() rules.Message {
	if sys.ordinal == 0 {
		return onlyCopy.With(sys.name)
	}
	return numberedCopy.With(sys.name, sys.ordinal)
}

// caption is the title as plain text, which is the same in every language.
func (sys system) caption() string { return sys.title().In(text.English) }

func (sys system) save(d *rules.Decision, s *rules.Sheet) {
	traits := rules.Values{inWord: rules.WordValue(sys.place()), slotsWord: rules.NumberValue(numbersOf(sys.slots)...)}
	if !sys.works() {
		traits[stateWord] = rules.WordValue(sys.state)
	}
	d.Mark(s, rules.Mark{ID: sys.id, Kind: installedMark, Class: rules.Memo, Overt: true, Name: sys.name, Traits: traits})
}

func (sys system) become(d *rules.Decision, s *rules.Sheet, state rules.Word) {
	sys.state = state
	sys.save(d, s)
}

func (sys system) remove(d *rules.Decision, s *rules.Sheet) { d.Unmark(s, rules.Mark{ID: sys.id}) }
