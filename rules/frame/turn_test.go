package frame_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/rules"
)

// TestHeatTiers has an odd capacity, so that a rounded half would show. Each row
// is tried at its least heat and at its most.
func TestHeatTiers(t *testing.T) {
	type fourParameters = [4]int64
	for tier, row := range []struct {
		from, to           int64
		difficulty, damage fourParameters
	}{
		{0, 2, fourParameters{4, 4, 4, 4}, fourParameters{}},
		{3, 4, fourParameters{5, 4, 4, 5}, fourParameters{}},
		{5, 7, fourParameters{5, 5, 5, 5}, fourParameters{}},
		{8, 9, fourParameters{5, 5, 5, 5}, fourParameters{0, 1, 0, 1}},
		{10, 12, fourParameters{5, 5, 5, 5}, fourParameters{1, 1, 1, 1}},
		{13, 14, fourParameters{5, 5, 5, 5}, fourParameters{3, 3, 3, 3}},
		{15, 17, fourParameters{5, 5, 5, 5}, fourParameters{5, 5, 5, 5}},
	} {
		for _, heat := range []int64{row.from, row.to} {
			tb := newTable(t, fmt.Sprintf(`
				add frame Wasp grid=3 cpu=3 engines=3 psi=3 capacity=5 dissipation=1 shield=9 armor=9 heat=%d
				Wasp: turn strain=grid,psi burn=cpu,psi
				= tier=%d
				? Wasp heat=%d shield=9 armor=9`, heat+1, tier, heat))
			for i, p := range []rules.Word{"grid", "cpu", "engines", "psi"} {
				assert.Equal(t, row.difficulty[i], tb.Value("Wasp", "difficulty."+p), "heat %d, %s", heat, p)
				assert.Equal(t, row.damage[i], tb.Value("Wasp", "pending."+p), "heat %d, %s", heat, p)
			}
		}
	}
}

func TestHeat(t *testing.T) {
	play(t, `
case Both choices default to Grid and CPU
adjust Hornet heat=3
Hornet: turn
? Hornet difficulty.grid=5 difficulty.cpu=5 difficulty.engines=4 +strained
adjust Hornet heat=9
Hornet: turn
? Hornet pending.grid=1 pending.cpu=1 pending.engines=0

case A choice is two different parameters
! Hornet: turn strain=grid
! Hornet: turn burn=grid,grid
! Hornet: turn burn=grid,cpu,psi

case Heat counts only at the start of a turn, and never goes below 0
adjust Hornet dissipation=2
Hornet: turn dice=6
Hornet: spend grid heat=6
? Hornet heat=6 difficulty.grid=4 next-tier=1
Hornet: turn
= dissipated=2
adjust Hornet heat=1
? Hornet difficulty.grid=5
Hornet: turn
? Hornet heat=0 difficulty.grid=4 -strained

case The most heat there can be
adjust Hornet heat=1000000 capacity=1
Hornet: turn
Hornet: place
= note~"nothing is left in Grid"
? Hornet destroyed.grid.1=1 pending.grid=0

case A system's modifier counts for each copy that is installed and works
item Hornet Sink size="1 Engines" dissipation=2 qty=3
item Hornet Coolant dissipation=1 capacity=-100
? Hornet dissipation=1 capacity=1
Hornet: install Sink
Hornet: install Sink
? Hornet dissipation=5
item Hornet Coolant 0
adjust Hornet heat=4
damage Hornet 2 kinetic slots=1
Hornet: turn
? Hornet dissipation=2 heat=2
`)
}

func TestShutdowns(t *testing.T) {
	play(t, `
adjust Wasp capacity=30 dissipation=1 heat=14
item Wasp Sensor size="1 CPU"
Wasp: install Sensor

case Partial sheds 2 more and rolls one parameter
Wasp: turn shutdown=partial online=cpu dice=4,3
= faces=4,3
? Wasp heat=11 pool.cpu=1 pool.grid=0 +partial-shutdown.cpu
Wasp: use Sensor
! Wasp: use "Laser Rifle"
= error~"Grid is shut down"
Wasp: turn
? Wasp heat=10 -partial-shutdown.cpu
Wasp: use "Laser Rifle"

case Full sheds 6 more and rolls nothing
Wasp: turn shutdown=full
= faces=none result=full-shutdown
? Wasp heat=7 +full-shutdown
! Wasp: use Sensor

case A disabled frame shuts down fully, whatever it declares
damage Wasp 4 kinetic slots=auto
Wasp: turn shutdown=partial online=grid
= faces=none note~disabled
? Wasp heat=7
Wasp: turn
? Wasp heat=0

case Partial and online go together
! Wasp: turn shutdown=partial
! Wasp: turn online=grid
! Wasp: turn shutdown=full online=grid
`)
}

func TestPools(t *testing.T) {
	play(t, `
case A die for each working slot succeeds at the difficulty or above
damage Wasp 3 thermal slots=5,4
Wasp: turn dice=3,4,5,6,1,2,4,4,6,1
? Wasp pool.grid=3 pool.cpu=0 pool.engines=2 pool.psi=1

case The pilot's own difficulty, the house rule, conditions and mod
set pool-difficulty=5
! adjust Hornet difficulty.grid+=1
adjust Hornet difficulty.grid=2
condition Hornet Jammed difficulty.cpu=1
? Hornet difficulty.grid=2 difficulty.cpu=6 difficulty.psi=5
Hornet: turn mod=1 dice=1,1,1,4,5,6,3,4,5,3,3,3
? Hornet pool.grid=3 pool.cpu=2 pool.engines=2 pool.psi=0
condition Hornet Smoke difficulty=2
Hornet: turn dice=3,4,5,6,6,6,6,6,6,6,6,6
? Hornet pool.grid=2 pool.cpu=0 difficulty.engines=7

case Successes pay for actions, and do not carry over
item Wasp "Laser Rifle" cost=2 heat=3
Wasp: turn dice=6,6,6,1,1,6,6,6,1,1,1
Wasp: use "Laser Rifle"
? Wasp pool.grid=1 heat=3
! Wasp: use "Laser Rifle"
= error~"takes 2 successes of Grid, and 1 is left"
! Wasp: spend engines 2
Wasp: spend engines
Wasp: use "Laser Rifle" force
? Wasp pool.grid=0 pool.engines=0 pool.cpu=2
Wasp: turn shutdown=full
? Wasp pool.cpu=0

case A held system pays from its own pool, or from where it could be built in
item Hornet Lance size="1 Arm OR 2 Psi" cost=1
Hornet: install Lance
adjust Hornet pool.psi=1 pool.cpu=1
Hornet: use Lance
? Hornet pool.psi=0 pool.cpu=1
item Hornet Lance pool=cpu
Hornet: use Lance
? Hornet pool.cpu=0

case One turn a round, in a battle only, whoever has the seat
Wasp: turn
Wasp: turn
battle Hornet
Wasp: turn
! Wasp: turn
= error~"already taken its turn"
Hornet: turn
round
? Wasp +open:turn-due
Wasp: turn dice=6
end
? Wasp pool.grid=0
Wasp: turn
`)
}
