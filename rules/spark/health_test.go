package spark_test

import (
	"testing"

	"letopis/rules"

	"github.com/stretchr/testify/assert"
)

func TestABossHasMoreHealth(t *testing.T) {
	play(t, "add spark Unicron max-health=400\nadd spark Jazz", `
case It starts full, and heals no further
? Unicron health=400 max-health=400
Unicron: hurt 150
Unicron: heal 500
? Unicron health=400
Unicron: hurt 400
? Unicron +stasis

case It may start hurt, but not overfull
add spark Trypticon max-health=300 health=120
? Trypticon health=120
! add spark Drone health=120
= error~"from 0 to 100"
add spark Drone max-health=30
? Drone health=30

case The top can be changed, from the usual 100 too
adjust Jazz max-health+=50 health+=70
? Jazz health=150 max-health=150
adjust Unicron max-health-=350
? Unicron health=50
! adjust Unicron max-health-=50

case Blazing Justice wakes below half of it
Unicron: hurt 200
! Unicron: attack Jazz melee justice
= error~"less than 200"
Unicron: hurt 1
Unicron: attack Jazz melee justice dice=20
? Unicron health=174

case A repair can restore more than 100
Unicron: hurt 300
Jazz: repair Unicron health=250 dice=30
? Unicron health=350

case A copy has the same top
copy Unicron
? Unicron-2 health=400 max-health=400

case A counter of that name is only a counter
track Jazz "Max health" 0 max=500
adjust Jazz max-health+=300 health+=50
? Jazz health=100 max-health=300
track Jazz "Max health" remove
? Jazz health=100 max-health=100
! track Unicron "Max health" 5
`)
}

func TestAnOrdinarySheetStoresNoTop(t *testing.T) {
	tb := newTable(t)
	tb.Do("add spark Jazz")
	tb.Do("adjust Jazz health-=5")
	assert.NotContains(t, tb.State().SheetNamed("Jazz").Numbers, rules.Word("max-health"))
}
