package recap

import (
	"slices"

	"letopis/projections"
	"letopis/rules"
)

// topic is a game's theme, or one that every campaign has. The zero topic is an entry with nothing memorable in it.
type topic rules.Theme

const (
	// boundTopic is a battle's start or end.
	boundTopic topic = -1 - iota
	rulingTopic
	narrationTopic
)

// Moment is one entry of a recap.
type Moment struct {
	// Round is 0 outside a battle. Aftermath marks a battle's loot.
	Round     int64
	Aftermath bool
	// Cause is the moment that this one answers, such as the attack behind a wound.
	Cause *Moment

	entry *projections.Entry
	topic topic
	// size tells the greater of a topic from the lesser.
	size int64
	// The rest are why it is memorable, where its headline may not say.
	flags   []rules.Word
	results []rules.Word
	changes []rules.Change
	// getter is the sheet that it gave an item.
	getter rules.ID
}

// IsTurningPoint reports a moment that deserves to stand out.
func (m *Moment) IsTurningPoint() bool { return m.topic == topic(rules.TurningPoint) }

// IsNarration reports a moment that is somebody's own prose.
func (m *Moment) IsNarration() bool { return m.topic == narrationTopic }

func (pr Presenter) momentOf(e *projections.Entry) *Moment {
	m := &Moment{entry: e}
	deeds := []deed{{e.Intent, e.Outcome.Result}}
	if e.Outcome.Steps != nil {
		deeds = pr.stepsOf(e)
	}
	deeds = slices.DeleteFunc(deeds, pr.isBookkeeping)
	for _, d := range deeds {
		m.weighDeed(pr.Registry.Highlights(d.Kind), d)
	}
	for _, c := range e.Changes {
		if s := pr.Names.Sheet(c.Sheet); s != nil && len(deeds) > 0 {
			m.weighChange(pr.Registry.Highlights(s.Kind), deeds, c)
		}
	}
	bounds := func(effect rules.Effect) bool { return effect.Op == rules.OpBattle || effect.Op == rules.OpEndBattle }
	switch {
	case slices.ContainsFunc(e.Effects(), bounds):
		m.topic = boundTopic
	case e.Action == rules.Narrate && e.Intent.Args.Has(rules.PublicText):
		m.topic = narrationTopic
	case m.topic == 0 && e.Ruling != nil:
		m.topic = rulingTopic
	}
	return m
}

// deed is an entry, or one of its steps.
type deed struct {
	rules.Intent
	result rules.Word
}

func (pr Presenter) stepsOf(e *projections.Entry) (deeds []deed) {
	outcomes := map[int]rules.StepOutcome{}
	for _, o := range e.Outcome.Steps {
		outcomes[o.Slot] = o
	}
	for _, step := range pr.StepIntents(e.Intent) {
		if o, taken := outcomes[step.Slot]; taken && o.Skipped == nil {
			deeds = append(deeds, deed{step.Intent, o.Result})
		}
	}
	return deeds
}

func (d deed) fits(h rules.Highlight) bool { return h.FitsDeed(d.Intent, d.result) }

func (pr Presenter) isBookkeeping(d deed) bool {
	return slices.ContainsFunc(pr.Registry.Highlights(d.Kind), func(h rules.Highlight) bool { return h.Theme == rules.Bookkeeping && d.fits(h) })
}

func (m *Moment) weighDeed(highlights []rules.Highlight, d deed) {
	for _, h := range highlights {
		if h.OfChange() || !d.fits(h) {
			continue
		}
		m.topic = max(m.topic, topic(h.Theme))
		if d.Args[h.Arg].Flag() && !slices.Contains(m.flags, h.Arg) {
			m.flags = append(m.flags, h.Arg)
		}
		if h.Result != "" {
			m.results = append(m.results, d.result)
		}
	}
}

func (m *Moment) weighChange(highlights []rules.Highlight, deeds []deed, c rules.Change) {
	var theme rules.Theme
	for _, h := range highlights {
		if h.FitsChange(c) && slices.ContainsFunc(deeds, func(d deed) bool { return d.fits(h) }) {
			theme = max(theme, h.Theme)
		}
	}
	switch {
	case theme == 0:
	case c.What == rules.ItemChange: // the headline names the item
		m.getter = c.Sheet
	case topic(theme) > m.topic: // the gravest comes first, since only a few are told
		m.changes = slices.Insert(m.changes, 0, c)
	default:
		m.changes = append(m.changes, c)
	}
	if m.topic = max(m.topic, topic(theme)); theme != 0 && c.What == rules.FigureChange {
		m.size += c.From - c.To
	}
}
