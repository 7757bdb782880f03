package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCardsOfferOnlyWhatCanWork(t *testing.T) {
	for name, copies := range map[string][]string{"a party": nil, "a crowd": {"copy Drone 50", "copy Drone 50", "copy Drone 50", "copy Drone 50", "copy Drone 50", "copy Drone 50"}} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "Iacon", "scene Hive", "add spark Wreck scene=Hive", "add spark Drone scene=Hive")
			s.link("Anna")
			s.play(copies...)
			s.play("add spark Last scene=Hive", "add spark Scrap scene=Hive", "Wreck: hurt 100", "Scrap: hurt 100", "battle scene=Hive",
				"add spark Prime scene=Main", "add spark Jazz agility=3 scene=Main", "handover Jazz Anna", "battle Prime Jazz", "Jazz: attack Prime melee dice=10")
			page := s.guest(owner).get(s.base)
			for sheet, want := range map[string][]string{
				"Wreck": nil, "Scrap": nil, "Drone": {"attack", "check", "done"}, "Last": {"attack", "check"}, "Jazz": {"check"},
			} {
				card := page.part("data-sheet", sheet)
				assert.Contains(t, card.text(), sheet)
				assert.Equal(t, want, card.buttons(), sheet)
			}
		})
	}
}
