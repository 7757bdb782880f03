package ruling

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/game/speech"
	"letopis/internal/history"
	"letopis/internal/intake/forum"
	"letopis/rules"
)

// order is play order where it differs from the order recorded. Each entry number
// is a slot, which holds that entry until rulings put others before it or move it away.
type order struct {
	slots map[rules.Seq][]rules.Seq
	slot  map[rules.Seq]rules.Seq
}

func (o order) open(seq rules.Seq) rules.Seq {
	if _, known := o.slot[seq]; !known {
		o.slot[seq], o.slots[seq] = seq, []rules.Seq{seq}
	}
	return o.slot[seq]
}

func (o order) put(seq, before rules.Seq) {
	from, to := o.open(seq), o.open(before)
	o.slots[from] = slices.DeleteFunc(o.slots[from], func(s rules.Seq) bool { return s == seq })
	o.slots[to] = slices.Insert(o.slots[to], slices.Index(o.slots[to], before), seq)
	o.slot[seq] = to
}

// place counts back from the slot's end, so an entry that is still last in its own slot has not moved.
func (o order) place(seq rules.Seq) events.Place {
	slot := o.open(seq)
	return events.PlaceOf(slot) - events.Place(len(o.slots[slot])-1-slices.Index(o.slots[slot], seq))
}

// orderOf replays the inserts and reorders. An overturned insert keeps its place,
// since later rulings may have put other entries before it.
func orderOf(rulings []standingRuling) order {
	o := order{slots: map[rules.Seq][]rules.Seq{}, slot: map[rules.Seq]rules.Seq{}}
	for _, r := range rulings {
		switch {
		case r.Verb == events.Insert:
			o.put(r.seq, r.Before)
		case r.Verb == events.Reorder && !r.overturned:
			o.put(r.Target, r.Before)
		}
	}
	return o
}

// move works out the ruling's moves, and returns the earliest place that they concern.
func (d *decision) move() (from events.Place, err error) {
	recorded, err := d.recordedRulings(0, events.Insert, events.Reorder)
	if err != nil {
		return 0, err
	}
	was, now := orderOf(recorded), orderOf(d.withThisRuling(recorded))
	known := maps.Clone(was.slot)
	maps.Copy(known, now.slot)
	from = math.MaxInt64
	for seq := range known {
		if old, place := was.place(seq), now.place(seq); old != place {
			d.Ruling.Moves = append(d.Ruling.Moves, events.Move{Seq: seq, Place: place})
			from = min(from, old, place)
		}
	}
	slices.SortFunc(d.Ruling.Moves, func(a, b events.Move) int { return cmp.Compare(a.Place, b.Place) })
	return from, nil
}

var (
	anchorNotPlay = text.Say("entry {1} is not play, so nothing can go before it", "запись {1} — не игровое действие, перед ней ничего не поставить")
	insertsPlay   = text.Say("only play can be inserted, not a ruling or a record", "вставить можно только игровое действие, а не решение или служебную запись")
	inPlace       = text.Say("entry {1} is already there", "запись {1} уже стоит на этом месте")
	restsOn       = text.Say("entry {1} rests on entry {2} and cannot come before it", "запись {1} опирается на запись {2} и не может идти раньше неё")
)

// anchor returns the entry that an inserted or reordered one goes before.
func (d *decision) anchor() (*history.Entry, error) {
	e, err := Present(d.History, d.Ruling.Before)
	if err == nil && !e.IsPlay() {
		return nil, fault.Refused(anchorNotPlay, e.Seq)
	}
	return e, err
}

// forgotten reads the line to insert. In a form it may come in the quotes that a line would need.
func (d *decision) forgotten(st *rules.State) (line.Command, error) {
	typed := d.args[lineParam.Name].Text()
	if inside, rest, quoted := line.CutQuotation(typed); quoted && rest == "" {
		typed = inside
	}
	meant, err := speech.Understand(d.ctx, speech.Table{Registry: d.Registry.For(st), State: st, GM: true}, typed)
	switch {
	case err != nil:
		return line.Command{}, fault.From(err) // its suggestions would be lines to play now, not to insert
	case meant.Question != nil, meant.Line.Is(amend): // the one ruling whose line does not resolve by itself
		return line.Command{}, fault.Refused(insertsPlay)
	default:
		return meant.Line.Resolve(d.Registry, st)
	}
}

func (d *decision) insert() error {
	anchor, err := d.anchor()
	if err != nil {
		return err
	}
	before, err := d.History.Corrected(anchor.Place - 1)
	if err != nil {
		return err
	}
	command, err := d.resolve(before, d.forgotten)
	if err != nil {
		return err
	}
	// A proposed line was read by the head's rules, which may lack the action. Decide refuses one that is missing here.
	if command.Action != nil && command.Action.Nature != rules.Play {
		return fault.Refused(insertsPlay)
	}
	q := rules.Question{Seq: d.seq, Intent: command.Intent}
	if q.Dice, err = forum.Dice(d.History, command, rules.Entered, 0); err != nil {
		return err
	}
	q.Dice.Draw = d.Draw
	verdict, err := d.Registry.Decide(before, q)
	if err != nil {
		return err
	}
	d.Fresh, d.Post = &Asked{before, q}, cmp.Or(d.Post, command.Post)
	d.Play = &events.Play{Intent: verdict.Intent, Given: verdict.Bound, Outcome: verdict.Outcome}
	from, err := d.move()
	if err != nil {
		return err
	}
	return d.reviseFrom(from)
}

func (d *decision) reorder() error {
	target, err := d.targetPlay()
	if err != nil {
		return err
	}
	anchor, err := d.anchor()
	if err != nil {
		return err
	}
	if err := d.checkReorder(target, anchor); err != nil {
		return err
	}
	from, err := d.move()
	if err != nil {
		return err
	}
	if err := d.reviseFrom(from); err != nil {
		return err
	}
	for _, revision := range d.Ruling.Revisions {
		if revision.Seq == target.Seq && revision.Lapse != nil {
			return fault.Refused(wouldBeIllegal, target.Seq, *revision.Lapse)
		}
	}
	return d.checkMovedGame(target)
}

// checkReorder looks at the entries that the target would pass, in either direction.
func (d *decision) checkReorder(target, anchor *history.Entry) error {
	later, err := d.History.Plays(min(target.Place, anchor.Place))
	if err != nil {
		return err
	}
	passed := slices.DeleteFunc(later, func(e *history.Entry) bool {
		return e.Seq == target.Seq || e.Place >= max(target.Place, anchor.Place)
	})
	if len(passed) == 0 {
		return fault.Refused(inPlace, target.Seq)
	}
	now, err := d.History.State()
	if err != nil {
		return err
	}
	for _, other := range passed {
		first, second := target, other
		if other.Place > target.Place {
			first, second = other, target
		}
		counts := first.Status == events.Standing || first.Status == events.Lapsed
		then, err := d.asOf(now, first)
		if err != nil {
			return err
		}
		if counts && slices.Contains(Grounds(d.Registry, then, first.Intent), second.Seq) {
			return fault.Refused(restsOn, first.Seq, second.Seq)
		}
	}
	return nil
}
