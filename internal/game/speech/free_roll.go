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

// chatRoll reads "/r 1d20+7 initiative" as the strict grammar reads a roll, with the spare words as its note.
// Only a chat's command is that sure: in "I throw 2d6 grenades" they may change what is meant.
func (h *hearer) chatRoll() (_ line.Line, rolls bool) {
	isRoll := func(v verb) bool { return v.action.Name == rules.FreeRoll && v.at == 0 && v.end == 1 }
	if mark := strings.TrimSpace(h.typed[:h.words[0].from]); (mark != "/" && mark != "!") || !slices.ContainsFunc(h.verbs(), isRoll) {
		return line.Line{}, false
	}
	s := h.readStrictly(withNote(string(rules.FreeRoll)+" "+h.typed[h.words[0].to:], h.note))
	l, _ := h.asOwnRoll(s)
	return l, s.err == nil && s.command.Note != ""
}
