package sheets

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/rules"
)

var notYet = text.Say("{1} did not exist just after entry {2}", "сразу после записи {2} анкеты «{1}» ещё не было")

// Sheet tells one sheet. In the past it goes by its name of today or of then.
func (pr Presenter) Sheet(typed string, past client.Past) (client.Sheet, error) {
	st, err := pr.StateAt(past)
	if err != nil {
		return client.Sheet{}, err
	}
	s, err := view.FindSheet(st, typed)
	if today := pr.Now.SheetNamed(typed); today != nil && st.SheetNamed(typed) == nil {
		if s, err = st.Sheet(today.ID), nil; s == nil {
			err = fault.Unknown(notYet, today, past.At)
		}
	}
	if err != nil {
		return client.Sheet{}, err
	}
	return pr.SheetIn(st, s), nil
}

// SheetIn tells a sheet as a state has it.
func (pr Presenter) SheetIn(st *rules.State, s *rules.Sheet) client.Sheet {
	pr = Of(pr.Under(st))
	kind, reading := pr.Registry.Kind(s.Kind), pr.Registry.Read(st, s)
	told := client.Sheet{
		ID: s.ID.String(), Name: s.Name, Aliases: s.Aliases, Kind: s.Kind, KindLabel: kind.Words.Label(s.Kind, pr.Lang),
		Scene: pr.SceneName(st, s.Scene), Archived: s.Archived, Values: map[rules.Word]int64{}, Figures: []client.Figure{},
		Traits: pr.traits(kind.Words, kind.Fields, s.Traits), Conditions: pr.conditions(kind.Words, s, reading.Conditions),
		Items: []client.Item{}, Notes: pr.Messages(reading.Notes), Workshop: kind.Report != nil && !s.Blank,
		Player: pr.PlayerOf(s.ID), Mine: pr.Plays(s.ID), Secret: s.Secret, Offstage: s.Offstage, Description: s.About.Text, GMNote: s.About.Note,
	}
	if st == pr.Now {
		told.Back = pr.WayBack(s)
	}
	for _, scene := range s.Visits {
		told.Visits = append(told.Visits, pr.SceneName(st, scene))
	}
	if kind.Notation != nil && !s.Blank {
		told.Notation = kind.Notation(st, s, pr.Lang)
	}
	if battle := st.BattleOf(s); battle != nil {
		seat, _ := battle.Seat(s.ID)
		told.Seat = &client.Seat{Initiative: seat.Initiative, Acting: battle.Acting == s.ID, Done: seat.Done, Due: !seat.Done && !pr.Registry.Out(st, s)}
	}
	for _, f := range reading.Figures {
		told.Values[f.Key], told.Figures = f.Value, append(told.Figures, pr.figure(s, f))
	}
	for _, item := range s.Items {
		told.Items = append(told.Items, pr.item(st, s, item))
	}
	for _, saved := range s.Lines {
		press := rules.Intent{Action: rules.Press, Actor: s.ID, Kind: s.Kind, Args: rules.Values{rules.ButtonArg: rules.TextValue(saved.Name)}}
		told.Lines = append(told.Lines, client.SavedLine{Name: saved.Name, Line: saved.Line, Press: pr.Format(press)})
	}
	for _, m := range s.Marks {
		if m.Class == rules.OpenRoll {
			label, owes := pr.OpenRoll(s, m)
			told.Open = append(told.Open, client.OpenRoll{
				Entry: m.ID.Entry, Kind: m.Kind, Label: label, Other: pr.SheetName(m.Other), Owes: owes, Offers: pr.Offers(st, s, m),
			})
		}
	}
	return told
}

func (pr Presenter) figure(s *rules.Sheet, f rules.Figure) client.Figure {
	words := pr.Registry.Kind(s.Kind).Words
	counter, counted := s.Counter(f.Key)
	return client.Figure{
		Key: f.Key, Label: pr.Named(words, f.Key, counter.Name), Group: f.Group, GroupLabel: words.Label(f.Group, pr.Lang),
		Value: f.Value, Min: f.Min, Max: f.Max, Terms: pr.Terms(words, f.Terms),
		Holds: f.Holds, State: f.State, StateLabel: words.Label(f.State, pr.Lang), Drawn: f.Drawn,
		Status: pr.Registry.Kind(s.Kind).InStatus(f) || (counted && pr.Registry.LivesByCounters(s.Kind)),
		Listed: slices.Contains(pr.Registry.Kind(s.Kind).Listed, f.Key), Secret: counter.Secret, Own: counter.Own,
	}
}

func (pr Presenter) traits(words *text.Glossary, fields rules.Params, values rules.Values) []client.Trait {
	var told []client.Trait
	for _, field := range fields {
		if v := values[field.Name]; !v.IsZero() && !field.Hidden {
			told = append(told, client.Trait{Key: field.Name, Label: words.Label(field.Name, pr.Lang), Value: pr.Value(words, field, v)})
		}
	}
	return told
}
