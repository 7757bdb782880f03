package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// heldBy is the entry of the grip or the stuck weapon, so that a ruling cannot turn one into the other.
	heldBy = rules.Param{Name: words.Word("held-by", "Held by", "Что держит"), Type: rules.EntryRef, Pinned: true, Hidden: true}

	nothingHolds = words.Phrase("nothing-holds", "{1} is not caught and has no stuck weapon", "{1}: никто не держит, и оружие не застряло")
	holdGone     = words.Phrase("hold-gone", "what held {1} since entry {2} is not there at this point", "{1}: того, что держало с записи {2}, в этот момент нет")
	needsTurn    = words.Phrase("needs-turn",
		"pulling a weapon out takes all the attacks of a round, and {1} has spent some of this one's",
		"{1}: чтобы вытащить оружие, нужны все атаки раунда, а часть уже потрачена")
)

var freeAction = rules.Action{
	Name:  words.Word("free", "Break free", "Высвободить", "вырваться"),
	Group: rules.Combat,
	Help: text.T("Break out of a grip for one attack, or else pull out a stuck weapon for all the attacks of a round.",
		"Вырваться из захвата ценой одной атаки, а если не держат — вытащить застрявшее оружие ценой всех атак раунда."),
	Example: text.T("Jazz: free", "Джаз: высвободить"),
	Speech: rules.Verbs("break free, get free, free",
		"высвобождаться, высвободиться, вырываться, освобождаться, освободиться, высвобождать, вытаскивать, вытащить").
		Aside("weapon", "оружие"),
	Params: rules.Params{heldBy},
	Decide: decideFree,
}

func decideFree(d *rules.Decision) error {
	c := actor(d)
	holds := slices.Concat(c.Marks.Of(caught), c.Marks.Of(stuckWeapon))
	if len(holds) == 0 {
		return fault.Refused(nothingHolds, c)
	}
	d.Pin(heldBy.Name, rules.EntryValue(holds[0].ID.Entry))
	since := d.Arg(heldBy.Name).Entry()
	i := slices.IndexFunc(holds, func(m rules.Mark) bool { return m.ID.Entry == since })
	if i < 0 {
		return fault.Refused(holdGone, c, since)
	}
	c.startCounting(d)
	cost, err := int64(1), firstRefusal(c.requireAble(d), c.requireAttacks(d, 1))
	if holds[i].Kind == stuckWeapon {
		cost, err = maxAttacks, firstRefusal(err, c.requireUsable(d, attacks), d.Require(!c.hasSpentAttacks(), needsTurn, c))
	}
	if err != nil {
		return err
	}
	c.spendAttacks(d, cost)
	d.Unmark(c.Sheet, holds[i])
	return nil
}
