package web

import (
	"letopis/api/client"
	"letopis/internal/campaign"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
)

// outlook is what a form would do, as it is filled in now.
type outlook struct {
	Preview *client.Entry
	// Obstacle is why it could not be recorded.
	Obstacle string
	// Ruling means that it is committed only from its preview, and needs a reason unless it accepts a dispute.
	Ruling, NeedsReason bool
	Rolls               bool
	// Outdated means that the form was just refused, and this is what it would do instead.
	Outdated bool
}

// Success sums up the odds for the button, since on a phone the preview may be out of sight.
func (o outlook) Success() (chance float64) {
	if o.Preview == nil || o.Preview.Odds == nil {
		return 0
	}
	for _, c := range o.Preview.Odds.Results {
		if toneOf(c.Result) == good {
			chance += c.Percent
		}
	}
	return min(chance, 100)
}

func outlookOf(l line.Line) outlook {
	return outlook{Ruling: ruling.Is(l) || l.Is(record.Accept), NeedsReason: ruling.Is(l)}
}

func (v *visit) foresee(l line.Line, unreadable error) outlook {
	if unreadable != nil {
		return outlook{Obstacle: v.explain(unreadable)}
	}
	o := outlookOf(l)
	preview, err := v.table.Do(v.ctx, campaign.Request{Line: l, Preview: true})
	if o.Obstacle = v.explain(err); err == nil {
		preview.Offers = nil
		o.Preview, o.Rolls = &preview, preview.Odds != nil
	}
	return o
}
