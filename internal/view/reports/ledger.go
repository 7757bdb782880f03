package reports

import (
	"math"
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// Ledger tells the latest movements of money. Of the query it reads Sheet, Before, Limit and Struck.
func (pr Presenter) Ledger(q view.LogQuery) (client.Ledger, error) {
	f, err := pr.Filter(view.LogQuery{Sheet: q.Sheet, Before: q.Before, Limit: q.Limit, PlayOrder: true})
	if err != nil {
		return client.Ledger{}, err
	}
	return pr.ledger(f, q.Struck, f.Limit)
}

// WholeLedger is Ledger without an end to its page.
func (pr Presenter) WholeLedger(sheet string, struck bool) ([]client.Deal, error) {
	f, err := pr.Filter(view.LogQuery{Sheet: sheet, Limit: view.MaxPage, PlayOrder: true})
	if err != nil {
		return nil, err
	}
	whole, err := pr.ledger(f, struck, math.MaxInt)
	return whole.Deals, err
}

func (pr Presenter) ledger(f projections.Filter, struck bool, mostEntries int) (client.Ledger, error) {
	f.EverChanged, f.Limit = rules.Money, f.Limit+1
	told, revised := client.Ledger{Deals: []client.Deal{}}, revisions{}
	var byEntry [][]client.Deal
	for e, err := range pr.Backward(f) {
		if err != nil {
			return told, err
		}
		deals, err := pr.deals(e, f.Sheet, revised)
		if err != nil {
			return told, err
		}
		if deals = slices.DeleteFunc(deals, func(d client.Deal) bool { return d.Struck && !struck }); len(deals) == 0 {
			continue
		}
		if len(byEntry) == mostEntries {
			told.Earlier = byEntry[mostEntries-1][0].Seq
			break
		}
		byEntry = append(byEntry, deals)
	}
	for _, deals := range slices.Backward(byEntry) {
		told.Deals = append(told.Deals, deals...)
	}
	return told, nil
}

// revisions are what rulings did, by the ruling and then by the entry. One ruling may have revised every deal, and is read once.
type revisions map[rules.Seq]map[rules.Seq]projections.Revised

// revision is what one ruling did to one entry.
type revision struct {
	projections.Revised
	ruling rules.Seq
}

func (known revisions) of(r *projections.Reader, seq rules.Seq) (all []revision, err error) {
	rulings, err := r.RulingsOn(seq)
	for _, ruling := range rulings {
		if known[*ruling] == nil {
			e, err := r.Entry(*ruling)
			if err != nil {
				return nil, err
			}
			known[*ruling] = map[rules.Seq]projections.Revised{}
			for _, revised := range e.Consequences.Revised {
				known[*ruling][revised.Seq] = revised
			}
		}
		if revised, ok := known[*ruling][seq]; ok {
			all = append(all, revision{revised, *ruling})
		}
	}
	return all, err
}
