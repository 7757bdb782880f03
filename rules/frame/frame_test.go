package frame_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/frame"
	"letopis/rules/spark"
	"letopis/rules/table"
)

// Spark is here to supply a sheet that is no frame.
var games = []rules.Game{table.Game(), frame.Game(), spark.Game()}

// wasp is the rulebook's example: Grid holds the rifle in 1 and 2, and the emitter in 3 to 5.
const wasp = `
add frame Wasp grid=5 cpu=2 engines=2 psi=2 capacity=6 arms=2
add frame Hornet grid=3 cpu=3 engines=3 psi=3 capacity=6 arms=1
item Wasp "Laser Rifle" size="2 Grid OR 1 Arm"
item Wasp "Shield Emitter" size="3 Grid"
Wasp: install "Laser Rifle" grid
Wasp: install "Shield Emitter" grid
`

func play(t *testing.T, script string) {
	t.Helper()
	ruletest.Run(t, wasp+script, games...)
}

func newTable(t *testing.T, script string) *ruletest.Table {
	t.Helper()
	tb := ruletest.New(t, games...)
	if script != "" {
		tb.Play(script)
	}
	return tb
}

func TestExamplesMeanTheSameInBothLanguages(t *testing.T) {
	resolve := func(lang text.Lang, rifle string, a rules.Action) rules.Intent {
		tb := newTable(t, fmt.Sprintf(`
			add frame Wasp grid=5 cpu=2 engines=2 psi=2 capacity=6
			add frame Hornet grid=5 cpu=2 engines=2 psi=2 capacity=6
			alias Wasp Оса
			alias Hornet Шершень
			item Wasp %q`, rifle))
		l, err := line.Parse(a.Example.In(lang))
		require.NoError(t, err)
		command, err := l.Resolve(tb.Registry(), tb.State())
		require.NoError(t, err, a.Example.In(lang))
		command.Intent.Args = command.Intent.Args.Without("system")
		return command.Intent
	}
	for _, a := range frame.Game().Actions {
		assert.Equal(t, resolve(text.English, "Laser Rifle", a), resolve(text.Russian, "Лазерная винтовка", a))
	}
}

func TestConfiguration(t *testing.T) {
	play(t, `
case All nine parameters, and the defaults
add frame Atlas grid=4 cpu=3 engines=2 psi=1 armor=7 shield=5 capacity=9 dissipation=2 arms=3
? Atlas grid=4 cpu=3 engines=2 psi=1 armor=7 shield=5 capacity=9 dissipation=2 arms=3 heat=0 grid.4=2 psi.1=2 -disabled
? Hornet armor=0 shield=0 dissipation=0 difficulty.psi=4

case The four parameters and the capacity are required
! add frame Atlas grid=4 cpu=3 engines=2 psi=1
= error~capacity
! add frame Atlas cpu=3 engines=2 psi=1 capacity=4
! add frame Atlas grid=0 cpu=3 engines=2 psi=1 capacity=4
! add frame Atlas grid=21 cpu=3 engines=2 psi=1 capacity=4

case A defence stops at its maximum
add frame Atlas grid=1 cpu=1 engines=1 psi=1 capacity=4 armor=2 shield.max=3
? Atlas shield=3
adjust Atlas armor+=5
? Atlas armor=2
adjust Atlas armor.max=4 armor=4 shield.max=1
? Atlas armor=4 shield=1

case Slots follow their parameter, and come back whole
damage Hornet 2 thermal slots=3
adjust Hornet grid=2
? Hornet grid=2 grid.3=0
adjust Hornet grid=4
? Hornet grid=4 grid.3=2 grid.4=2
! adjust Wasp grid=4
= error~"is in number 5"

case The GM sets a slot by hand
adjust Wasp grid.1=0
? Wasp grid=4 +failing
adjust Wasp grid.1+=9
? Wasp grid.1=2 -failing

case A copy has the systems, and not the damage that waits
damage Wasp 1 thermal
copy Wasp
? Wasp-2 pending.grid=0
Wasp-2: use "Laser Rifle"
`)
}

