package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	forWord = words.Word("for", "For", "За")

	adjustAction = rules.Action{
		Name:  words.Word("adjust", "Adjust", "Изменить"),
		Title: text.T("Edit", "Изменить"),
		Help: text.T("Change a sheet's fields by hand: set a value, add to it or take from it.",
			"Изменить поля анкеты вручную: задать значение, прибавить или отнять."),
		Example: text.T("adjust Jazz money+=50", "изменить Джаз деньги+=50"),
		Speech: rules.Verbs("lose, lost, spend, spent, use up", "терять, потерять, тратить, трачу, потратить, потрачу").Signed(-1).
			DoneTo("", "take, subtract, deduct, remove, reduce, decrease, lower",
				"отнять, отними, снять, сними, списать, спиши, вычесть, вычти, уменьшить, убавить, убавь").Signed(-1).
			DoneTo("", "add, increase, raise",
				"добавить, добавь, прибавить, прибавь, увеличить, поднять, подними, повысить, повысь").Signed(1).
			DoneTo("", "set, change",
				"поставить, поставь, установить, выставить, выставь, изменить, измени, поменять").
			Before("", "to, from", "с, со").
			With(rules.Alone, "").
			Aside("points, points of, of", "единицы, очки"),
		Subject: rules.Named, GM: true,
		Params: rules.Params{{
			Name: forWord, Type: rules.EntryRef,
			Help: text.T("the entry that this makes up for", "запись, за которую даётся компенсация"),
			Form: &rules.Form{Title: text.T("Makes up for entry", "Компенсация за запись")},
		}},
		Open:   adjustable,
		Decide: adjust,
	}

	nothingToAdjust = words.Phrase("nothing-to-adjust", "name a field to change, as in money+=50", "укажите, что изменить, например деньги+=50").
			InForms("change at least one field", "измените хотя бы одно поле")
	setAndChanged = words.Phrase("set-and-changed",
		"{1} is given both as a value and as a change", "{1}: указано и новое значение, и изменение").
		InForms("“{1}” has both a new value and a change; leave one of them", "у поля «{1}» есть и новое значение, и изменение; оставьте что-то одно")
	outOfRange = words.Phrase("out-of-range",
		"{1}: {2} must be from {3} to {4}, and would be {5}", "{1}: значение «{2}» должно быть от {3} до {4}, а стало бы {5}")
	stoppedAtEdge = words.Phrase("stopped-at-edge", "{1}: {2} stops at {3}", "{1}: значение «{2}» упирается в {3}")
	noSuchEntry   = words.Phrase("no-entry", "there is no entry {1}", "записи {1} не существует")
)

func isNumber(field rules.Param) bool { return field.Type == rules.Number && !field.Many }

// fieldsOf serves an Open, whose actor a ruling may have removed.
func fieldsOf(r *rules.Registry, st *rules.State, in rules.Intent) rules.Params {
	if s := st.Sheet(in.Actor); s != nil {
		return r.Fields(s)
	}
	return r.Kind(in.Kind).Fields
}

func adjustable(r *rules.Registry, st *rules.State, in rules.Intent) rules.Params {
	fields := slices.Clone(fieldsOf(r, st, in))
	for i := range fields {
		field := &fields[i]
		field.Operand, field.Required, field.Relative = false, false, isNumber(*field)
		if field.Track {
			field.Min, field.Max = -rules.MaxNumber, rules.MaxNumber // it stops at the edge instead
		}
	}
	return fields
}

func adjust(d *rules.Decision) error {
	s := d.Actor()
	if entry := d.Arg(forWord).Entry(); entry >= d.Seq() && !d.Revising() {
		return fault.Unknown(noSuchEntry, entry)
	}
	var plain, tracks rules.Params
	for _, field := range d.Registry().Fields(s) {
		switch {
		case !mentions(d, field.Name):
		case field.Track:
			tracks = append(tracks, field)
		default:
			plain = append(plain, field)
		}
	}
	if len(plain)+len(tracks) == 0 {
		return fault.Invalid(nothingToAdjust)
	}
	// Tracks go last, since the same line may have raised their maximum.
	for _, field := range append(plain, tracks...) {
		if err := adjustField(d, s, field); err != nil {
			return err
		}
	}
	clampTracks(d, s)
	return checkSheet(d, s)
}

func adjustField(d *rules.Decision, s *rules.Sheet, field rules.Param) error {
	key := field.Name
	if !isNumber(field) {
		if field.Required && d.Arg(key).IsZero() {
			return fault.Invalid(fieldNeeded, text.Typed(key))
		}
		d.SetTrait(s, key, d.Arg(key))
		return nil
	}
	n, err := wanted(d, key, field.On(s))
	if err != nil {
		return err
	}
	if !field.Track {
		if err := checkRange(d, s, key, n); err != nil {
			return err
		}
	}
	if err := requireAffordable(d, s, key, n); err != nil {
		return err
	}
	setNumber(d, s, key, n)
	return nil
}

func mentions(d *rules.Decision, key rules.Word) bool { return d.Has(key) || d.Has(rules.Delta(key)) }

// wanted returns what key=N or key+=N makes of a number, or the number itself without either.
func wanted(d *rules.Decision, key rules.Word, now int64) (int64, error) {
	switch {
	case !d.Has(key):
		return now + d.Arg(rules.Delta(key)).Number(), nil
	case d.Has(rules.Delta(key)):
		return 0, fault.Invalid(setAndChanged, text.Typed(key))
	case d.Arg(key).IsZero():
		return 0, fault.Invalid(fieldNeeded, text.Typed(key))
	default:
		return d.Arg(key).Number(), nil
	}
}

func checkRange(d *rules.Decision, s *rules.Sheet, key rules.Word, n int64) error {
	if low, high := d.Registry().RangeIn(d.State(), s, key); n < low || n > high {
		return fault.Refused(outOfRange, s, key, low, high, n)
	}
	return nil
}

func setNumber(d *rules.Decision, s *rules.Sheet, key rules.Word, n int64) {
	d.Set(s, key, n)
	if _, stored := s.Numbers[key]; !stored {
		// Having 0 differs from having no such number, as with a trader's money.
		d.Emit(rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: key})
	}
	if s.Numbers[key] != n {
		d.Note(stoppedAtEdge, s, key, s.Numbers[key])
	}
}

// clampTracks pulls in the tracks whose range has narrowed under them.
func clampTracks(d *rules.Decision, s *rules.Sheet) {
	for _, field := range d.Registry().Fields(s) {
		if n, stored := s.Numbers[field.Name]; stored && field.Track {
			setNumber(d, s, field.Name, n)
		}
	}
}
