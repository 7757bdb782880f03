// Package recap finds what is worth retelling in a battle or a span of entries, as they stand after rulings.
package recap

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/internal/view/reports"
	"letopis/projections"
	"letopis/rules"
)

const (
	maxSpan = 5000
	// aftermathLength is how many entries after a battle are searched for its loot.
	aftermathLength = 200
)

// Recap is all that could be told.
type Recap struct {
	First, Last rules.Seq
	// Scene is a battle's. Round is the one that it is in, or 0 once it has ended.
	Scene string
	Round int64
	// Moments are in the order to tell them.
	Moments []*Moment
}

// Presenter finds recaps. It hides nothing itself.
type Presenter struct{ *view.Presenter }

// Of takes a presenter for this job.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }

var badSpan = text.Say("a recap covers 1 to {3} entries, the earlier first, not {1} to {2}",
	"пересказ охватывает от 1 до {3} записей, начиная с более ранней, а не с {1} по {2}")

// Span recaps the entries from one through another.
func (pr Presenter) Span(first, last rules.Seq) (Recap, error) {
	if first < 1 || last < first || last-first >= maxSpan {
		return Recap{}, fault.Invalid(badSpan, first, last, maxSpan)
	}
	if _, err := ruling.Find(pr.Reader, last); err != nil {
		return Recap{}, err
	}
	run, err := pr.run(first, last)
	if err != nil {
		return Recap{}, err
	}
	slices.SortStableFunc(run, func(a, b *projections.Entry) int { return cmp.Compare(placeOf(a), placeOf(b)) })
	moments, err := pr.moments(run)
	return Recap{First: first, Last: last, Moments: moments}, err
}

func placeOf(e *projections.Entry) events.Place { return cmp.Or(e.Place, events.PlaceOf(e.Seq)) }

func (pr Presenter) run(first, last rules.Seq) ([]*projections.Entry, error) {
	var seqs []rules.Seq
	for seq := first; seq <= last; seq++ {
		seqs = append(seqs, seq)
	}
	return pr.Reader.Entries(seqs)
}

// Battle recaps the battle that an entry is part of, or the latest, with the loot that followed it.
func (pr Presenter) Battle(seq rules.Seq) (Recap, error) {
	battle, err := reports.Of(pr.Presenter).Battle(seq)
	if err != nil {
		return Recap{}, err
	}
	told := Recap{First: battle.Start, Scene: battle.Scene, Round: battle.Round}
	var played []*projections.Entry
	for e, err := range pr.Backward(projections.Filter{Battle: battle.Start, PlayOrder: true, Limit: view.MaxPage}) {
		if err != nil {
			return told, err
		}
		played, told.Last = append(played, e), max(told.Last, e.Seq)
	}
	slices.Reverse(played)
	if told.Moments, err = pr.moments(played); err != nil || battle.End == nil {
		return told, err
	}
	loot, err := pr.lootAfter(battle.End.Seq, played)
	for _, m := range loot {
		told.Last = max(told.Last, m.entry.Seq)
	}
	told.Round, told.Moments = 0, append(told.Moments, loot...)
	return told, err
}

// lootAfter takes what was won in the battle's scene or by its fighters, until either is in another battle.
func (pr Presenter) lootAfter(end rules.Seq, played []*projections.Entry) (loot []*Moment, err error) {
	later, err := pr.run(end+1, min(end+aftermathLength, pr.Reader.Head.Seq))
	fought := map[rules.ID]bool{}
	for _, e := range played {
		for _, id := range seatedBy(e) {
			fought[id] = true
		}
	}
	isFighter := func(id rules.ID) bool { return fought[id] }
	for _, e := range later {
		if !stands(e) || (e.Scene != played[0].Scene && !slices.ContainsFunc(append(seatedBy(e), e.Intent.Actors()...), isFighter)) {
			continue
		}
		if e.Battle != 0 && e.Battle != played[0].Battle {
			break
		}
		if m := pr.momentOf(e); m.topic == topic(rules.Loot) || fought[m.getter] {
			m.topic, m.Aftermath = topic(rules.Loot), true
			loot = append(loot, m)
		}
	}
	return loot, err
}

func seatedBy(e *projections.Entry) (sheets []rules.ID) {
	for _, effect := range e.Effects() {
		if effect.Op == rules.OpSeat {
			sheets = append(sheets, effect.Seat.Sheet)
		}
	}
	return sheets
}

func stands(e *projections.Entry) bool { return e.IsPlay() && e.Status == events.Standing }

// moments takes entries in play order. A ruling follows the entry that it names, even if it came much later.
func (pr Presenter) moments(entries []*projections.Entry) (all []*Moment, err error) {
	within, bySeq, ruled := map[rules.Seq]bool{}, map[rules.Seq]*Moment{}, map[rules.Seq]bool{}
	for _, e := range entries {
		within[e.Seq] = true
	}
	rounds := map[rules.ID]int64{}
	for _, e := range entries {
		mentions, err := pr.Reader.Entries(e.MentionedBy)
		if err != nil {
			return nil, err
		}
		if stands(e) {
			m := pr.momentOf(e)
			m.Round, m.Cause = rounds[e.Scene], bySeq[e.Intent.Args[rules.FromParam.Name].Entry()]
			followRounds(e, rounds)
			all, bySeq[e.Seq] = append(all, m), m
		}
		for _, r := range append([]*projections.Entry{e}, mentions...) {
			if status, _ := pr.Status(r); r.Ruling != nil && !r.IsPlay() && status == events.Standing && !ruled[r.Seq] && (r.Target == e.Seq || !within[r.Target]) {
				all, ruled[r.Seq] = append(all, &Moment{entry: r, topic: rulingTopic, size: int64(len(r.Consequences.Revised)), Round: rounds[e.Scene]}), true
			}
		}
	}
	return all, nil
}

func followRounds(e *projections.Entry, rounds map[rules.ID]int64) {
	for _, effect := range e.Effects() {
		if effect.Op == rules.OpBattle || effect.Op == rules.OpRound || effect.Op == rules.OpEndBattle {
			rounds[effect.Scene] = effect.N
		}
	}
}
