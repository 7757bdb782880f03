package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
)

func (tb *table) itemOf(sheet, name string) client.Item {
	s, err := tb.Sheet(tb.t.Context(), sheet, Past{})
	require.NoError(tb.t, err)
	for _, item := range s.Items {
		if item.Name == name {
			return item
		}
	}
	require.FailNow(tb.t, "no such item", "%s of %s", name, sheet)
	return client.Item{}
}

func TestAPlayerDoesNotShedAHarmOrDealOneWithoutTheGM(t *testing.T) {
	gm, anna := seated(t)
	gm.do("item Jazz Leech per-round.health=-5", "item Jazz Chains agility=-2", "item Jazz Ring strength=1 bound",
		"item Jazz Plate durability=3 agility=-1", "item Jazz Booster agility=2 per-round.energy=-5 bound=no",
		"item Jazz Poison 2 on-use.health=-30", "item Jazz Tea on-use.exhaustion=-1")
	for _, verb := range []string{"stow", "drop"} {
		anna.fails(fault.CodeForbidden, "Jazz: "+verb+" Leech", "harms Jazz")
		anna.fails(fault.CodeForbidden, "Jazz: "+verb+" Chains", "harms Jazz")
		anna.fails(fault.CodeForbidden, "Jazz: "+verb+" Ring", "without the GM")
	}
	anna.fails(fault.CodeForbidden, "Jazz: give Rod Ring", "without the GM")
	anna.do("Jazz: give Rod Chains")
	assert.True(t, gm.itemOf("Rod", "Chains").Stowed, "a gift is no attack")
	gm.do("permit own-sheets=yes max-mod=2")
	anna.fails(fault.CodeForbidden, "item Jazz Ring 0", "without the GM")
	anna.fails(fault.CodeForbidden, "Jazz: contest Rod strength opposing-mod=-50", "at most 2")
	anna.fails(fault.CodeForbidden, "Jazz: consume Poison Rod", "would harm Rod")
	anna.do("Jazz: consume Poison", "Jazz: consume Tea Rod", "Jazz: stow Booster", "Jazz: stow Plate", "Jazz: equip Plate")
	gm.do("battle Jazz Rod")
	anna.fails(fault.CodeForbidden, "Jazz: stow Plate", "during a battle")

	gm.do("accept " + encoded(t, anna.do(`propose "Jazz: stow Leech"`).Seq))
	assert.True(t, anna.itemOf("Jazz", "Leech").Stowed)
}

func TestChargesAreNeverRefilledByChangingHands(t *testing.T) {
	tb := newTable(t)
	left := func(sheet string) int64 { return tb.itemOf(sheet, "Gun").Charges.Left }
	tb.do("add pilot Ivan money=500", "add pilot Olga", "add trader Depot",
		"item Ivan Gun range=3 damage=1 price=100 charges=2", "item Olga Gun", "item Depot Gun 3", `describe Ivan Gun "Rusty." gm="Bugged."`)
	first := tb.do("Ivan: shoot Olga Gun distance=1")
	assert.Equal(t, "Gun: charges 2 → 1", first.Changes[0].Text)
	tb.do("Ivan: shoot Olga Gun distance=1")
	tb.fails(fault.CodeRefused, "Ivan: shoot Olga Gun distance=1", "no charges left")

	tb.do("Ivan: give Olga Gun")
	assert.Equal(t, &client.Charges{Left: 2, Max: 4}, tb.itemOf("Olga", "Gun").Charges)
	assert.Equal(t, "Bugged.", tb.itemOf("Olga", "Gun").GMNote)
	tb.do("Olga: give Ivan Gun")
	assert.Equal(t, []int64{0, 2}, []int64{left("Ivan"), left("Olga")})

	tb.fails(fault.CodeRefused, "Ivan: sell Depot Gun", "only with all its charges")
	tb.do("Ivan: sell Depot Gun force", "Ivan: buy Depot Gun")
	assert.Zero(t, left("Ivan"))
	tb.do("Ivan: buy Depot Gun", "Ivan: sell Depot Gun")
	assert.Equal(t, []int64{0, 6, 500}, []int64{left("Ivan"), left("Depot"), tb.value("Ivan", "money")})

	tb.do("void " + encoded(t, first.Seq) + " # never fired")
	assert.Equal(t, []int64{1, 2, 6}, []int64{left("Ivan"), left("Olga"), left("Depot")})

	tb.do("item Olga Gun charges=none")
	tb.fails(fault.CodeRefused, "Ivan: give Olga Gun", "cannot join")
}

