package view

import (
	"letopis/api/client"
	"letopis/rules"
)

// Outline is what every page of a campaign needs for its navigation.
type Outline struct {
	client.Campaign
	// Workshops are the sheets in play that have repairs or trade to show, the viewer's own first. Their values are ids.
	Workshops []Option
	// Disputes counts the open ones, and the open proposals with them.
	Disputes int
	// Secrets means that the viewer sees more than players do.
	Secrets bool
	// Rules say how each kind of sheet is drawn.
	Rules *rules.Registry
}

// Outline tells the campaign in brief.
func (pr *Presenter) Outline() (Outline, error) {
	disputes, err := pr.Reader.OpenDisputes()
	told := Outline{Campaign: CampaignOf(pr.Reader.Campaign, pr.Member, pr.Lang), Disputes: len(disputes), Secrets: pr.IsGM() && pr.Reader.Sealed}
	told.Rules = pr.Registry
	for _, p := range pr.Reader.Proposals() {
		if p.EndedBy == 0 {
			told.Disputes++
		}
	}
	for _, mine := range []bool{true, false} {
		for _, s := range pr.Now.Sheets {
			if pr.Plays(s.ID) == mine && pr.Registry.Kind(s.Kind).Report != nil && !s.Blank && !s.Archived {
				told.Workshops = append(told.Workshops, Option{s.ID.String(), s.Name})
			}
		}
	}
	return told, err
}

// Option is one value that a field can take.
type Option struct{ Value, Label string }
