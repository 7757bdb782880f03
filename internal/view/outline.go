package view

// Outline is what every page of a campaign needs for its navigation.
type Outline struct {
	Campaign
	// Workshops are the sheets in play that have repairs or trade to show, the viewer's own first. Their values are ids.
	Workshops []Option
	Disputes  int
	// Secrets means that the viewer sees more than players do.
	Secrets bool
}

// Outline tells the campaign in brief.
func (t *Teller) Outline() (Outline, error) {
	disputes, err := t.reader.OpenDisputes()
	told := Outline{Campaign: CampaignOf(t.reader.Campaign, t.member, t.lang), Disputes: len(disputes), Secrets: t.isGM() && t.reader.Sealed}
	for _, mine := range []bool{true, false} {
		for _, s := range t.now.Sheets {
			if t.plays(s.ID) == mine && t.registry.Kind(s.Kind).Report != nil && !s.Blank && !s.Archived {
				told.Workshops = append(told.Workshops, Option{s.ID.String(), s.Name})
			}
		}
	}
	return told, err
}
