package web

import (
	"slices"

	"letopis/api/client"
	"letopis/rules"
)

type sparkPicture struct {
	Exhaustion, Margin client.Figure
	Ladder             []rung
	// Dead leaves out all that speaks of a next power.
	Dead bool
	// Body gives the tone of each injured system, and Injuries name them.
	Body     map[string]tone
	Injuries []injury
}

// rung is the exhaustion after one more Spark power.
type rung struct {
	Exhaustion         int64
	Spent, Next, Fatal bool
}

type injury struct {
	client.Condition
	Tone tone
}

// mostRungs fit across a phone.
const mostRungs = 7

var (
	severities = map[rules.Word]tone{"damaged": poor, "destroyed": bad}
	bothSides  = map[rules.Word]string{"arms": "arm", "legs": "leg", "optics": "optic", "audio": "audio"}
)

func paintSpark(e *easel) {
	e.Bars = e.take("health", "energy")
	e.Glance, e.Charted = e.find("defense", "attacks"), e.find("health", "energy", "exhaustion")
	p := &sparkPicture{Exhaustion: e.one("exhaustion"), Margin: e.one("spark-margin"), Body: map[string]tone{}}
	if p.Exhaustion.Value > 0 {
		e.Glance = append(e.Glance, p.Exhaustion)
	}
	p.Dead = slices.ContainsFunc(e.sheet.Conditions, func(c client.Condition) bool { return c.ID == "dead" })
	p.Ladder = ladderOf(p.Exhaustion.Value, p.Margin, p.Dead)
	for _, c := range e.sheet.Conditions {
		system, severity := rules.Word(c.ID).Cut()
		hurt, injured := severities[severity]
		if !injured {
			continue
		}
		p.Injuries = append(p.Injuries, injury{c, hurt})
		e.Conditions = slices.DeleteFunc(e.Conditions, func(other client.Condition) bool { return other == c })
		parts := []string{string(system)}
		if part, paired := bothSides[system]; paired {
			parts = []string{"left-" + part, "right-" + part}
		}
		for _, part := range parts {
			if p.Body[part] != bad {
				p.Body[part] = hurt
			}
		}
	}
	e.Spark = p
}

// ladderOf climbs 1, 3, 6, 10… to the rung that kills. The margin's working gives the next
// rung and the limit, so the ladder agrees with the rules even after a GM's adjustment.
// That of the dead stops where they did.
func ladderOf(now int64, margin client.Figure, dead bool) (ladder []rung) {
	if len(margin.Terms) == 0 {
		return nil
	}
	step := -margin.Terms[len(margin.Terms)-1].Value
	limit := now + step + margin.Value
	mostSpent := mostRungs / 2
	if dead {
		mostSpent = mostRungs
	}
	for spent, size := now, step-1; spent > 0 && size > 0 && len(ladder) < mostSpent; spent, size = spent-size, size-1 {
		ladder = slices.Insert(ladder, 0, rung{Exhaustion: spent, Spent: true, Fatal: spent == now && now >= limit})
	}
	for next := now + step; !dead && len(ladder) < mostRungs; next += step {
		ladder = append(ladder, rung{Exhaustion: next, Next: next == limit-margin.Value, Fatal: next >= limit})
		if step++; next >= limit {
			break
		}
	}
	return ladder
}
