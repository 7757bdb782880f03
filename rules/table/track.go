package table

import (
	"regexp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	valueWord = words.Word("value", "Value", "Значение")
	ownWord   = words.Word("own", "Own", "Свой")

	trackAction = rules.Action{
		Name:    words.Word("track", "Counter", "Счётчик"),
		Help:    text.T("Give a sheet a counter of your own, or change one.", "Завести в анкете свой счётчик или изменить его."),
		Example: text.T("track Jazz Ammo 6 max=6", "счётчик Джаз Патроны 6 максимум=6"),
		Speech:  rules.Speech{}.Naming(nameWord, rules.NewName),
		Subject: rules.Named, GM: true,
		Params: rules.Params{
			named(nameParam("the counter's name", "название счётчика"), rules.Form{Options: counters, Open: true}),
			{
				Name: valueWord, Type: rules.Number, Operand: true, Relative: true, Min: -rules.MaxNumber, Max: rules.MaxNumber,
				Help: text.T("its value; 0 for a new counter", "значение; для нового счётчика — 0"),
			},
			{
				Name: rules.Maximum, Type: rules.Number, Min: 1, Max: rules.MaxNumber, Help: text.T("its top, or none", "предел или «нет»"),
				Form: &rules.Form{Main: true, Help: text.T("its top, if it has one", "предел, если он есть")},
			},
			{
				Name: rules.Minimum, Type: rules.Number, Min: -rules.MaxNumber, Max: rules.MaxNumber,
				Help: text.T("its lowest value, which may be negative; by default 0", "наименьшее значение, можно отрицательное; по умолчанию 0"),
				Form: &rules.Form{Main: true},
			},
			{
				Name: ownWord, Type: rules.Flag, Help: text.T("the sheet's player may change its value", "игрок может сам менять значение"),
				Form: &rules.Form{Main: true, Title: text.T("The player keeps it", "Игрок ведёт сам")},
			},
			{
				Name: removeWord, Type: rules.Flag, Help: text.T("take the counter away", "убрать счётчик"),
				Form: &rules.Form{Main: true},
			},
			rules.SecretPartParam,
		},
		Decide: track,
	}

	badCounterName = words.Phrase("counter-name",
		`"{1}" cannot be a counter: use letters, digits, spaces and hyphens, and start with a letter`,
		"«{1}» не годится для счётчика: нужны буквы, цифры, пробелы и дефисы, а в начале — буква")
	counterCollides = words.Phrase("counter-collides",
		`{1}: "{2}" already means something else, so a counter needs another name`,
		"{1}: «{2}» уже означает другое, счётчику нужно иное название")
	noCounter    = words.Phrase("no-counter", `{1} has no counter "{2}"`, "{1}: нет счётчика «{2}»")
	endsCrossed  = words.Phrase("counter-ends", `"{1}" cannot run from {2} up to {3}`, "у счётчика «{1}» минимум {2} оказался бы больше максимума {3}")
	belowMinimum = words.Phrase("below-minimum", `"{1}" goes no lower than {2}; to make it {3}, add {4}={3}`,
		"счётчик «{1}» не бывает меньше {2}; чтобы поставить {3}, добавьте {4}={3}").
		InForms("“{1}” goes no lower than {2}; to make it {3}, lower “{4}”", "счётчик «{1}» не бывает меньше {2}; чтобы поставить {3}, уменьшите «{4}»")
	counterExists = words.Phrase("counter-exists", `{1} already has the counter "{2}"`, "{1}: счётчик «{2}» уже есть")
)

// counterKey is what can stand before =, += and -= in a line.
var counterKey = regexp.MustCompile(`^\pL[\pL\pM\pN]*(-[\pL\pM\pN]+)*$`)

// lineKeys mean something of their own in a line that adjusts a counter or amends that.
var lineKeys = []rules.Word{
	forWord, rules.ForceParam.Name, rules.DiceParam.Name,
	words.Word("post", "Post", "Пост"), words.Word("actor", "Actor", "Кто"),
}