func TestBattleReport(t *testing.T) {
	play(t, `
item Wasp "Laser Rifle" damage=4 type=kinetic heat=2
adjust Hornet armor.max=1 armor=1
battle Wasp Hornet
Wasp: use "Laser Rifle" Hornet
Hornet: place slots=3,2
damage Wasp 2 thermal slots=5 by=Hornet
break Wasp "Laser Rifle" destroyed
damage Wasp 1 paracausal
end
= note~"Wasp — Damage dealt: 4, Heat made: 2, Damage to slots: 3, Systems lost: 1, Damage taken: 3"
= note~"Hornet — Damage dealt: 2, Damage to slots: 3, Damage taken: 4"
= note~"Wasp comes out of it with: Destroyed: Laser Rifle, Fails next turn: Shield Emitter"
= note~"Hornet needs repair: Engines 2 at 1/2, Engines 3 at 0/2, Armor at 0/1"
= note~"Wasp has yet to place 1 damage in Psi"
? Wasp pending.psi=1 +open:pending.psi
`)
}

func TestFiguresDrawAGridAndAGauge(t *testing.T) {
	tb := newTable(t, wasp+`
		item Wasp "Laser Rifle" qty=2
		Wasp: install "Laser Rifle" arms
		damage Wasp 3 thermal slots=5,4
		adjust Wasp capacity=5 heat=9 dissipation=2`)
	reading := tb.Registry().Read(tb.State(), tb.Sheet("Wasp"))
	for key, want := range map[rules.Word]string{
		"grid": "4/5  ", "grid.1": "2/2 Laser Rifle (1) ", "grid.4": "1/2 Shield Emitter failing", "cpu.2": "2/2  ",
		"arms.1": "1/0 Laser Rifle (2) ", "arms.2": "0/0  ", "heat": "9/5  ", "next-tier": "2/0  ",
		"tier.1": "3/0  ", "tier.2": "5/0  ", "tier.3": "8/0  ", "tier.4": "10/0  ", "tier.5": "13/0  ",
	} {
		f, shown := reading.Figure(key)
		assert.True(t, shown, key)
		assert.Equal(t, want, fmt.Sprintf("%d/%d %s %s", f.Value, f.Max, f.Holds, f.State), key)
	}
}

func offered(tb *ruletest.Table, name string) (lines []string) {
	s := tb.Sheet(name)
	for _, m := range s.Marks {
		for _, o := range tb.Registry().Kind(s.Kind).Offers(tb.State(), s, m) {
			lines = append(lines, line.Format(tb.Registry(), tb.State(), o.Intent, text.English)+" # "+o.Note.In(text.English))
		}
	}
	return lines
}

func TestOffers(t *testing.T) {
	tb := newTable(t, wasp+`
		item Wasp "Laser Rifle" cost=2 heat=1 damage=1 type=kinetic
		item Wasp "Shield Emitter" cost=3
		adjust Wasp heat=4
		battle Wasp Hornet`)
	assert.Equal(t, []string{"Wasp: turn # heat tier 1", "Wasp: turn shutdown=full # heat tier 0"}, offered(tb, "Wasp"))
	tb.Do("Wasp: turn dice=6,6,1,1,1")
	assert.Equal(t, []string{`Wasp: use "Laser Rifle" Hornet # Grid: 2 of 2 successes; heat +1`}, offered(tb, "Wasp"))
	tb.Do("damage Wasp 3 thermal")
	assert.Equal(t, []string{
		"Wasp: place grid 5 4 # puts out of action: Shield Emitter",
		"Wasp: place grid 2 1 # puts out of action: Laser Rifle",
	}, offered(tb, "Wasp"))
	tb.Play("Wasp: place\nround")
	assert.Contains(t, offered(tb, "Wasp"), "Wasp: turn # heat tier 1")
	tb.Do("end")
	assert.Empty(t, offered(tb, "Wasp"))
}
