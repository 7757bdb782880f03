package speech

import (
	"slices"
	"strings"

	"letopis/internal/game/line"
	"letopis/rules"
)

// withRoller gives a player's one sheet the roll that cannot be the table's, as where there are several scenes.
// One that can keeps its meaning, like any strict line.
func (t Table) withRoller(s strictReading) line.Line {
	if l, own := t.asOwnRoll(s); own && t.Try != nil && t.Try(s.command.Intent) != nil {
		return l
	}
	return s.Line
}

// asOwnRoll names a player's one sheet in a roll that names neither a sheet nor a scene.
func (t Table) asOwnRoll(s strictReading) (_ line.Line, own bool) {
	a, sheets := s.command.Action, t.own()
	if a == nil || a.Name != rules.FreeRoll || a.Subject != rules.Table || s.command.Intent.Args.Has(rules.GuestParam.Name) || t.GM || len(sheets) != 1 {
		return s.Line, false
	}
	s.Actor = "#" + sheets[0].ID.String()
	return s.Line, true
}

// notedRoll reads "/r 1d20+7 initiative" as the strict grammar reads a roll, with the spare words as its note. Only
// a chat's command or the action's own name is that sure: in "I throw 2d6 grenades" they may change what is meant.
func (h *hearer) notedRoll() (_ line.Line, rolls bool) {
	mark := strings.TrimSpace(h.typed[:h.words[0].from])
	isRoll := func(v verb) bool { return v.action.Name == rules.FreeRoll && v.at == 0 && v.end == 1 }
	isCommand := (mark == "/" || mark == "!") && slices.ContainsFunc(h.verbs(), isRoll)
	if !isCommand && (mark != "" || !(line.Line{Verb: h.words[0].text}).Is(rules.FreeRoll)) {
		return line.Line{}, false
	}
	typed := withNote(string(rules.FreeRoll)+" "+h.typed[h.words[0].to:], h.note)
	s := h.readStrictly(typed)
	if own := h.own(); s.err != nil && !h.GM && len(own) == 1 { // the formula may name the sheet's values
		s = h.readStrictly(line.Quote(own[0].Name, h.Lang) + ": " + typed)
	}
	l, _ := h.asOwnRoll(s)
	return l, s.err == nil && s.command.Note != ""
}
