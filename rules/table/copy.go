package table

import (
	"regexp"
	"slices"
	"strconv"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	countWord = words.Word("count", "Count", "Сколько", "количество")
	namesWord = words.Word("names", "Names", "Имена")

	copyAction = rules.Action{
		Name:    words.Word("copy", "Copy", "Копировать"),
		Help:    text.T("Make numbered copies of a sheet as it is now.", "Сделать нумерованные копии анкеты в её нынешнем виде."),
		Example: text.T("copy Drone count=3", "копировать Дрон сколько=3"),
		Speech: rules.Speech{}.DoneTo("", "copy, clone, duplicate, make copies of",
			"скопировать, скопируй, копируй, клонировать, клонируй, размножить").
			Before(countWord, "x", "х").
			After(countWord, "times, copies", "раз, копия, штука"),
		Subject: rules.Named, GM: true,
		Params: rules.Params{
			{
				Name: countWord, Type: rules.Number, Operand: true, Min: 1, Max: maxCopies,
				Help: text.T("how many copies; by default one", "число копий; по умолчанию одна"),
			},
			{Name: namesWord, Type: rules.Name, Many: true, Pinned: true, Hidden: true},
		},
		Decide: copySheet,
	}
)

func copySheet(d *rules.Decision) error {
	original, count := d.Actor(), int(max(d.Arg(countWord).Number(), 1))
	if err := checkRoomForSheets(d.Everyone(), count); err != nil {
		return err
	}
	names := copyNames(d.Everyone(), original.Name, d.Arg(namesWord).Texts(), count)
	d.Pin(namesWord, rules.TextValue(names...))

	// The sheets take their ids first, so those do not depend on what the original carries.
	copies := make([]*rules.Sheet, count)
	for i, name := range names {
		if err := checkName(name); err != nil {
			return err
		}
		// Stacks keep their ids, by which a game's traits may refer to them.
		copies[i] = &rules.Sheet{
			ID: d.NewID(), Kind: original.Kind, Name: name, Scene: original.Scene, Secret: original.Secret, Offstage: original.Offstage,
			Numbers: original.Numbers, Traits: original.Traits, Items: original.Items, About: original.About, Lines: original.Lines,
			// A ruling that moves the original's unveiling makes the copy secret or open, and all its entries must be sealed anew.
			Unveiled: original.Unveiled,
		}
	}
	for _, made := range copies {
		for _, m := range original.Marks.Where(isCopied) {
			m.ID = d.NewID()
			made.Marks = append(made.Marks, m)
		}
		d.Emit(rules.Effect{Op: rules.OpAddSheet, New: made})
	}
	return nil
}

// isCopied leaves out what ties the original to a battle, a visit, a player or another sheet.
func isCopied(m rules.Mark) bool {
	return m.Class != rules.OpenRoll && m.Kind != rules.Away && m.Other.IsZero() && m.Until.With.IsZero() &&
		!m.Until.Visit && !endsWithBattle(m)
}

var copyNumber = regexp.MustCompile(`-\d+$`)

// copyNames keeps the pinned names that are still free, and numbers the rest from 2.
func copyNames(st *rules.State, original string, pinned []string, count int) []string {
	taken := map[string]bool{}
	for _, s := range st.Sheets {
		for _, name := range append([]string{s.Name}, s.Aliases...) {
			taken[text.FoldName(name)] = true
		}
	}
	names := make([]string, count)
	take := func(i int, name string) {
		if folded := text.FoldName(name); !taken[folded] {
			names[i], taken[folded] = name, true
		}
	}
	for i, name := range pinned[:min(len(pinned), count)] {
		take(i, name)
	}
	stem := copyNumber.ReplaceAllString(original, "")
	for n := 2; slices.Contains(names, ""); n++ {
		take(slices.Index(names, ""), stem+"-"+strconv.Itoa(n))
	}
	return names
}