func track(d *rules.Decision) error {
	s, name := d.Actor(), givenName(d)
	key := rules.Word(text.FoldWord(name))
	counter, exists := s.Counter(key)
	if err := concealAsked(d, s, exists, counter.Secret); err != nil {
		return err
	}
	switch remove := d.Arg(removeWord).Flag(); {
	case !exists && (remove || d.Has(rules.Delta(valueWord))):
		return fault.Refused(noCounter, s, name)
	case remove:
		if n := s.Numbers[key]; n != 0 { // its range need not hold 0
			d.Emit(rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: key, N: -n})
		}
		d.Unmark(s, counter)
		return nil
	case !exists:
		if err := checkNewCounter(d, s, name, key); err != nil {
			return err
		}
		counter = rules.Mark{Kind: key, Class: rules.Counter, Name: name}
	case !mentions(d, valueWord) && !redeclares(d):
		return fault.Refused(counterExists, s, counter.Name)
	}
	n, err := wanted(d, valueWord, s.Numbers[key])
	if err != nil {
		return err
	}
	counter = redeclared(d, counter)
	switch low, high := counter.Bounds(); {
	case low > high:
		return fault.Invalid(endsCrossed, counter.Name, low, high)
	case n < low && d.Has(valueWord):
		return fault.Invalid(belowMinimum, counter.Name, low, n, text.Typed(rules.Minimum))
	case !mentions(d, valueWord):
		n = max(n, low)
	}
	if !exists || redeclares(d) {
		d.Mark(s, counter)
	}
	if err := requireAffordable(d, s, key, n); err != nil {
		return err
	}
	setNumber(d, s, key, n)
	return nil
}

func redeclares(d *rules.Decision) bool {
	return d.Has(rules.Maximum) || d.Has(rules.Minimum) || d.Has(ownWord)
}

// redeclared changes only what the line gives.
func redeclared(d *rules.Decision, counter rules.Mark) rules.Mark {
	if top := d.Arg(rules.Maximum); !top.IsZero() {
		counter.Traits = counter.Traits.With(rules.Maximum, top)
	} else if d.Has(rules.Maximum) || counter.Traits == nil {
		counter.Traits = counter.Traits.With(rules.Maximum, rules.NumberValue(rules.MaxNumber))
	}
	if low := d.Arg(rules.Minimum); low.Number() != 0 {
		counter.Traits = counter.Traits.With(rules.Minimum, low)
	} else if d.Has(rules.Minimum) {
		counter.Traits = counter.Traits.Without(rules.Minimum)
	}
	if d.Has(ownWord) {
		counter.Own = d.Arg(ownWord).Flag()
	}
	return counter
}

var cannotAfford = words.Phrase("cannot-afford",
	`{1} has {3} of "{2}", which is {4} too few`, "{1}: «{2}» — {3}, не хватает {4}")

// requireAffordable treats a counter with no top as a currency: stopping at its lower end would forgive the rest of a price.
func requireAffordable(d *rules.Decision, s *rules.Sheet, key rules.Word, left int64) error {
	counter, ok := s.Counter(key)
	low, high := counter.Bounds()
	currency := ok && high == rules.MaxNumber
	return d.Require(!currency || left >= low, cannotAfford, s, counter.Name, s.Numbers[key], low-left)
}

func checkNewCounter(d *rules.Decision, s *rules.Sheet, name string, key rules.Word) error {
	if err := checkName(name); err != nil {
		return err
	}
	if !counterKey.MatchString(string(key)) {
		return fault.Invalid(badCounterName, name)
	}
	taken := append(d.Registry().Fields(s).Names(), lineKeys...)
	taken = append(taken, d.Kind(s).Modifiable...)
	for _, figure := range d.Registry().Read(d.State(), s).Figures {
		taken = append(taken, figure.Key)
	}
	// Counters had the name of a field that is not stored before there was such a field.
	taken = slices.DeleteFunc(taken, func(key rules.Word) bool {
		field, _ := d.Kind(s).Fields.Find(key)
		return field.Implied && s.Numbers[key] == 0
	})
	// A game may also store numbers that it neither declares nor shows.
	if _, collides := d.Kind(s).Words.Find(taken, name); collides || s.Numbers[key] != 0 {
		return fault.Refused(counterCollides, s, name)
	}
	return checkRoomForMark(bearer{sheet: s})
}
