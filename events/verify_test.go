package events_test

import (
	"bytes"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/rules"
)

func TestVerifyCountsRolls(t *testing.T) {
	c := sample(t)
	var done []rules.Seq
	report, err := events.Verify(bytes.NewReader(c.export()), func(head events.Head) { done = append(done, head.Seq) })
	require.NoError(t, err)
	// Entry 2's attack and damage, entry 4's two rolls, the reroll and the insert.
	want := events.Report{Campaign: campaignID, Entries: 7, Head: c.entries[6].Head(), Verified: 6, Entered: 1, Overridden: 1}
	assert.Equal(t, want, report)
	assert.Equal(t, []rules.Seq{1, 2, 3, 4, 5, 6, 7}, done)

	report, err = verify(c.forPlayer().export())
	require.NoError(t, err)
	want.Verified, want.Sealed, want.Withheld = 4, 2, 2
	assert.Equal(t, want, report)
}

func TestAnEntryWithoutDiceMayKeepItsKey(t *testing.T) {
	c := founded(t)
	c.add(events.Body{Play: play()})
	c.add(events.Body{Key: keyOf(3), Play: play(drawn(3, "attack"))})
	report, err := verify(c.export())
	require.NoError(t, err)
	assert.Equal(t, 1, report.Verified)
}

// Each cheat is entry 8 of a chain whose hashes are all in order.
func TestVerifyCatchesADishonestServer(t *testing.T) {
	forged := func(from rules.Seq) rules.Roll {
		roll := drawn(from, "attack")
		roll.Faces[2] = roll.Faces[2]%6 + 1
		return roll
	}
	rolls := func(rolls ...rules.Roll) func(*chain) {
		return func(c *chain) { c.add(events.Body{Key: keyOf(8), Play: play(rolls...)}) }
	}
	revises := func(revisions []events.Revision) func(*chain) {
		return func(c *chain) { c.rule(events.Ruling{Verb: events.Void, Target: 7, Revisions: revisions}) }
	}
	seals := func(public *events.Play, s events.Sealed) func(*chain) {
		return func(c *chain) { c.add(events.Body{Play: public}, s) }
	}
	headed := func(change func(*events.Header)) func(*chain) {
		return func(c *chain) {
			h := c.header()
			change(&h)
			c.addWith(h, events.Body{})
		}
	}
	for name, cheat := range map[string]struct {
		do   func(*chain)
		want string
	}{
		"a forged face":     {rolls(forged(8)), `entry 8: roll "attack" of entry 8: die 3 shows`},
		"a spare face":      {rolls(rules.Roll{Count: 1, Sides: 6, Faces: []int{1, 2}}), "do not match its 1 die"},
		"no faces":          {rolls(rules.Roll{Count: 2, Sides: 6}), "do not match its 2 dice"},
		"no sides":          {rolls(rules.Roll{Count: 1, Faces: []int{1}}), "a d0 cannot show 1"},
		"a die used twice":  {rolls(drawn(8, "attack"), drawn(8, "attack")), "two rolls have this name"},
		"an unknown source": {rolls(drawn(8, "attack", byHand(6, "luck"))), "unknown source"},
		"nobody entered it": {rolls(drawn(8, "attack", byHand(6, rules.Entered))), "nobody gave it the face 6"},
		"a hostile name":    {rolls(rules.Roll{Name: "\x1b[2J", Count: 1}), `roll "\x1b[2J"`},

		"a forged revision":         {revises(revised(2, 0, forged(2))), `entry 8: roll "attack" of entry 2: die 3`},
		"a silent reroll":           {revises(revised(2, 0, drawn(8, "attack"))), "but the key gives"},
		"dice from a void":          {revises(revised(7, 8, drawn(8, "attack"))), "not a reroll of it"},
		"another entry's reroll":    {revises(revised(2, 6, drawn(6, "attack"))), "not a reroll of it"},
		"a future reroll":           {revises(revised(2, 9)), "not a reroll of it"},
		"another entry's override":  {revises(revised(3, 0, drawn(3, "attack", byHand(1, rules.Overridden)))), "nobody gave"},
		"another face":              {revises(revised(2, 0, drawn(2, "attack", byHand(2, rules.Overridden)))), "nobody gave"},
		"an override shown entered": {revises(revised(2, 0, drawn(2, "attack", byHand(1, rules.Entered)))), "nobody gave"},
		"a revised record":          {revises(revised(1, 0)), "not an earlier play entry"},
		"a revised future":          {revises(revised(9, 0)), "not an earlier play entry"},

		"a forged sealed face":   {seals(nil, events.Sealed{Seq: 8, Key: keyOf(8), Play: play(forged(8))}), "but the key gives"},
		"a forged public part":   {seals(play(forged(8)), events.Sealed{Seq: 8, Key: keyOf(8), Play: play(drawn(8, "attack"))}), "but the key gives"},
		"a wrong sealed key":     {seals(nil, events.Sealed{Seq: 8, Key: keyOf(9)}), "not the one that the entry before"},
		"a stray sealed play":    {seals(nil, events.Sealed{Seq: 2, Play: play()}), "about another entry"},
		"a revision, no ruling":  {seals(nil, events.Sealed{Seq: 2, Revision: &revised(2, 0)[0]}), "without being a ruling"},
		"a key never disclosed":  {func(c *chain) { c.add(events.Body{Play: play(drawn(8, "attack"))}) }, "does not disclose"},
		"a key chosen afterward": {func(c *chain) { c.add(events.Body{Key: keyOf(9)}) }, "not the one that the entry before"},

		"a key used twice": {headed(func(h *events.Header) { h.Next.Key = events.Hash(keyOf(4).Hash()) }), "same dice key as entry 3"},
		"another campaign": {headed(func(h *events.Header) { h.Campaign = uuid.Nil }), "entry 8 belongs to another campaign"},
	} {
		t.Run(name, func(t *testing.T) {
			c := sample(t)
			cheat.do(c)
			report, err := verify(c.export())
			requireCorrupt(t, err, cheat.want)
			requireCorrupt(t, err, "line 8: ")
			assert.EqualValues(t, 7, report.Entries)
		})
	}
}
