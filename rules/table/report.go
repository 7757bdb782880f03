package table

import (
	"slices"

	"letopis/rules"
)

var (
	battleEnded = words.Phrase("battle-ended", "the battle ended in round {1}", "бой завершился в раунде {1}")
	sheetReport = words.Phrase("sheet-report", "{1} — {2}", "{1} — {2}")
	tallyReport = words.Phrase("tally-report", "{1}: {2}", "{1}: {2}")
	leftWith    = words.Phrase("left-with", "{1} comes out of it with: {2}", "{1} выходит из боя с состояниями: {2}")
)

// report tells what each sheet did and suffered, and then lets each game add its own part.
func report(d *rules.Decision, scene *rules.Scene) {
	battle := scene.Battle
	d.Fact(roundWord, battle.Round)
	d.Note(battleEnded, battle.Round)
	// What was dealt to a secret sheet is what came off its numbers.
	secretHurt := slices.ContainsFunc(d.State().Sheets, func(s *rules.Sheet) bool { return s.Secret && battle.Tallies[s.ID][rules.DamageTaken] > 0 })
	for _, s := range d.State().Sheets {
		var parts []rules.Message
		tallies := battle.Tallies[s.ID]
		for _, key := range tallies.Keys() {
			if part := tallyReport.With(key, tallies[key]); key == rules.DamageDealt && secretHurt && !s.Secret {
				d.SecretNote(sheetReport, s, part)
			} else {
				parts = append(parts, part)
			}
		}
		if parts != nil {
			d.Note(sheetReport, s, parts)
		}
		if _, seated := battle.Seat(s.ID); seated || len(tallies) > 0 {
			reportConditions(d, scene, s)
		}
	}
	for _, game := range d.Registry().Games() {
		if game.BattleEnded != nil {
			game.BattleEnded(d, scene)
		}
	}
}

// reportConditions lists what outlives the battle, such as injuries.
func reportConditions(d *rules.Decision, scene *rules.Scene, s *rules.Sheet) {
	var names []rules.Message
	for _, m := range d.Registry().Read(d.State(), s).Conditions {
		switch ofScene := slices.ContainsFunc(scene.Marks, func(other rules.Mark) bool { return other.ID == m.ID }); {
		case ofScene || m.Secret || m.Kind == rules.IsActing || m.Kind == rules.Away:
		case m.Kind == rules.HomeMade:
			names = append(names, verbatim.With(m.Name))
		case m.Name != "":
			names = append(names, tallyReport.With(d.Kind(s).Words.Labelled(m.Kind), m.Name))
		default:
			names = append(names, d.Kind(s).Words.Labelled(m.Kind))
		}
	}
	if names != nil {
		d.Note(leftWith, s, names)
	}
}
