package age

import (
	"slices"

	"letopis/rules"
)

// A failed test inside a stunt stays open to Fortune. It gives no points, so a success has nothing to gain.

// paidByKey is the entry whose points bought the stunt.
const paidByKey rules.Word = "paid-by"

// retry is a purpose whose failure has been applied, and which only a higher face can turn.
func retry(name rules.Word, turn func(d *rules.Decision, t trial) error) purpose {
	return purpose{name: name, redo: func(d *rules.Decision, was, now trial) error {
		if err := refusal(d, must(now.total() > was.total(), onlyHigher)); err != nil {
			return err
		}
		return turn(d, now)
	}}
}

var onlyHigher = words.Phrase("only-higher", "a test inside a stunt gives no points, so only a higher face can help it",
	"проверка внутри приёма не даёт очков, поэтому ей поможет только грань повыше")

// keepIfFailed makes the trial its roller's latest roll.
func (t trial) keepIfFailed(d *rules.Decision, p rules.Word) {
	if t.succeeded() {
		t.by.forgetRoll(d)
	} else {
		t.remember(d, p)
	}
}

const stuntTest rules.Word = "stunt-test"

func (p purchase) details() rules.Values {
	details := rules.Values{stuntWord: rules.WordValue(p.stunt.name), spWord: rules.NumberValue(p.sp), paidByKey: rules.EntryValue(p.roll.id.Entry)}
	if item, held := p.foeWeapon(); held && slices.Contains(p.stunt.takes, weaponWord) {
		details[weaponWord] = rules.TextValue(item.Name)
	}
	return details
}

func winStuntAfterAll(d *rules.Decision, t trial) error {
	s, _ := stuntNamed(t.details[stuntWord].Word())
	roll, open := t.by.pointsFrom(t.details[paidByKey].Entry())
	p := purchase{
		d: d, stunt: s, by: t.by, roll: &roll, sp: t.details[spWord].Number(),
		at: t.by.find(t.other), foeWeaponName: t.details[weaponWord].Text(),
	}
	if err := refusal(d, t.by.isUp(), t.by.isUntied(), must(p.isAt(ageKind), needsFoe, s.name)); err != nil {
		return err
	}
	if _, held := p.foeWeapon(); p.foeWeaponName != "" && !held {
		return refusal(d, must(false, notInHand, p.at, p.foeWeaponName))
	}
	t.state(d)
	if t.succeeded() {
		s.effect(p)
	}
	if open {
		roll.save(d, t.by)
	}
	return nil
}

// avert lifts the mark that a failure left on the roller, or on the other sheet if the trial has one.
func avert(mark rules.Word) purpose {
	return retry(mark, func(d *rules.Decision, t trial) error {
		t.state(d)
		bearer := t.by.Sheet
		if !t.other.IsZero() {
			bearer = t.by.find(t.other)
		}
		if bearer != nil && t.succeeded() {
			d.Unmark(bearer, bearer.Marks.Of(mark)...)
		}
		return nil
	})
}

// risk puts a mark on a sheet if the trial failed. Fortune can avert it, unless it was there before.
func (t trial) risk(d *rules.Decision, bearer *rules.Sheet, m rules.Mark) {
	if bearer.Marks.Has(m.Kind) {
		t.by.forgetRoll(d)
		return
	}
	t.keepIfFailed(d, m.Kind)
	if !t.succeeded() {
		renew(d, bearer, m)
	}
}
