package web

import (
	"math"

	"letopis/api/client"
	"letopis/internal/campaign"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
)

// formPreview is what a form would do, as it is filled in now.
type formPreview struct {
	Preview *client.Entry
	// Refusal is why it could not be recorded.
	Refusal string
	// cause is that refusal, for a form to put in its own terms.
	cause error
	// Ruling means that it is committed only from its preview, and needs a reason unless it accepts a dispute.
	Ruling, NeedsReason bool
	Rolls               bool
	// Proposes means that the button puts the line to the GM, and Forbidden is why it cannot be recorded outright.
	Proposes  bool
	Forbidden string
	// Outdated means that the form was just refused, and this is what it would do instead.
	Outdated bool
}

// Success sums up the odds for the button, since on a phone the preview may be out of sight.
func (fp formPreview) Success() (chance float64) {
	if fp.Preview == nil || fp.Preview.Odds == nil {
		return 0
	}
	for _, c := range fp.Preview.Odds.Results {
		switch tone := toneOf(c.Result); {
		case tone == good, c.Result == "critical":
			chance += c.Percent
		case tone == plain && fp.Preview.AddedRule: // a tie or a partial result may be a success too, and a file does not say
			return 0
		}
	}
	if fp.Preview.Odds.Bounded { // it is shown to a tenth, and must stay a lower bound
		return math.Floor(chance*10) / 10
	}
	return min(chance, 100)
}

// Accepts reports a preview of accepting a proposal that is no ruling.
func (fp formPreview) Accepts() bool {
	return fp.Preview != nil && fp.Preview.Accepts != 0 && fp.Preview.Type != client.RulingEntry
}

func formPreviewOf(l line.Line) formPreview {
	return formPreview{Ruling: ruling.Is(l) || l.Is(record.Accept), NeedsReason: ruling.Is(l)}
}

// previewAs previews a request whose meaning is a line.
func (req *request) previewAs(sent campaign.Request, l line.Line) formPreview {
	fp := formPreviewOf(l)
	sent.Preview = true
	preview, err := req.campaign.Do(req.ctx, sent)
	if campaign.CanPropose(err) {
		sent.Propose = true
		proposal := req.previewAs(sent, line.Line{})
		proposal.Proposes, proposal.Forbidden, proposal.cause = true, req.explain(err), err
		return proposal
	}
	if fp.Refusal, fp.cause = req.explain(err), err; err == nil {
		preview.Offers = nil
		fp.Preview, fp.Rolls = &preview, preview.Odds != nil
	}
	return fp
}
