package reports

import (
	"math"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

var (
	repricedBy = text.Say("changed by ruling #{1}; it was {2:+}", "изменена решением #{1}; было {2:+}")
	struckBy   = text.Say("{1} by ruling #{2}; it was {3:+}", "{1} по решению #{2}; было {3:+}")
)

// deals tells each side of an entry's movement of money, as it stands or as it first stood, or only one sheet's.
func (pr Presenter) deals(e *projections.Entry, only rules.ID, known revisions) ([]client.Deal, error) {
	history, err := known.of(pr.Reader, e.Seq)
	if err != nil {
		return nil, err
	}
	sheets := []rules.ID{only}
	if only.IsZero() {
		sheets = payers(e.Changes)
		if len(history) > 0 {
			sheets = payers(slices.Concat(e.Changes, history[0].Before.Changes))
		}
	}
	deals, told, err := pr.stepDeals(e, only, history)
	for _, sheet := range sheets {
		if _, inSteps := told[sheet]; inSteps {
			continue
		}
		if d := pr.deal(e, sheet, history); !d.Struck || d.Ruling != 0 {
			deals = append(deals, d)
		}
	}
	return deals, err
}

func isMoney(c rules.Change) bool { return c.What == rules.FigureChange && c.Key == rules.Money }

func payers(changes []rules.Change) (sheets []rules.ID) {
	for _, c := range changes {
		if isMoney(c) && !slices.Contains(sheets, c.Sheet) {
			sheets = append(sheets, c.Sheet)
		}
	}
	return sheets
}

// gain is what a sheet got by some changes of an entry, with its balance if it has one to show.
// A trader without a purse, or with a secret one, got whatever the others lost.
func (pr Presenter) gain(e *projections.Entry, changes []rules.Change, sheet rules.ID) (sum int64, balance *int64) {
	for _, c := range changes {
		if isMoney(c) && c.Sheet == sheet {
			return c.To - c.From, &c.To
		} else if isMoney(c) {
			sum -= c.To - c.From
		}
	}
	if s := pr.Names.Sheet(sheet); s == nil || !pr.Registry.Kind(s.Kind).Bottomless || !slices.Contains(pr.Registry.Named(e.Intent), sheet) {
		return 0, nil
	}
	return sum, nil
}

func (pr Presenter) deal(e *projections.Entry, sheet rules.ID, history []revision) client.Deal {
	fact := func(key rules.Word) *int64 {
		if n, stated := e.Outcome.Facts[key]; stated {
			return &n
		}
		return nil
	}
	d := client.Deal{
		Seq: e.Seq, Time: e.Time, Sheet: pr.SheetName(sheet), Action: e.Action, Note: e.Note, Status: e.Status,
		Headline: pr.Event(e), Line: pr.Played(e),
		Item: e.Intent.Args[rules.ItemSource].ItemName(), Qty: fact("qty"), List: fact("list"), Percent: fact("percent"), Price: fact("price"),
	}
	sum, balance := pr.gain(e, e.Changes, sheet)
	if d.Change, d.Struck, d.NoBalance = sum, sum == 0, balance == nil; balance != nil {
		d.Balance = *balance
	}
	if d.Percent != nil && d.Price != nil && !d.Struck {
		actorsGain, _ := pr.gain(e, e.Changes, e.Intent.Actor)
		d.Markup = new(markup(d, actorsGain < 0))
	}
	pr.markRuling(&d, e, sheet, history)
	return d
}

// markup is the haggled percent from the price's side, unless something else has also moved the price.
func markup(d client.Deal, bought bool) int64 {
	haggled := *d.Percent
	if bought {
		haggled = -haggled
	}
	if d.List == nil || *d.List == 0 || math.Abs(float64(*d.List*(100+haggled))/100-float64(*d.Price)) < 1 {
		return haggled
	}
	return int64(math.Round(float64(*d.Price-*d.List) * 100 / float64(*d.List)))
}

func (pr Presenter) markRuling(d *client.Deal, e *projections.Entry, sheet rules.ID, history []revision) {
	if len(history) == 0 {
		return
	}
	first, _ := pr.gain(e, history[0].Before.Changes, sheet)
	if first == d.Change {
		return
	}
	for _, r := range history {
		before, _ := pr.gain(e, r.Before.Changes, sheet)
		if after, _ := pr.gain(e, r.After.Changes, sheet); before != after {
			d.Ruling, d.Was, d.Remark = r.ruling, first, pr.Say(repricedBy, r.ruling, first)
		}
	}
	if d.Ruling != 0 && e.Status != events.Standing {
		d.Remark = pr.Say(struckBy, view.StatusLabels[e.Status].In(pr.Lang), d.Ruling, first)
	}
}
