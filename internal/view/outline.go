package view

import "letopis/api/client"

// Outline is what every page of a campaign needs for its navigation.
type Outline struct {
	client.Campaign
	// Workshops are the sheets in play that have repairs or trade to show, the viewer's own first. Their values are ids.
	Workshops []Option
	Disputes  int
	// Secrets means that the viewer sees more than players do.
	Secrets bool
}

// Outline tells the campaign in brief.
func (pr *Presenter) Outline() (Outline, error) {
	disputes, err := pr.reader.OpenDisputes()
	told := Outline{Campaign: CampaignOf(pr.reader.Campaign, pr.member, pr.lang), Disputes: len(disputes), Secrets: pr.isGM() && pr.reader.Sealed}
	for _, mine := range []bool{true, false} {
		for _, s := range pr.now.Sheets {
			if pr.plays(s.ID) == mine && pr.registry.Kind(s.Kind).Report != nil && !s.Blank && !s.Archived {
				told.Workshops = append(told.Workshops, Option{s.ID.String(), s.Name})
			}
		}
	}
	return told, err
}
