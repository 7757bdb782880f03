package secrecy

import (
	"letopis/internal/history"
	"letopis/rules"
)

// Present is what [CheckRevealable] reads of a campaign.
type Present interface {
	State() (*rules.State, error)
	Rules() *rules.Registry
}

// CheckRevealable refuses an entry about a sheet that players may not yet know of.
func CheckRevealable(campaign Present, e *history.Entry) error {
	st, err := campaign.State()
	if err != nil {
		return err
	}
	about := campaign.Rules().NamedIn(st, e.Intent, rules.SheetRef)
	for _, effect := range e.Outcome.Effects {
		about = append(about, effect.Subject())
	}
	for _, id := range about {
		if s := st.Sheet(id); s != nil && s.Offstage {
			return rules.StillOffstage(s)
		}
	}
	return nil
}
