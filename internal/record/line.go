package record

import (
	"letopis/events"
	"letopis/internal/line"
	"letopis/internal/text"
	"letopis/projections"
	"letopis/rules"
)

var (
	founded = text.Say("campaign founded: {1}", "кампания основана: {1}")
	invited = text.Say("invitation for {1}: {2}", "приглашение для участника {1}: {2}")
	rekeyed = text.Say("the campaign was imported or restored, and its dice have a new key",
		"кампания перенесена или восстановлена, у кубиков новый ключ")
)

// Line writes a record as it would be typed, or in words if no line makes it.
func Line(registry *rules.Registry, st *rules.State, roster projections.Roster, r *events.Record, lang text.Lang) string {
	switch r.Type {
	case events.Founded:
		return founded.In(lang, r.Name)
	case events.Invited:
		return invited.In(lang, r.Name, RoleLabel(r.Role, lang))
	case events.Rekeyed:
		return rekeyed.In(lang)
	}
	in := rules.Intent{Action: rules.Word(r.Type), Args: rules.Values{}}
	if s := st.Sheet(r.Sheet); s != nil {
		in.Actor, in.Kind = s.ID, s.Kind
	}
	if r.Target != 0 {
		in.Args[entryParam.Name] = rules.EntryValue(r.Target)
	}
	if r.Proposal != "" {
		in.Args[proposalParam.Name] = rules.TextValue(r.Proposal)
	}
	if m := roster.Member(r.Member); m.Name != "" {
		in.Args[memberParam.Name] = rules.TextValue(m.Name)
	}
	if r.Role != "" {
		in.Args[roleParam.Name] = rules.WordValue(rules.Word(r.Role))
	}
	for name, on := range map[rules.Word]*bool{publicParam.Name: r.Public, enteredDiceParam.Name: r.EnteredDice} {
		if on != nil {
			in.Args[name] = rules.FlagValue(*on)
		}
	}
	return line.Format(registry, st, in, lang)
}
