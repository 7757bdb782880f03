package view

import (
	"fmt"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var noSheet = text.Say(`there is no sheet "{1}"`, "нет анкеты «{1}»")

var isSecret = text.Say("{1} is secret: only a GM sees its numbers", "{1} — тайная анкета: её числа видит только мастер")

// findSheet takes a name, an alias or an id.
func findSheet(st *rules.State, typed string) (*rules.Sheet, error) {
	if s := st.SheetNamed(typed); s != nil {
		return s, nil
	}
	if id, err := rules.ParseID(strings.TrimPrefix(typed, "#")); err == nil && st.Sheet(id) != nil {
		return st.Sheet(id), nil
	}
	return nil, fault.Suggesting(fault.Unknown(noSheet, typed), typed, st.SheetNames())
}

var notYet = text.Say("{1} did not exist just after entry {2}", "сразу после записи {2} анкеты «{1}» ещё не было")

// Sheet tells one sheet. In the past it goes by its name of today or of then.
func (t *Teller) Sheet(typed string, past Past) (Sheet, error) {
	st, err := t.stateAt(past)
	if err != nil {
		return Sheet{}, err
	}
	s, err := findSheet(st, typed)
	if today := t.now.SheetNamed(typed); s == nil && today != nil {
		if s, err = st.Sheet(today.ID), nil; s == nil {
			err = fault.Unknown(notYet, today, past.At)
		}
	}
	if err != nil {
		return Sheet{}, err
	}
	return t.sheet(st, s), nil
}

func (t *Teller) sheet(st *rules.State, s *rules.Sheet) Sheet {
	kind, reading := t.registry.Kind(s.Kind), t.registry.Read(st, s)
	told := Sheet{
		ID: s.ID.String(), Name: s.Name, Aliases: s.Aliases, Kind: s.Kind, KindLabel: kind.Words.Label(s.Kind, t.lang),
		Scene: t.sceneName(st, s.Scene), Archived: s.Archived, Values: map[rules.Word]int64{}, Figures: []Figure{},
		Traits: t.traits(kind.Words, kind.Fields, s.Traits), Conditions: t.conditions(kind.Words, reading.Conditions),
		Items: []Item{}, Notes: t.messages(reading.Notes), Workshop: kind.Report != nil && !s.Blank,
		Player: t.playerOf(s.ID), Mine: t.plays(s.ID), Secret: s.Secret,
	}
	if kind.Notation != nil && !s.Blank {
		told.Notation = kind.Notation(st, s, t.lang)
	}
	if battle := st.BattleOf(s); battle != nil {
		seat, _ := battle.Seat(s.ID)
		told.Seat = &Seat{Initiative: seat.Initiative, Acting: battle.Acting == s.ID, Done: seat.Done}
	}
	for _, f := range reading.Figures {
		told.Values[f.Key], told.Figures = f.Value, append(told.Figures, t.figure(s, f))
	}
	for _, item := range s.Items {
		told.Items = append(told.Items, t.item(kind, item))
	}
	for _, m := range s.Marks {
		if m.Class == rules.OpenRoll {
			told.Open = append(told.Open, OpenRoll{
				Entry: m.ID.Entry, Kind: m.Kind, Label: t.named(kind.Words, m.Kind, m.Name), Other: t.sheetName(m.Other),
				Owes: kind.Words.Label(m.Owes, t.lang), Offers: t.offers(st, s, m),
			})
		}
	}
	return told
}

func (t *Teller) figure(s *rules.Sheet, f rules.Figure) Figure {
	words := t.registry.Kind(s.Kind).Words
	counter, _ := s.Counter(f.Key)
	return Figure{
		Key: f.Key, Label: t.named(words, f.Key, counter.Name), Group: f.Group, GroupLabel: words.Label(f.Group, t.lang),
		Value: f.Value, Max: f.Max, Terms: t.terms(words, f.Terms),
		Holds: f.Holds, State: f.State, StateLabel: words.Label(f.State, t.lang), Drawn: f.Drawn,
		Status: t.registry.Kind(s.Kind).InStatus(f),
	}
}

func (t *Teller) traits(words *text.Glossary, fields rules.Params, values rules.Values) []Trait {
	var told []Trait
	for _, field := range fields {
		if v := values[field.Name]; !v.IsZero() && !field.Hidden {
			told = append(told, Trait{Key: field.Name, Label: words.Label(field.Name, t.lang), Value: t.value(words, field, v)})
		}
	}
	return told
}

// item looks through every kind's fields, since a trader holds other kinds' weapons.
func (t *Teller) item(holder *rules.Kind, item rules.Item) Item {
	fields := holder.ItemFields
	for _, kind := range t.registry.Kinds() {
		fields = fields.And(kind.ItemFields...)
	}
	return Item{
		Name: item.Name, Qty: item.Qty, Traits: t.traits(holder.Words, fields, item.Traits),
		Effect: t.rule(holder.Words, item.Rule), Until: t.until(rules.Expiry{Rounds: item.Rounds}),
	}
}

func (t *Teller) conditions(words *text.Glossary, marks rules.Marks) []Condition {
	told := make([]Condition, len(marks))
	for i, m := range marks {
		told[i] = Condition{
			ID: conditionID(m.Kind, m.Name), Label: t.named(words, m.Kind, m.Name), Other: t.sheetName(m.Other),
			Effect: t.rule(words, m.Rule), Until: t.until(m.Until), Entry: m.ID.Entry,
		}
	}
	return told
}

var (
	eachRound    = text.Say("{1} {2:+} a round", "{1} {2:+} за раунд")
	thisRound    = text.Say("until this round ends", "до конца раунда")
	roundsLeft   = text.Say("{1} {1|round|rounds} left, this one included", "ещё {1} {1|раунд|раунда|раундов}, считая этот")
	turnStarts   = text.Say("until the next turn of {1} starts", "до начала следующего хода: {1}")
	turnEnds     = text.Say("until the turn of {1} ends", "до конца хода: {1}")
	nextTurnEnds = text.Say("until the next turn of {1} ends", "до конца следующего хода: {1}")
	battleEnds   = text.Say("until the battle ends", "до конца боя")
	sourceLasts  = text.Say("while the effect of entry {1} lasts", "пока действует запись {1}")
)

func (t *Teller) rule(words *text.Glossary, r rules.Rule) string {
	var parts []string
	for _, key := range r.Modifiers.Keys() {
		parts = append(parts, fmt.Sprintf("%s %+d", words.Label(key, t.lang), r.Modifiers[key]))
	}
	for _, key := range r.PerRound.Keys() {
		parts = append(parts, t.say(eachRound, words.Label(key, t.lang), r.PerRound[key]))
	}
	return strings.Join(parts, ", ")
}

// until names the part of an expiry that is likely to come first.
func (t *Teller) until(e rules.Expiry) string {
	switch {
	case !e.TurnStart.IsZero() && !e.TurnEnd.IsZero():
		return t.say(nextTurnEnds, t.sheetName(e.TurnEnd))
	case !e.TurnStart.IsZero():
		return t.say(turnStarts, t.sheetName(e.TurnStart))
	case !e.TurnEnd.IsZero():
		return t.say(turnEnds, t.sheetName(e.TurnEnd))
	case e.Rounds == 1:
		return t.say(thisRound)
	case e.Rounds > 1:
		return t.say(roundsLeft, e.Rounds)
	case !e.With.IsZero():
		return t.say(sourceLasts, e.With.Entry)
	case e.Battle:
		return t.say(battleEnds)
	default:
		return ""
	}
}
