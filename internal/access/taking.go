package access

import (
	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

var takesFromPlayer = text.Say("this would take from {1}, whom {2} plays; only a GM can allow that",
	"пострадает чужая анкета: {1} (игрок — {2}); разрешить это может только мастер")

// permitTaking is here because the rules do not know who plays what.
func (a Access) permitTaking(st *rules.State, command line.Command) error {
	if command.Action.TakesFrom == nil {
		return nil
	}
	for _, s := range command.Action.TakesFrom(st, command.Intent) {
		if player := a.Whole.Roster.PlayerOf(s.ID); player.ID != uuid.Nil && player.ID != a.Member.ID {
			return fault.Forbidden(takesFromPlayer, s, player.Name)
		}
	}
	return nil
}
