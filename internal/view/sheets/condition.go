package sheets

import (
	"fmt"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/rules"
)

func (pr Presenter) conditions(words *text.Glossary, s *rules.Sheet, marks rules.Marks) []client.Condition {
	told := make([]client.Condition, len(marks))
	for i, m := range marks {
		told[i] = client.Condition{
			ID: view.ConditionID(m.Kind, m.Name), Label: pr.Named(words, m.Kind, m.Name), Other: pr.SheetName(m.Other),
			Effect: pr.rule(words, s, m.Rule), Until: pr.until(m.Until), Entry: m.ID.Entry, Secret: m.Secret,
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

func (pr Presenter) rule(words *text.Glossary, s *rules.Sheet, r rules.Rule) string {
	var parts []string
	for _, key := range r.Modifiers.Keys() {
		parts = append(parts, fmt.Sprintf("%s %+d", pr.KeyLabel(words, s, key), r.Modifiers[key]))
	}
	for _, key := range r.PerRound.Keys() {
		parts = append(parts, pr.Say(eachRound, pr.KeyLabel(words, s, key), r.PerRound[key]))
	}
	return strings.Join(parts, ", ")
}

// until names the part of an expiry that is likely to come first.
func (pr Presenter) until(e rules.Expiry) string {
	switch {
	case !e.TurnStart.IsZero() && !e.TurnEnd.IsZero():
		return pr.Say(nextTurnEnds, pr.SheetName(e.TurnEnd))
	case !e.TurnStart.IsZero():
		return pr.Say(turnStarts, pr.SheetName(e.TurnStart))
	case !e.TurnEnd.IsZero():
		return pr.Say(turnEnds, pr.SheetName(e.TurnEnd))
	case e.Rounds == 1:
		return pr.Say(thisRound)
	case e.Rounds > 1:
		return pr.Say(roundsLeft, e.Rounds)
	case !e.With.IsZero():
		return pr.Say(sourceLasts, e.With.Entry)
	case e.Battle:
		return pr.Say(battleEnds)
	default:
		return ""
	}
}
