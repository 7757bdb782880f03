package api_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

// plantAmbush has offstage sheets, secret parts of Anna's own sheet, and the GM's notes.
func plantAmbush(s site, anna string) {
	gm := func(format string, args ...any) client.Entry { return s.do(token, fmt.Sprintf(format, args...)) }
	gm("handover Jazz Anna")
	made := gm("add spark MarkerBeast money=7301 offstage # MarkerNote")
	s.do(token, "item MarkerBeast MarkerGun", "copy MarkerBeast 2", "hurt Marker* 3", "MarkerBeast: check stealth mod=931", "scene Lair MarkerBeast-2",
		`describe MarkerBeast "MarkerLooks"`, "archive MarkerBeast-3", "hurt Jazz, MarkerBeast 1")
	gm("amend %d money=7302 # richer", made.Seq)
	gm("amend %d actor=MarkerBeast # the other one", gm("Rod: hurt 2").Seq)

	curse := gm("condition Jazz MarkerCurse perception=-932 per-round.energy=-1 secret")
	s.do(token, "item Jazz MarkerBug 7303 secret", "track Jazz MarkerDoom 7304 secret", "condition MarkerGas scene=Main secret",
		"adjust Jazz markerdoom+=1", "track Jazz MarkerDoom 7305", "item Jazz MarkerBug 7303", "item Jazz MarkerBug new",
		"condition Jazz MarkerCurse rounds=9", "Jazz: give Rod MarkerBug", `describe Jazz MarkerBug "MarkerTicks"`,
		`describe Jazz "Born in Iacon." gm="MarkerAgent"`, "item Jazz Rope 2", `describe Jazz Rope gm="MarkerFrayed"`,
		`describe Main "Dust." gm="MarkerTrap"`, "copy Jazz", "battle Jazz Rod")
	s.do(anna, "Jazz: check perception", "Jazz: give Rod Rope")
	gm("Rod: attack Jazz shooting weapon=MarkerBug dice=30")
	gm("amend %d perception=-933 # worse", curse.Seq)
	s.do(token, "round", "end", "clear Jazz-2 MarkerCurse")

	s.do(token, "add frame Wasp grid=5 cpu=2 engines=3 psi=2 capacity=6", `item Wasp MarkerTracer size="2 Grid" secret`, "Wasp: install MarkerTracer grid",
		"add pilot Ivan money=50", "add trader Depot", "item Depot MarkerRelic price=10 secret", "Ivan: haggle Depot MarkerRelic", "Ivan: buy Depot MarkerRelic")
	first := []client.Entry{gm("condition Rod MarkerHex agility=-1 secret"), gm("item Rod MarkerRing secret"), gm("track Rod MarkerDebt 1 secret")}
	s.do(token, "condition Rod MarkerHex rounds=3", "item Rod MarkerRing qty+=1", "track Rod MarkerDebt 2")
	for _, e := range first {
		gm("void %d # the later line stands alone", e.Seq)
	}
	s.do(token, "add age Spy secret", "add age Mark", "item Spy MarkerPistol class=pistol damage=1d6 secret", "Spy: attack Mark dice=1,2,3",
		`Spy: save Shot "attack Mark weapon=MarkerPistol"`, "unveil Spy", "Spy: forget Shot")
	s.do(token, "add spark Twin money=7306 offstage", "adjust Twin money=1", "item Twin MarkerKnife secret", `describe Twin gm="MarkerLie"`, "enter Twin")
	boss := gm("add spark Boss money=7307 secret")
	s.do(token, "adjust Boss money=2", "track Boss MarkerRage 1 secret", "unveil Boss")
	gm("amend %d money=7308 # before it was unveiled", boss.Seq)
}

