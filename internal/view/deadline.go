package view

import (
	"time"

	"letopis/api/client"
	"letopis/internal/base/period"
	"letopis/internal/base/text"
	"letopis/rules"
)

// MomentLayout writes a time in UTC, for readers whose own zone is not known.
const MomentLayout = "2006-01-02 15:04 UTC"

var (
	timeLeft = text.Say("time left: {1}", "осталось {1}")
	timeIsUp = text.T("time is up", "срок вышел")
	iAmBack  = text.T("I'm back", "Я снова в игре")
)

// Left is how long there is until a debt is due, or 0 once it is.
func Left(due, now time.Time) period.Period { return period.Period(max(due.Sub(now), 0) / time.Second) }

// TimeLeft words that. It is empty for a debt that has no deadline.
func TimeLeft(due, now time.Time, lang text.Lang) string {
	switch {
	case due.IsZero():
		return ""
	case now.After(due):
		return timeIsUp.In(lang)
	default:
		return timeLeft.In(lang, Left(due, now).Roughly(lang))
	}
}

// WayBack offers the return of a sheet that is away, if the viewer plays it.
func (pr *Presenter) WayBack(s *rules.Sheet) []client.Offer {
	if !s.Marks.Has(rules.Away) {
		return nil
	}
	back := rules.Intent{Action: rules.Back, Actor: s.ID, Kind: s.Kind}
	offers := pr.Offered([]rules.Offer{{Intent: back}})
	for i := range offers {
		if offers[i].Label = pr.Registry.Action(back.Action, back.Kind).Title.In(pr.Lang); pr.IsPlayerOf(s.ID) {
			offers[i].Label = iAmBack.In(pr.Lang)
		}
	}
	return offers
}

// IsPlayerOf reports that a sheet was handed to the viewer, who as a GM may act for others too.
func (pr *Presenter) IsPlayerOf(sheet rules.ID) bool {
	player := pr.Reader.Roster.PlayerOf(sheet)
	return player.Role != "" && player.ID == pr.Member.ID
}
