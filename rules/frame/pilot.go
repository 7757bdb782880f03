package frame

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// The ids of the pilot game's own words. Entries store them, so they never change.
const (
	pilotMachine rules.Word = "machine"
	pilotRange   rules.Word = "range"
	pilotSpace   rules.Word = "space"
	pilotWeight  rules.Word = "weight"
	pilotMount   rules.Word = "mount"
	pilotUnmount rules.Word = "unmount"
)

var (
	noSeat = words.Phrase("no-seat", "{1} is not in the battle that is under way here; the GM brings it in with join", "{1} не участвует в идущем здесь бою; мастер вводит в бой командой «вступить»").
		InForms("{1} is not in the battle that is under way here; the GM can bring it in",
			"{1} не участвует в идущем здесь бою; ввести в бой может мастер")
	pilotsToFit = words.Phrase("pilots-to-fit", `work on "{2}" takes a Repair roll or a fee: write "{1}: {3}" with its name`, "работа с «{2}» требует броска Ремонта или платы: напишите «{1}: {3}» и название").
			InForms("work on “{2}” takes a Repair roll or a fee, so {1} does it in the workshop",
			"работа с «{2}» требует броска Ремонта или платы, поэтому её делает пилот ({1}) в мастерской")
)

func pilotsOf(st *rules.State, s *rules.Sheet) []*rules.Sheet {
	return where(st.Sheets, func(other *rules.Sheet) bool { return !other.Archived && other.Traits[pilotMachine].ID() == s.ID })
}

// seatHolders are those of a frame and its pilots that are in the battle in its scene.
func seatHolders(st *rules.State, s *rules.Sheet) []*rules.Sheet {
	return where(append(pilotsOf(st, s), s), func(holder *rules.Sheet) bool { return holder.Scene == s.Scene && st.BattleOf(holder) != nil })
}

func hasSeat(st *rules.State, s *rules.Sheet) bool { return len(seatHolders(st, s)) > 0 }

// isExcused does not count a missed deadline, or silence would be a way out of the heat.
func isExcused(st *rules.State, s *rules.Sheet) bool {
	return slices.ContainsFunc(seatHolders(st, s), func(holder *rules.Sheet) bool {
		m, away := holder.Marks.Latest(rules.Away)
		return away && !m.Traits.Has(rules.Overdue)
	})
}

// RequireSeat keeps a bystander, of any kind, out of the battle in its scene.
func RequireSeat(d *rules.Decision, s *rules.Sheet) error {
	return d.Require(!inBattle(d.State(), s) || hasSeat(d.State(), s), noSeat, s)
}

// requireNoFee leaves to the pilot's own action the work on slots that has a price in the pilot game.
func requireNoFee(d *rules.Decision, s *rules.Sheet, item rules.Item, place, instead rules.Word) error {
	pilots := pilotsOf(d.State(), s)
	if place == arms || len(pilots) == 0 || item.Traits[pilotSpace].Number()+item.Traits[pilotWeight].Number() == 0 {
		return nil
	}
	return d.Require(false, pilotsToFit, pilots[0], item.Name, text.Typed(instead))
}
