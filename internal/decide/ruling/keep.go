package ruling

import (
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	notRemoved = text.Say("entry {1} cannot be kept: it is not play that counts and that this rewind would remove",
		"запись {1} нельзя оставить: её нет среди действующих игровых записей, которые убирает этот откат")
	keepsAll  = text.Say("that keeps everything after entry {1}, so there is nothing to rewind", "так после записи {1} остаётся всё, и откатывать нечего")
	keptLapse = text.Say("entry {1} is kept, but lapses without the rest: {2}", "запись {1} оставлена, но без остальных теряет силу: {2}")
)

// keepChosen notes the entries that the GM wants a rewind to pass over.
func (d *decision) keepChosen(later []*history.Entry, target *history.Entry) error {
	for _, n := range d.args[keepParam.Name].Numbers() {
		if !slices.ContainsFunc(later, func(e *history.Entry) bool {
			return e.Seq == rules.Seq(n) && (d.Ruling.All || e.Scene == target.Scene) && e.Status != events.Rewound && e.Status != events.Voided
		}) {
			return fault.Refused(notRemoved, n)
		}
		d.Ruling.Kept = append(d.Ruling.Kept, rules.Seq(n))
	}
	slices.Sort(d.Ruling.Kept)
	d.Ruling.Kept = slices.Compact(d.Ruling.Kept)
	return nil
}

func (d *decision) warnOfLapsedKeeps() {
	for _, r := range d.Ruling.Revisions {
		if r.Lapse != nil && slices.Contains(d.Ruling.Kept, r.Seq) {
			d.Warnings = append(d.Warnings, keptLapse.With(r.Seq, *r.Lapse))
		}
	}
}
