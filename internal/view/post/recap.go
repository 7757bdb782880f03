package post

import (
	"slices"
	"strings"

	"letopis/internal/base/budget"
	"letopis/internal/base/text"
	"letopis/internal/view/recap"
	"letopis/rules"
)

const (
	// recapLength is the most that a recap takes, markup included, however a service counts.
	recapLength = 1999
	// mostTried bounds the work on a long story. Far fewer moments fit.
	mostTried = 120
	// mostCauses keeps the attack and the dodge behind a wound, and no longer a chain.
	mostCauses = 2
)

var (
	battleRecap  = text.Say("How the battle went: {1}", "Как шёл бой: {1}")
	spanRecap    = text.Say("The story so far", "Краткий пересказ")
	roundHeading = text.Say("Round {1}.", "Раунд {1}.")
	afterwards   = text.Say("Afterwards.", "После боя.")
	uneventful   = text.Say("Nothing of note happened.", "Ничего примечательного не произошло.")
	wholeStory   = text.Say("Entries {1}–{2}", "Записи {1}–{2}")
	untold       = text.Say("The chronicle has {1} more {1|event|events}.", "В летописи есть ещё {1} {1|событие|события|событий}.")
)

// Recap tells the entries from First through Last in brief. Without Last it tells
// the battle that First is part of, and without either the latest.
type Recap struct{ First, Last rules.Seq }

func (q Recap) layOut(w *writer) (err error) {
	t := retelling{writer: w, said: map[*recap.Moment]string{}}
	if q.Last == 0 {
		t.Recap, err = recap.Of(w.presenter).Battle(q.First)
	} else {
		t.Recap, err = recap.Of(w.presenter).Span(max(1, q.First), q.Last)
	}
	if err != nil {
		return err
	}
	t.ranked = t.ByImportance()
	if t.link = w.entryURL(t.First); len(safeLink(t.link)) > recapLength/4 { // the story matters more
		t.link = ""
	}
	w.document = t.documentOf(nil)
	var chosen []int
	for _, m := range t.ranked[:min(len(t.ranked), mostTried)] {
		more, err := t.with(chosen, m)
		if err != nil {
			return err
		}
		if d := t.documentOf(more); forumLength(markups[w.post.Format].render(d)) <= recapLength {
			chosen, w.document = more, d
		}
	}
	return nil
}

// retelling is a recap while its moments are chosen.
type retelling struct {
	*writer
	recap.Recap
	ranked []*recap.Moment
	said   map[*recap.Moment]string
	link   string
}

// with adds a moment, and what led to it, to some positions among the moments.
func (t retelling) with(chosen []int, m *recap.Moment) (_ []int, err error) {
	chosen = slices.Clone(chosen)
	for depth := 0; m != nil && depth <= mostCauses; depth, m = depth+1, m.Cause {
		if t.said[m], err = recap.Of(t.presenter).Tell(m); err != nil {
			return nil, err
		}
		chosen = append(chosen, slices.Index(t.Moments, m))
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), budget.Spend(t.ctx)
}

// documentOf gives each round a paragraph, and each narration a line.
func (t retelling) documentOf(chosen []int) (d document) {
	title := t.say(spanRecap)
	if t.Scene != "" {
		title = t.say(battleRecap, t.Scene)
	}
	d.add(line{strong(title)})
	var story []line
	previous, left := &recap.Moment{}, len(t.ranked)
	for _, i := range chosen {
		m := t.Moments[i]
		if heading := t.heading(m); story == nil || heading != t.heading(previous) {
			story = append(story, line{strong(heading)})
		} else if m.IsNarration() || previous.IsNarration() {
			story = append(story, nil)
		}
		story[len(story)-1], previous = append(story[len(story)-1], t.sentence(m)), m
		if slices.Contains(t.ranked, m) {
			left--
		}
	}
	if t.Round != 0 {
		story = append(story, line{plain(t.say(stillOn, t.Round))})
	} else if len(t.ranked) == 0 {
		story = append(story, line{plain(t.say(uneventful))})
	}
	d.add(story...)
	footer := line{link(t.say(wholeStory, t.First, t.Last), t.link)}
	if left > 0 {
		footer = append(footer, faint("· "+t.say(untold, left)))
	}
	d.add(footer)
	return d
}

func (t retelling) heading(m *recap.Moment) string {
	switch {
	case m.Aftermath:
		return t.say(afterwards)
	case m.Round != 0:
		return t.say(roundHeading, m.Round)
	default:
		return ""
	}
}

func (t retelling) sentence(m *recap.Moment) span {
	said := t.said[m]
	if m.IsNarration() {
		return aside(said)
	}
	if strings.TrimRight(said, ".!?…") == said {
		said += "."
	}
	if m.IsTurningPoint() {
		return strong(said)
	}
	return plain(said)
}
