package line

import (
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	founded = text.Say("campaign founded: {1}", "кампания основана: {1}")
	invited = text.Say("invitation for {1}: {2}", "приглашение для участника {1}: {2}")
	rekeyed = text.Say("the campaign was imported or restored, and its dice have a new key",
		"кампания перенесена или восстановлена, у кубиков новый ключ")
	rekeyedAs = text.Say("the campaign was imported or restored as {1}, and its dice have a new key",
		"кампания перенесена или восстановлена под названием {1}, у кубиков новый ключ")
)

// FormatRecord writes a record as it would be typed, or in words if no line makes it. Member is the name of its member.
func FormatRecord(registry *rules.Registry, st *rules.State, r *events.Record, member string, lang text.Lang) string {
	switch r.Type {
	case events.Founded:
		return founded.In(lang, r.Name)
	case events.Invited:
		return invited.In(lang, r.Name, registry.Words(rules.Intent{}).Label(rules.Word(r.Role), lang))
	case events.Rekeyed:
		if r.Name != "" {
			return rekeyedAs.In(lang, r.Name)
		}
		return rekeyed.In(lang)
	}
	in := RecordIntent(st, r, member)
	if r.Ask != nil {
		in.Args[proposalKey(r)] = rules.TextValue(FormatProposal(registry, st, r, lang))
	}
	return Format(registry, st, in, lang)
}

func proposalKey(r *events.Record) rules.Word {
	if r.Type == events.Proposed {
		return InnerLine
	}
	return "proposal"
}

// RecordIntent returns a record as its line would be read.
func RecordIntent(st *rules.State, r *events.Record, member string) rules.Intent {
	in := rules.Intent{Action: rules.Word(r.Type), Args: rules.Values{}}
	if s := st.Sheet(r.Sheet); s != nil {
		if in.Actor, in.Kind = s.ID, s.Kind; r.Crowd != nil {
			in.Crowd = *r.Crowd
		}
	}
	if r.Target != 0 {
		in.Args["entry"] = rules.EntryValue(r.Target)
	}
	if r.Ends != 0 && r.Type == events.Disputed {
		in.Args["replaces"] = rules.EntryValue(r.Ends)
	} else if r.Ends != r.Target && r.Ends != 0 {
		in.Args["entry"], in.Args["disputed-entry"] = rules.EntryValue(r.Ends), rules.EntryValue(r.Target)
	}
	if r.MaxMod != nil {
		if in.Args["max-mod"] = rules.NumberValue(*r.MaxMod); *r.MaxMod == events.NoMaxMod {
			in.Args["max-mod"] = rules.Value{}
		}
	}
	if r.Proposal != "" {
		in.Args[proposalKey(r)] = rules.TextValue(r.Proposal)
	}
	if r.Name != "" {
		in.Args["name"] = rules.TextValue(r.Name)
	}
	if member != "" {
		in.Args["member"] = rules.TextValue(member)
	}
	if r.Role != "" {
		in.Args["role"] = rules.WordValue(rules.Word(r.Role))
	}
	for name, on := range map[rules.Word]*bool{"public": r.Public, "entered-dice": r.EnteredDice, "own-sheets": r.OwnSheets} {
		if on != nil {
			in.Args[name] = rules.FlagValue(*on)
		}
	}
	return in
}
