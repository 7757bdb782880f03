package ruling

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

// MaxRevisions is how many entries one ruling can revise.
const MaxRevisions = 10_000

var tooFarBack = text.Say(
	"this ruling would revise more than one entry can hold (at most {1} entries, in 1 MiB); concede the dispute and compensate with adjust",
	"это решение меняет больше, чем вмещает одна запись (не больше {1} записей, в 1 МиБ); признайте ошибку и возместите её правкой анкеты")

// TooLarge is the refusal of a ruling that does not fit in one message.
func TooLarge() error { return fault.Refused(tooFarBack, MaxRevisions) }

// reviseFrom decides every play entry from a place on again, in the new play
// order, and keeps in the ruling those that now stand differently.
func (d *decision) reviseFrom(from events.Place) error {
	st, err := d.History.Corrected(from - 1)
	if err != nil {
		return err
	}
	plays, err := d.History.Plays(from)
	if err != nil {
		return err
	}
	were, bases, err := d.bases(plays...)
	if err != nil {
		return err
	}
	without := newBaseline(d.Registry, st, plays, were)
	plays, d.inForce = d.inNewOrder(plays), d.Registry
	untouched := d.untouchedFrom(plays, were, bases)
	for i, e := range plays {
		if err := budget.Spend(d.ctx); err != nil {
			return err
		}
		// Once the state is what it was without the ruling, as after a wound has healed, nothing later can differ.
		if i >= untouched && worthComparing(i-untouched) && sameJSON(st, without.stored.before(e.Seq)) {
			d.after, err = d.History.State()
			return err
		}
		if d.noteRules(e.Seq, st); e.Seq == d.seq { // the inserted entry has just been decided
			st = rules.Apply(st, e.Outcome.Effects)
			continue
		}
		d.warnOfClash(e, bases[e.Seq], st, without)
		if st, err = d.revise(e, bases[e.Seq], st, without); err != nil {
			return err
		}
		if len(d.Ruling.Revisions) > MaxRevisions {
			return TooLarge()
		}
	}
	d.after = st
	return nil
}

// untouchedFrom returns the index from which every play has the same basis and the same place as without the ruling.
func (d *decision) untouchedFrom(plays []*history.Entry, were, bases map[rules.Seq]*basis) int {
	if d.Ruling.Moves != nil || d.Play != nil {
		return len(plays)
	}
	for i, e := range slices.Backward(plays) {
		if was, now := were[e.Seq], bases[e.Seq]; now.ruledOnNow || now.removed != was.removed {
			return i + 1
		}
	}
	return 0
}

// worthComparing spaces the comparisons out, since one costs as much as several decisions.
func worthComparing(step int) bool { return step&(step-1) == 0 || step%256 == 0 }

func (d *decision) inNewOrder(plays []*history.Entry) []*history.Entry {
	if d.Play != nil {
		plays = append(plays, &history.Entry{Seq: d.seq, Outcome: d.Play.Outcome})
	}
	moved := map[rules.Seq]events.Place{}
	for _, move := range d.Ruling.Moves {
		moved[move.Seq] = move.Place
	}
	slices.SortFunc(plays, func(a, b *history.Entry) int {
		return cmp.Compare(cmp.Or(moved[a.Seq], a.Place), cmp.Or(moved[b.Seq], b.Place))
	})
	return plays
}

// judgment is what the rules make of an entry on some state.
type judgment struct {
	status  events.Status
	outcome rules.Outcome
	lapse   *rules.Message
	after   *rules.State
}

func (j judgment) equal(other judgment) bool {
	return j.status == other.status && sameJSON(j.lapse, other.lapse) &&
		(j.status != events.Standing || sameJSON(j.outcome, other.outcome))
}

// sameJSON compares values as they are stored, where an empty list and none are one.
func sameJSON[T any](a, b T) bool {
	if reflect.DeepEqual(a, b) { // which is several times quicker
		return true
	}
	x, errX := json.Marshal(a)
	y, errY := json.Marshal(b)
	return errX == nil && errY == nil && bytes.Equal(x, y)
}

// revise returns the state after one entry, and notes a revision if it needs one.
func (d *decision) revise(e *history.Entry, b *basis, st *rules.State, without *baseline) (*rules.State, error) {
	stored := judgment{status: e.Status, outcome: e.Outcome, lapse: e.Lapse}
	now, err := judge(d.inForce, e.Seq, b, st)
	if err != nil {
		return nil, err
	}
	amended := !sameIntent(b.intent, e.Intent)
	newDice := now.status == events.Standing && b.diceFrom != e.DiceFrom
	if !amended && !newDice && now.equal(stored) {
		return now.after, nil
	}
	if decided := e.Status == events.Standing || e.Status == events.Lapsed; decided && b.removed == "" {
		switch newerRules, err := without.explains(e, now, amended || newDice || b.ruledOnNow); {
		case err != nil:
			return nil, err
		case newerRules && d.Registry.Fits(st, e.Effects()):
			return rules.Apply(st, e.Effects()), nil
		case newerRules:
			d.Stale = append(d.Stale, e.Seq)
		}
	}
	revision := events.Revision{Seq: e.Seq, Status: now.status, Lapse: now.lapse}
	if amended {
		revision.Intent = &b.intent
	}
	if newDice || (now.status == events.Standing && !sameJSON(now.outcome, e.Outcome)) {
		revision.Outcome, revision.DiceFrom = &now.outcome, b.diceFrom
	}
	d.Ruling.Revisions = append(d.Ruling.Revisions, revision)
	return now.after, nil
}

func judge(registry *rules.Registry, seq rules.Seq, b *basis, st *rules.State) (judgment, error) {
	if b.removed != "" {
		return judgment{status: b.removed, after: st}, nil
	}
	verdict, err := registry.Decide(st, b.question(seq))
	if why, refused := refusal(err); refused {
		return judgment{status: events.Lapsed, lapse: &why, after: st}, nil
	}
	return judgment{status: events.Standing, outcome: verdict.Outcome, after: verdict.State}, err
}

// refusal returns the reason in an error by which the rules disallow something.
func refusal(err error) (rules.Message, bool) {
	if coded, ok := errors.AsType[*fault.Error](err); ok {
		return coded.Message, true
	}
	return rules.Message{}, false
}
