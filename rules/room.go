package rules

import (
	"slices"

	"letopis/internal/base/fault"
)

// maxUpkeep bounds what a round can have to read and rewrite in one entry. The limits on
// sheets and on each sheet's marks and items would not: they multiply.
const maxUpkeep = 5000

var noRoom = words.Phrase("upkeep-limit",
	"a campaign has at most {1} home-made conditions, counters and items that count rounds, and this would make {2}; clear some first",
	"в кампании может быть не больше {1} самодельных состояний, счётчиков и предметов, считающих раунды, а стало бы {2}; сначала уберите лишние")

// checkRoom refuses a decision that adds to the upkeep past its limit. It lets pass an entry that
// was played already, one whose dice have been seen, and a step, since its load is checked as a whole.
func (d *Decision) checkRoom() error {
	if d.revising || d.drew {
		return nil
	}
	if err := d.checkShelf(); err != nil || d.step != nil || !slices.ContainsFunc(d.outcome.Effects, mayAddUpkeep) {
		return err
	}
	if now := d.draft.upkeep(); now > maxUpkeep && now > d.draft.base.upkeep() {
		return fault.Refused(noRoom, maxUpkeep, now)
	}
	return nil
}

func mayAddUpkeep(e Effect) bool {
	return e.Op == OpAddSheet || (e.Op == OpMark && e.Mark.upkeep() > 0) || (e.Op == OpItem && e.Item.upkeep() > 0)
}

func (st *State) upkeep() (sum int) {
	for _, scene := range st.Scenes {
		sum += scene.Marks.upkeep()
	}
	for _, s := range st.Sheets {
		sum += s.Marks.upkeep()
		for i := range s.Items {
			sum += s.Items[i].upkeep()
		}
	}
	return sum
}

func (ms Marks) upkeep() (sum int) {
	for i := range ms {
		sum += ms[i].upkeep()
	}
	return sum
}

// upkeep leaves out a game's own marks: its rules bound them, and play must not be refused for them.
func (m *Mark) upkeep() int {
	if m.Kind != HomeMade && m.Class != Counter {
		return 0
	}
	return max(len(m.Rule.PerRound), 1)
}

func (i *Item) upkeep() int { return max(len(i.Rule.PerRound), int(min(i.Rounds, 1))) }
