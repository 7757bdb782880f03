package ruling

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

var badProposal = text.Say(`a proposal is a ruling on the disputed entry, such as "correct {1} mod=0" or "void {1}"`,
	"предложение — это решение по оспоренной записи, например «исправить {1} мод=0» или «отменить {1}»")

// CheckProposal refuses a line that is no correction of the disputed entry. It decides
// nothing, so that a player can learn no secret from it.
func CheckProposal(in Input, typed string, disputed rules.Seq) error {
	l, err := line.Parse(typed)
	if err != nil {
		return err
	}
	if !slices.Contains([]rules.Word{void, amend, reroll, insert, reorder, rewind, overturn}, verbOf(l)) {
		return fault.Invalid(badProposal, disputed)
	}
	d, err := in.open(l)
	switch {
	case err != nil:
		return err
	case d.Ruling.Target != disputed && (verbOf(l) != insert || d.Ruling.Before != disputed):
		return fault.Invalid(badProposal, disputed)
	case verbOf(l) != amend:
		return nil
	}
	target, err := d.targetPlay()
	if err != nil || target.Veil != "" {
		return err
	}
	before, err := in.History.Corrected(target.Place - 1)
	if err == nil {
		_, err = d.changes(before, target.Intent)
	}
	return err
}