func TestAPilotReloadsTheMachine(t *testing.T) {
	tb := newTable(t)
	tb.do("add frame Wasp grid=5 cpu=2 engines=3 psi=2 capacity=6", "add pilot Ivan machine=Wasp", "add pilot Olga",
		`item Wasp Gun size="1 Grid" range=3 charges=2 reload-with=Shell`, "Wasp: install Gun", "item Ivan Shell 2", "Ivan: shoot Olga Gun distance=1")
	assert.EqualValues(t, 1, tb.itemOf("Wasp", "Gun").Charges.Left)
	tb.do("Ivan: reload Gun")
	assert.Equal(t, []int64{2, 1}, []int64{tb.itemOf("Wasp", "Gun").Charges.Left, tb.itemOf("Ivan", "Shell").Qty})
}

func TestASavedLineHasThePermissionsOfWhoeverSendsIt(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add spark Ghost offstage", "track Jazz Ammo 6 own", `Jazz: save Mend "heal 20"`, `Rod: save Shot "attack Jazz shooting"`)
	anna.fails(fault.CodeForbidden, "Jazz: press Mend", "only a GM")
	anna.fails(fault.CodeForbidden, "Rod: press Shot", "not your sheet")
	// The GM might press it for her.
	anna.fails(fault.CodeForbidden, `Jazz: save Attack "reward Jazz 1000"`, "only a GM")
	anna.fails(fault.CodeForbidden, `Jazz: save Attack "attack Rod melee force"`, "only a GM")
	gm.fails(fault.CodeRefused, `Jazz: save Boo "attack Ghost melee"`, "a secret")
	gm.fails(fault.CodeRefused, `Jazz: save Boo "describe gm=Spy"`, "a secret")
	gm.fails(fault.CodeRefused, `Jazz: save Boo "condition Curse agility=-1 secret"`, "a secret")
	gm.fails(fault.CodeInvalid, `Jazz: save Oops "void 3"`, "saved line")

	anna.do(`Jazz: save Tick "adjust Jazz ammo-=1"`, `Jazz: save Shot "attack Rod shooting mod=-2"`, "Jazz: press Tick")
	assert.EqualValues(t, 5, gm.value("Jazz", "ammo"))
	anna.fails(fault.CodeForbidden, "Jazz: press Shot dice=40", "has not allowed")
	assert.Equal(t, anna.previewOf("Jazz: attack Rod shooting mod=-2").Odds, anna.previewOf("Jazz: press Shot").Odds)
	shot := anna.do("Jazz: press Shot # for Iacon")
	assert.Equal(t, []string{"Jazz: attack Rod shooting mod=-2", "Anna", "for Iacon"}, []string{shot.Line, shot.Author, shot.Note})

	gm.do("copy Rod")
	assert.Equal(t, "Rod-2: attack Jazz shooting", gm.do("Rod-2: press Shot").Line)
}

func TestWhatIsBoundOrSoldIsOutOfAPlayersReach(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit own-sheets=yes", "add frame Wasp grid=2 cpu=1 engines=1 psi=1 capacity=5", `item Wasp Leech size="1 Grid" bound`, "Wasp: install Leech",
		"add trader Depot", "add mech Atlas structure=80 price=1000", "add pilot Ivan machine=Atlas money=100", "item Atlas Tracker space=1 price=5 segment=ra bound",
		"handover Wasp, Ivan, Atlas Anna")
	anna.fails(fault.CodeRefused, "Wasp: uninstall Leech", "cannot part")
	anna.fails(fault.CodeRefused, "Ivan: unmount Tracker paid", "cannot part")
	gm.do("item Atlas Tracker bound=no")
	anna.do("Ivan: sell Depot Atlas")
	anna.fails(fault.CodeForbidden, "adjust Ivan machine=Atlas", "not your sheet")
	anna.fails(fault.CodeForbidden, "adjust Atlas price=1", "only a GM")
}
