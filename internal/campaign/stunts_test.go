package campaign

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/improv"
	"letopis/rules"
)

// TestRandomStunts gives the simulation a fight that is rich in stunt points, which random dice seldom are.
func TestRandomStunts(t *testing.T) {
	s := newSimulation(t, 1)
	kind := allGames.Kind("age")
	s.player = improv.New(allGames, 1, kind)
	names := []string{"Naomi", "Amos", "Thug"}
	opening := []string{"add age Naomi fortune=40", "add age Amos fortune=40", "add age Thug fortune=40 secret", "add vehicle Rover", "Thug: board Rover operator"}
	for _, name := range names {
		opening = append(opening, "item "+name+" Knife class=melee damage=1d6", "item "+name+" Rifle class=automatic damage=2d6 capacity=3")
	}
	for _, typed := range append(opening, "battle") {
		s.attempt(typed, "")
	}
	bought := 0
	for range *steps / 8 {
		by, at := improv.Pick(s.player, names), improv.Pick(s.player, append(names, "Rover"))
		with := improv.Pick(s.player, []string{"weapon=Knife", "weapon=Rifle", "grappling"})
		// The random steps archive sheets and send them to other scenes, which would starve the fight.
		s.attempt("unarchive "+by, "")
		s.attempt("unarchive "+at, "")
		s.attempt(fmt.Sprintf("%s: attack %s %s dice=4,4,6 force", by, at, with), "")
		for range 3 {
			if s.takeOffer(kind, by) {
				bought++
			}
		}
		s.attempt(improv.Pick(s.player, []string{by + ": damage", "next"}), "")
		for range 4 {
			s.step()
		}
	}
	assert.Greater(t, bought, 10)
	s.checkPast()
	s.verify()
	s.checkPlayersView()
	s.checkRebuild()
}

// takeOffer buys one of the stunts on offer to a character, if a ruling has left it any.
func (s *simulation) takeOffer(kind *rules.Kind, name string) bool {
	st := s.state()
	sheet := st.SheetNamed(name)
	if sheet == nil {
		return false
	}
	points, _ := sheet.Marks.Latest("stunt-points")
	offers := kind.Offers(st, sheet, points)
	if offers == nil {
		return false
	}
	_, ok := s.attempt(line.Format(allGames, st, improv.Pick(s.player, offers).Intent, text.English), "")
	return ok
}
