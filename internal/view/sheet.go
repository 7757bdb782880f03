package view

import (
	"fmt"
	"strings"

	"letopis/api/client"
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
func (pr *Presenter) Sheet(typed string, past client.Past) (client.Sheet, error) {
	st, err := pr.stateAt(past)
	if err != nil {
		return client.Sheet{}, err
	}
	s, err := findSheet(st, typed)
	if today := pr.now.SheetNamed(typed); s == nil && today != nil {
		if s, err = st.Sheet(today.ID), nil; s == nil {
			err = fault.Unknown(notYet, today, past.At)
		}
	}
	if err != nil {
		return client.Sheet{}, err
	}
	return pr.sheet(st, s), nil
}

func (pr *Presenter) sheet(st *rules.State, s *rules.Sheet) client.Sheet {
	kind, reading := pr.registry.Kind(s.Kind), pr.registry.Read(st, s)
	told := client.Sheet{
		ID: s.ID.String(), Name: s.Name, Aliases: s.Aliases, Kind: s.Kind, KindLabel: kind.Words.Label(s.Kind, pr.lang),
		Scene: pr.sceneName(st, s.Scene), Archived: s.Archived, Values: map[rules.Word]int64{}, Figures: []client.Figure{},
		Traits: pr.traits(kind.Words, kind.Fields, s.Traits), Conditions: pr.conditions(kind.Words, reading.Conditions),
		Items: []client.Item{}, Notes: pr.messages(reading.Notes), Workshop: kind.Report != nil && !s.Blank,
		Player: pr.playerOf(s.ID), Mine: pr.plays(s.ID), Secret: s.Secret,
	}
	if kind.Notation != nil && !s.Blank {
		told.Notation = kind.Notation(st, s, pr.lang)
	}
	if battle := st.BattleOf(s); battle != nil {
		seat, _ := battle.Seat(s.ID)
		told.Seat = &client.Seat{Initiative: seat.Initiative, Acting: battle.Acting == s.ID, Done: seat.Done}
	}
	for _, f := range reading.Figures {
		told.Values[f.Key], told.Figures = f.Value, append(told.Figures, pr.figure(s, f))
	}
	for _, item := range s.Items {
		told.Items = append(told.Items, pr.item(kind, item))
	}
	for _, m := range s.Marks {
		if m.Class == rules.OpenRoll {
			told.Open = append(told.Open, client.OpenRoll{
				Entry: m.ID.Entry, Kind: m.Kind, Label: pr.named(kind.Words, m.Kind, m.Name), Other: pr.sheetName(m.Other),
				Owes: kind.Words.Label(m.Owes, pr.lang), Offers: pr.offers(st, s, m),
			})
		}
	}
	return told
}

func (pr *Presenter) figure(s *rules.Sheet, f rules.Figure) client.Figure {
	words := pr.registry.Kind(s.Kind).Words
	counter, _ := s.Counter(f.Key)
	return client.Figure{
		Key: f.Key, Label: pr.named(words, f.Key, counter.Name), Group: f.Group, GroupLabel: words.Label(f.Group, pr.lang),
		Value: f.Value, Max: f.Max, Terms: pr.terms(words, f.Terms),
		Holds: f.Holds, State: f.State, StateLabel: words.Label(f.State, pr.lang), Drawn: f.Drawn,
		Status: pr.registry.Kind(s.Kind).InStatus(f),
	}
}

func (pr *Presenter) traits(words *text.Glossary, fields rules.Params, values rules.Values) []client.Trait {
	var told []client.Trait
	for _, field := range fields {
		if v := values[field.Name]; !v.IsZero() && !field.Hidden {
			told = append(told, client.Trait{Key: field.Name, Label: words.Label(field.Name, pr.lang), Value: pr.value(words, field, v)})
		}
	}
	return told
}

// item looks through every kind's fields, since a trader holds other kinds' weapons.
func (pr *Presenter) item(holder *rules.Kind, item rules.Item) client.Item {
	fields := holder.ItemFields
	for _, kind := range pr.registry.Kinds() {
		fields = fields.And(kind.ItemFields...)
	}
	return client.Item{
		Name: item.Name, Qty: item.Qty, Traits: pr.traits(holder.Words, fields, item.Traits),
		Effect: pr.rule(holder.Words, item.Rule), Until: pr.until(rules.Expiry{Rounds: item.Rounds}),
	}
}

func (pr *Presenter) conditions(words *text.Glossary, marks rules.Marks) []client.Condition {
	told := make([]client.Condition, len(marks))
	for i, m := range marks {
		told[i] = client.Condition{
			ID: conditionID(m.Kind, m.Name), Label: pr.named(words, m.Kind, m.Name), Other: pr.sheetName(m.Other),
			Effect: pr.rule(words, m.Rule), Until: pr.until(m.Until), Entry: m.ID.Entry,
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

func (pr *Presenter) rule(words *text.Glossary, r rules.Rule) string {
	var parts []string
	for _, key := range r.Modifiers.Keys() {
		parts = append(parts, fmt.Sprintf("%s %+d", words.Label(key, pr.lang), r.Modifiers[key]))
	}
	for _, key := range r.PerRound.Keys() {
		parts = append(parts, pr.say(eachRound, words.Label(key, pr.lang), r.PerRound[key]))
	}
	return strings.Join(parts, ", ")
}

// until names the part of an expiry that is likely to come first.
func (pr *Presenter) until(e rules.Expiry) string {
	switch {
	case !e.TurnStart.IsZero() && !e.TurnEnd.IsZero():
		return pr.say(nextTurnEnds, pr.sheetName(e.TurnEnd))
	case !e.TurnStart.IsZero():
		return pr.say(turnStarts, pr.sheetName(e.TurnStart))
	case !e.TurnEnd.IsZero():
		return pr.say(turnEnds, pr.sheetName(e.TurnEnd))
	case e.Rounds == 1:
		return pr.say(thisRound)
	case e.Rounds > 1:
		return pr.say(roundsLeft, e.Rounds)
	case !e.With.IsZero():
		return pr.say(sourceLasts, e.With.Entry)
	case e.Battle:
		return pr.say(battleEnds)
	default:
		return ""
	}
}
