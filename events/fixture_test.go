package events_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/rules"
)

var campaignID = uuid.MustParse("11111111-1111-4111-8111-111111111111")

// chain builds a campaign by hand, so that a test can be a dishonest server.
type chain struct {
	t       testing.TB
	entries []*events.Entry
}

func keyOf(seq rules.Seq) dice.Key {
	secret := make([]byte, 32)
	for i := range secret {
		secret[i] = byte(i)
	}
	return dice.NewKey(secret, campaignID.String(), saltOf(seq))
}

func saltOf(seq rules.Seq) string { return fmt.Sprintf("salt-%d", seq-1) }

func commandOf(seq rules.Seq) uuid.UUID {
	return uuid.MustParse(fmt.Sprintf("22222222-2222-4222-8222-%012d", 222222222220+seq))
}

func founded(t testing.TB) *chain {
	c := &chain{t: t}
	c.add(events.Body{Record: &events.Record{Type: events.Founded, Name: "Кибертрон"}})
	return c
}

func (c *chain) header() events.Header {
	seq := rules.Seq(len(c.entries) + 1)
	h := events.Header{
		Campaign: campaignID, Seq: seq, Command: commandOf(seq),
		Time: time.Date(2026, 1, 1, 12, int(seq), 0, 0, time.UTC),
		Next: events.Commitment{Salt: saltOf(seq + 1), Key: events.Hash(keyOf(seq + 1).Hash())},
	}
	if seq > 1 {
		h.Prev = c.entries[seq-2].Hash
	}
	return h
}

func (c *chain) add(body events.Body, sealed ...events.Sealed) *events.Entry {
	return c.addWith(c.header(), body, sealed...)
}

func (c *chain) addWith(h events.Header, body events.Body, sealed ...events.Sealed) *events.Entry {
	e, err := events.NewEntry(h, body, sealed...)
	require.NoError(c.t, err)
	c.entries = append(c.entries, e)
	return e
}

// rule adds a ruling that discloses its key.
func (c *chain) rule(ruling events.Ruling, sealed ...events.Sealed) {
	c.add(events.Body{Key: keyOf(c.header().Seq), Ruling: &ruling}, sealed...)
}

// drawn is an honest 3d6 from an entry's key, with some dice given by hand.
func drawn(from rules.Seq, name rules.Word, given ...rules.Die) rules.Roll {
	roll := rules.Roll{Name: name, Count: 3, Sides: 6}
	for i := range roll.Count {
		roll.Faces = append(roll.Faces, keyOf(from).Face(campaignID.String(), commandOf(from).String(), roll.Address(i)))
	}
	if len(given) > 0 {
		roll.Sources = []rules.Source{rules.Drawn, rules.Drawn, rules.Drawn}
	}
	for _, die := range given {
		roll.Faces[die.Index], roll.Sources[die.Index] = die.Face, die.Source
	}
	return roll
}

func byHand(face int, source rules.Source) rules.Die {
	return rules.Die{Address: dice.Address{Roll: "attack", Sides: 6}, Face: face, Source: source}
}

func play(rolls ...rules.Roll) *events.Play {
	return &events.Play{Intent: rules.Intent{Action: "roll"}, Outcome: rules.Outcome{Rolls: rolls}}
}

func revised(seq, diceFrom rules.Seq, rolls ...rules.Roll) []events.Revision {
	return []events.Revision{{Seq: seq, Status: events.Standing, DiceFrom: diceFrom, Outcome: &rules.Outcome{Rolls: rolls}}}
}

const (
	awkward = "<b>&\"\\ туман\u2028\n🎲"
	marker  = "for the GM only"
)

// sample has every kind of die and of ruling that the verifier tells apart.
func sample(t testing.TB) *chain {
	c := founded(t)
	c.add(events.Body{Key: keyOf(2), Note: awkward, Play: play(drawn(2, "attack"))})

	entered := play(drawn(3, "attack", byHand(6, rules.Entered)))
	entered.Given = []rules.Die{byHand(6, rules.Entered)}
	c.add(events.Body{Key: keyOf(3), Play: entered})

	secret := play(drawn(4, "attack"), drawn(4, "opposing"))
	secret.Intent.Args = rules.Values{"label": rules.TextValue(marker, awkward)}
	c.add(events.Body{Play: play(drawn(4, "attack"), rules.Roll{Name: "opposing"})},
		events.Sealed{Seq: 4, Key: keyOf(4), Play: secret})

	override := byHand(1, rules.Overridden)
	c.rule(events.Ruling{
		Verb: events.Amend, Target: 2, Amendment: &events.Amendment{Dice: []rules.Die{override}},
		Revisions: revised(2, 0, drawn(2, "attack", override), drawn(2, "damage")),
	}, events.Sealed{Seq: 4, Revision: &revised(4, 0, drawn(4, "attack"), drawn(4, "opposing"))[0]})
	c.rule(events.Ruling{Verb: events.Reroll, Target: 3, Revisions: revised(3, 6, drawn(6, "attack"))})
	c.add(events.Body{Key: keyOf(7), Play: play(drawn(7, "attack")), Ruling: &events.Ruling{
		Verb: events.Insert, Before: 3, Revisions: revised(3, 6, drawn(6, "attack")),
	}})
	return c
}

func (c *chain) export() []byte {
	var out bytes.Buffer
	x := events.NewExport(&out)
	for _, e := range c.entries {
		require.NoError(c.t, x.Write(e))
	}
	require.NoError(c.t, x.Close())
	return out.Bytes()
}

// forPlayer is the campaign with every sealed body withheld.
func (c *chain) forPlayer() *chain {
	shown := &chain{t: c.t}
	for _, e := range c.entries {
		shown.entries = append(shown.entries, e.Withhold(func(events.Sealed) bool { return true }))
	}
	return shown
}

func verify(export []byte) (events.Report, error) { return events.Verify(bytes.NewReader(export), nil) }
