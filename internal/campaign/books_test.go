package campaign

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/books"
)

func (tb *table) forbids(lines ...string) {
	tb.t.Helper()
	for _, typed := range lines {
		tb.fails(fault.CodeForbidden, typed, "")
	}
}

func TestAnOwnCounterIsItsPlayersAndNothingElseIs(t *testing.T) {
	gm, anna := seated(t)
	gm.do("track Jazz Ammo 6 max=6 own", "track Jazz XP 1", "track Rod Ammo 6 own")
	anna.do("adjust Jazz ammo-=1", "track Jazz Ammo value-=1")
	assert.EqualValues(t, 4, gm.value("Jazz", "ammo"))
	anna.do("track Jazz Ammo 99")
	assert.EqualValues(t, 6, gm.value("Jazz", "ammo"))
	anna.forbids(
		"adjust Jazz ammo-=1 strength=9", "adjust Jazz xp=9", "adjust Jazz ammo=1 for=3", "adjust Jazz ammo=1 force", "adjust Rod ammo=0", "adjust Jazz, Rod ammo=1",
		"track Jazz Ammo 9 max=9", "track Jazz Ammo remove", "track Jazz XP 9", "track Jazz XP own", "track Jazz Luck 9", "item Jazz Gun", "add spark Bee",
	)
	gm.do("handover Rod Anna")
	anna.do("adjust Jazz, Rod ammo=1")
	gm.do("track Rod Ammo own=no")
	anna.forbids("adjust Jazz, Rod ammo=2")
}

func TestOwnSheets(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit own-sheets=yes", "item Jazz Rope 3", "track Jazz XP 1", "add mech Atlas structure=80", "add pilot Ivan machine=Atlas", "handover Ivan Anna")
	anna.do("adjust Jazz strength=6", "item Jazz Rope 2", "track Jazz XP 4", "rename Jazz Meister", "add mech Flea structure=20", "add pilot Olga machine=Flea")
	assert.Equal(t, "Anna", gm.playerOf("Olga"))
	anna.forbids(
		"adjust Rod strength=1", "rename Rod Fool", "add spark Spy secret", "add trader Bank", "copy Meister", "archive Meister", "reward Meister 5",
		"add pilot Thief machine=Atlas", "adjust Olga machine=Atlas", "adjust Ivan machine=none",
		"item Meister Sword", "item Meister Rope strength=9", "track Meister XP own", "track Meister Luck 3", "adjust Meister strength=7 force",
	)
	gm.do("permit own-sheets=no")
	anna.forbids("adjust Meister strength=7", "add spark Late")
	anna.do("Olga: roll 1d6")
}

func TestOwnBooksEndAtTheGMsSecrets(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit own-sheets=yes", "track Jazz Doom 3 own secret", "item Jazz Bug secret", "track Jazz Ammo 3")
	anna.forbids("add spark Spy offstage", "track Jazz Ammo secret")
	for _, typed := range []string{"track Jazz %s 0", "item Jazz %s 0"} {
		_, absent := anna.try(fmt.Sprintf(typed, "Nothing"))
		for _, name := range []string{"Doom", "Bug"} {
			anna.fails(fault.CodeForbidden, fmt.Sprintf(typed, name), absent.Error())
		}
	}
	anna.fails(fault.CodeUnknown, "adjust Jazz doom=0", "doom")
}

func TestAnAddedSheetStaysItsPlayers(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit own-sheets=yes")
	made := anna.do("add spark Bee")
	gm.do(on("amend", made) + " name=Wasp # typo")
	gm.do(on("overturn", gm.do(on("void", made)+" # no"))+" # yes", on("reorder", made)+" before=3 # first")
	assert.Equal(t, "Anna", gm.playerOf("Wasp"))
	gm.reopen(gm.deleteProjections)
	assert.Equal(t, "Anna", gm.playerOf("Wasp"))

	var export bytes.Buffer
	require.NoError(t, gm.Export(t.Context(), &export))
	moved, e := emptyInstall(t)
	_, err := e.Import(t.Context(), access.Owner(text.English), &export)
	require.NoError(t, err)
	moved.enter(e)
	moved.as(moved.invite("Anna", "player")).do("adjust Wasp strength=6")
}

func TestAPlayerAddsOnlySoManySheets(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit own-sheets=yes")
	for n := 1; n < books.MaxSheets; n++ {
		anna.do(fmt.Sprint("add spark Bee-", n))
	}
	anna.do("handover Bee*")
	assert.Empty(t, gm.playerOf("Bee-9"))
	anna.fails(fault.CodeForbidden, "add spark More", "10 sheets in play")
	gm.do("archive Bee-1")
	anna.do("add spark More")
	anna.forbids("handover More, Rod Anna")
}

func TestTheGMCapsAPlayersModifier(t *testing.T) {
	gm, anna := seated(t)
	assert.Equal(t, "permit max-mod=5", gm.do("permit max-mod=5").Line)
	gm.fails(fault.CodeRefused, "permit max-mod=5", "so already")
	anna.do("Jazz: check melee mod=5", "Jazz: check melee mod=-5")
	anna.forbids("Jazz: check melee mod=6", "Jazz: check melee mod=-6", "I attack Rod in melee +6", "Jazz: attack Rod, Jazz melee mod=6")
	gm.do("Jazz: check melee mod=20", "permit max-mod=0")
	anna.forbids("Jazz: check melee mod=1")
	assert.Equal(t, "permit max-mod=none", gm.do("permit max-mod=none").Line)
	anna.do("Jazz: check melee mod=20")
}

func TestOwnBooksDoNotMoveAMechBetweenOwners(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit own-sheets=yes", "add trader Depot", "add mech Hunter structure=60 owner=Depot price=700", "handover Hunter Anna")
	anna.do("add pilot Olga", "add mech Flea structure=20 owner=Olga")
	anna.forbids("adjust Hunter owner=Olga", "adjust Hunter owner=none", "adjust Flea owner=Depot", "add mech Junk structure=1 owner=Depot")
}

func TestASavedLineIsProposedAsItReadThen(t *testing.T) {
	gm, anna := seated(t)
	anna.do(`Jazz: save Lunge "check melee mod=9"`)
	gm.do("permit max-mod=5")
	anna.forbids("Jazz: press Lunge")
	proposal := anna.do("propose Jazz: press Lunge")
	anna.do(`Jazz: save Lunge "check stealth"`)
	assert.Equal(t, "Jazz: check melee mod=9", gm.do(on("accept", proposal)).Line)
}