func TestAPlayersNumbersFollowAnUnveilingWhereverARulingPutsIt(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	boss := func() client.Sheet {
		status, reply := s.ask(anna, "GET "+iacon+"/sheets/Boss", "")
		require.Equal(t, 200, status, reply)
		return decode[client.Sheet](t, reply)
	}
	s.do(token, "add spark Boss secret strength=9")
	first := s.do(token, "Boss: hurt 10")
	unveiled := s.do(token, "unveil Boss")
	s.do(token, "Boss: hurt 5", "item Boss Axe")
	assert.EqualValues(t, 85, boss().Values["health"])

	s.do(token, fmt.Sprintf("correct %d amount=20 # harder", first.Seq))
	assert.EqualValues(t, 75, boss().Values["health"])

	s.do(token, fmt.Sprintf("void %d # not yet", unveiled.Seq))
	assert.Empty(t, boss().Values)
	assert.Empty(t, boss().Items)

	s.do(token, fmt.Sprintf(`insert before=%d "unveil Boss" # from the start`, first.Seq))
	assert.EqualValues(t, 75, boss().Values["health"])
	assert.Len(t, boss().Items, 1)
}

func TestAPreviewDoesNotFindASecretPart(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Jazz Anna")
	previews := func() (all []client.Entry) {
		for _, line := range []string{"Jazz: check perception", "Jazz: attack Rod shooting", "Jazz: hurt 5"} {
			_, reply := s.submit(anna, client.Submission{Line: line, Preview: true})
			preview := decode[client.Entry](t, reply)
			require.NotEmpty(t, preview.Expect(), reply)
			all = append(all, client.Entry{Digest: preview.Expect(), Rolls: preview.Rolls})
		}
		return all
	}
	before := previews()
	s.do(token, "condition Jazz Curse perception=-3 secret", "condition Jazz paralysed secret", "track Jazz Doom 3 secret")
	assert.Equal(t, before, previews())

	status, reply := s.submit(anna, client.Submission{Line: "Jazz: attack Rod shooting"})
	assert.NotEqual(t, 201, status)
	assert.Contains(t, reply, "only the GM can see")
}

func TestNothingOffstageIsHandedOverOrRevealed(t *testing.T) {
	s := start(t)
	s.invite("Iacon", "Anna", "player")
	made := s.do(token, "add spark Unicron offstage")
	for _, line := range []string{"handover Unicron Anna", fmt.Sprint("reveal ", made.Seq)} {
		_, reply := s.submit(token, client.Submission{Line: line})
		assert.Contains(t, reply, "offstage", line)
	}
	s.do(token, "enter Unicron", "handover Unicron Anna", fmt.Sprint("reveal ", made.Seq))
}

func TestARevealGivesAnExportNoMoreThanTheLineShows(t *testing.T) {
	s := start(t)
	s.do(token, "add spark Boss secret offstage", "item Jazz Rope", `describe Jazz Rope gm="Frayed."`)
	for _, line := range []string{"enter Boss", "copy Jazz", "Jazz: give Rod Rope"} {
		_, reply := s.submit(token, client.Submission{Line: fmt.Sprint("reveal ", s.do(token, line).Seq)})
		assert.Contains(t, reply, "cannot be revealed", line)
	}
}

func TestNoOpenThingNamesASecret(t *testing.T) {
	s := start(t)
	s.do(token, "track Jazz Doom 1 secret", "add spark Unicron offstage")
	saved := s.do(token, `Jazz: save Hit "attack Rod melee"`)
	for line, cause := range map[string]string{
		"condition Jazz Rust per-round.doom=1":                                                      "secret counter",
		"condition Smog per-round.doom=1":                                                           "secret counter",
		"item Jazz Apple on-use.doom=1":                                                             "secret counter",
		fmt.Sprintf(`correct %d command="attack Unicron melee" # aimed`, saved.Seq):                 "tell them a secret",
		fmt.Sprintf(`insert before=%d "Jazz: save Sly «attack Unicron melee»" # forgot`, saved.Seq): "tell them a secret",
	} {
		_, reply := s.submit(token, client.Submission{Line: line})
		assert.Contains(t, reply, cause, line)
	}
	s.do(token, "condition Jazz Rust per-round.doom=1 secret")
}
