package secrecy

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

// Present is what [CheckRevealable] reads of a campaign.
type Present interface {
	State() (*rules.State, error)
	Rules() *rules.Registry
}

var carriesMore = text.Say("entry {1} cannot be revealed: it carries a whole sheet or item, with secrets that its line does not show",
	"запись {1} нельзя раскрыть: в ней целиком хранится анкета или предмет с тайнами, которых в её строке не видно")

// CheckRevealable refuses an entry about a sheet that players may not yet know of,
// and one whose sealed body would give an export more than the GM can see that it does.
func CheckRevealable(campaign Present, e *history.Entry) error {
	st, err := campaign.State()
	if err != nil {
		return err
	}
	about := campaign.Rules().NamedIn(st, e.Intent, rules.SheetRef)
	for _, effect := range e.Outcome.Effects {
		if about = append(about, effect.Subject()); carriesSecret(effect) || (effect.Op == rules.OpShow && effect.New.Secret) {
			return fault.Refused(carriesMore, e.Seq)
		}
	}
	for _, id := range about {
		if s := st.Sheet(id); s != nil && s.Offstage {
			return rules.StillOffstage(s)
		}
	}
	return nil
}
