package reports

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

var repricedInAll = text.Say("changed by ruling #{1}; in all it was {2:+}", "изменена решением #{1}; всего было {2:+}")

// stepsOf makes each step of a standing basket or crowd an entry of its own, whose changes are those to money.
func (pr Presenter) stepsOf(e *projections.Entry) (parts []*projections.Entry, err error) {
	if e.Status != events.Standing || e.Outcome.Steps == nil {
		return nil, nil
	}
	purses, err := pr.pursesBefore(e)
	if err != nil {
		return nil, err
	}
	steps, effects := pr.StepIntents(e.Intent), e.Outcome.Effects
	for _, o := range e.Outcome.Steps {
		part, own := *e, effects[:min(o.Effects, len(effects))]
		part.Outcome, part.Changes, effects = rules.Outcome{Result: o.Result, Facts: o.Facts}, nil, effects[len(own):]
		if i := slices.IndexFunc(steps, func(s rules.Step) bool { return s.Slot == o.Slot }); i >= 0 { // a secret may have taken it away
			part.Intent, part.Action = steps[i].Intent, steps[i].Intent.Action
		}
		moved, sheets := moneyMoved(own)
		for _, sheet := range sheets {
			part.Changes = append(part.Changes, rules.Change{Sheet: sheet, What: rules.FigureChange, Key: rules.Money, From: purses[sheet], To: purses[sheet] + moved[sheet]})
			purses[sheet] += moved[sheet]
		}
		parts = append(parts, &part)
	}
	return parts, nil
}

func moneyMoved(effects []rules.Effect) (moved map[rules.ID]int64, inOrder []rules.ID) {
	moved = map[rules.ID]int64{}
	for _, effect := range effects {
		if effect.Op == rules.OpNumber && effect.Key == rules.Money {
			if moved[effect.Sheet] += effect.N; !slices.Contains(inOrder, effect.Sheet) {
				inOrder = append(inOrder, effect.Sheet)
			}
		}
	}
	return moved, inOrder
}

// pursesBefore reads the past only for a purse whose movements cancel out, and so are in no change.
func (pr Presenter) pursesBefore(e *projections.Entry) (map[rules.ID]int64, error) {
	purses, sheets := moneyMoved(e.Outcome.Effects)
	for _, sheet := range sheets {
		if sum, balance := pr.gain(e, e.Changes, sheet); balance != nil {
			purses[sheet] = *balance - sum
			continue
		}
		then, err := pr.Reader.Corrected(e.Place)
		if err != nil {
			return nil, err
		}
		if s := then.Sheet(sheet); s != nil {
			purses[sheet] = s.Numbers[rules.Money] - purses[sheet]
		}
	}
	return purses, nil
}

// stepDeals tells each side of each step. What a ruling did is said once for a sheet, of its whole sum, on its last step.
func (pr Presenter) stepDeals(e *projections.Entry, only rules.ID, history []revision) (deals []client.Deal, told map[rules.ID]int, err error) {
	parts, err := pr.stepsOf(e)
	told, several := map[rules.ID]int{}, map[rules.ID]bool{}
	for i, part := range parts {
		sheets := []rules.ID{only}
		if only.IsZero() {
			sheets = payers(part.Changes)
		}
		for _, sheet := range sheets {
			if d := pr.deal(part, sheet, nil); !d.Struck {
				_, several[sheet] = told[sheet]
				d.Step, told[sheet] = i+1, len(deals)
				deals = append(deals, d)
			}
		}
	}
	for sheet, last := range told {
		whole, d := pr.deal(e, sheet, history), &deals[last]
		if d.Ruling, d.Was, d.Remark = whole.Ruling, whole.Was, whole.Remark; d.Ruling != 0 && several[sheet] {
			d.Remark = pr.Say(repricedInAll, d.Ruling, d.Was)
		}
	}
	return deals, told, err
}
