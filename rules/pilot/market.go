package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	equipment = words.Word("equipment", "Equipment", "Снаряжение")
	mounted   = words.Word("mounted", "Mounted", "Установлено")
	holderCol = words.Word("holder", "Held by", "У кого")
	feeWord   = words.Word("fitting-fee", "Paid fitting", "Платный монтаж")
	forSale   = words.Word("for-sale", "For sale", "В продаже")
	wanted    = words.Word("will-buy", "Will buy", "Можно продать")

	anySegment  = text.Say("{1}; or name another segment", "{1}; можно указать другой сегмент")
	paysAnySum  = text.Say("{1} can pay any sum", "{1} может заплатить любую сумму")
	dealColumns = []rules.Word{traderKind, rules.ItemSource, rules.Qty, list, percent, price}
)

// holdings are the sheets whose items a pilot may mount or sell.
func holdings(st *rules.State, pilot *rules.Sheet) []*rules.Sheet {
	return slices.Compact([]*rules.Sheet{pilot, bodyOf(st, pilot)})
}

func equipmentTable(r *rules.Registry, st *rules.State, pilot *rules.Sheet) rules.ReportTable {
	table := rules.ReportTable{Name: equipment, Columns: []rules.Word{rules.ItemSource, holderCol, rules.Qty, mounted, feeWord}}
	for _, holder := range holdings(st, pilot) {
		for _, item := range holder.Items {
			loose := r.Loose(holder, item)
			row := rules.ReportRow{Cells: append(text.Args(item.Name, holder), fittingCells(r, holder, item)...)}
			// A line finds the pilot's own stack first, so its offer serves for both.
			if _, carried := pilot.ItemNamed(item.Name); loose > 0 && (holder == pilot || !carried) {
				row.Offers = fittingOffers(st, pilot, mount, item)
			}
			if loose < item.Qty {
				row.Offers = append(row.Offers, fittingOffers(st, pilot, unmount, item)...)
			}
			table.Rows = append(table.Rows, row)
		}
	}
	return table
}

// fittingCells say how many there are of an item, which are mounted, and what the work on one costs.
func fittingCells(r *rules.Registry, holder *rules.Sheet, item rules.Item) []text.Arg {
	fitted := item.Qty - r.Loose(holder, item)
	cells := text.Args(item.Qty, fitted, "")
	if holder.Kind == mechKind && fitted > 0 {
		cells[1] = text.Args(mountsOf(item))[0]
	}
	if fee, priced := fittingFee(item); priced {
		cells[2] = text.Args(fee)[0]
	}
	return cells
}

func fittingOffers(st *rules.State, pilot *rules.Sheet, action rules.Word, item rules.Item) []rules.Offer {
	fee, _ := fittingFee(item)
	args := rules.Values{rules.ItemSource: rules.ItemValue(item)}
	free, charged := freeUnder.With(skillOf(st, pilot, repair).Sum()), costs.With(fee)
	if machine := bodyOf(st, pilot); action == mount && machine.Kind == mechKind {
		args[segmentWord], free = rules.WordValue(roomiestSegment(machine)), anySegment.With(free)
	}
	return []rules.Offer{offer(intent(pilot, action, args), free), offer(intent(pilot, action, args.With(paid, rules.FlagValue(true))), charged)}
}

// roomiestSegment suggests a standing segment with the fewest weapons, arms first.
func roomiestSegment(mech *rules.Sheet) rules.Word {
	best := ct
	for _, segment := range []rules.Word{lt, rt, la, ra} {
		if hitsLeft(mech, segment) > 0 && weaponsOn(mech, segment) <= weaponsOn(mech, best) {
			best = segment
		}
	}
	return best
}

func addMarket(report *rules.Report, r *rules.Registry, st *rules.State, pilot *rules.Sheet) {
	wares, wants := rules.ReportTable{Name: forSale, Columns: dealColumns}, rules.ReportTable{Name: wanted, Columns: dealColumns}
	var open []*rules.Sheet
	for _, trader := range st.Sheets {
		switch {
		case trader.Kind != traderKind || !isInSight(trader):
			continue
		case trader.Marks.Has(closed):
			report.Notes = append(report.Notes, isClosed.With(trader))
			continue
		}
		open = append(open, trader)
		for _, item := range trader.Items {
			wares.Rows = append(wares.Rows, buying.rows(st, pilot, trader, item, item.Qty)...)
		}
		for _, holder := range holdings(st, pilot) {
			for _, item := range holder.Items {
				if _, carried := pilot.ItemNamed(item.Name); holder == pilot || !carried {
					wants.Rows = append(wants.Rows, selling.rows(st, pilot, trader, item, spares(r, st, pilot, item.Name))...)
				}
			}
		}
	}
	report.Tables = append(report.Tables, wares, wants)
	addMechs(report, st, pilot, open)
}

// spares counts what a pilot can sell of an item, from both stacks.
func spares(r *rules.Registry, st *rules.State, pilot *rules.Sheet, name string) (n int64) {
	for _, holder := range holdings(st, pilot) {
		item, _ := holder.ItemNamed(name)
		n += r.Loose(holder, item)
	}
	return n
}

// rows gives one row, or none for what has no price or cannot change hands.
func (s side) rows(st *rules.State, pilot, trader *rules.Sheet, item rules.Item, available int64) []rules.ReportRow {
	t, err := s.quote(st, pilot, trader, item, 1)
	if err != nil || available == 0 {
		return nil
	}
	row := rules.ReportRow{
		Cells:  text.Args(trader, item.Name, available, t.list, t.percent, t.price()),
		Offers: []rules.Offer{offer(dealIntent(s.action, pilot, trader, item), priceOfOne.With(t.price()))},
	}
	// What the trader stocks already has its offer to haggle.
	if _, stocked := trader.ItemNamed(item.Name); s == buying || !stocked {
		row.Offers = append(row.Offers, rules.Offer{Intent: dealIntent(haggle, pilot, trader, item)})
	}
	return []rules.ReportRow{row}
}

// shopWindow is a trader's stock at list prices.
func shopWindow(r *rules.Registry, st *rules.State, trader *rules.Sheet) (report rules.Report) {
	if trader.Marks.Has(closed) {
		report.Notes = append(report.Notes, isClosed.With(trader))
	}
	if money, counted := r.Purse(trader); counted {
		report.Notes = append(report.Notes, hasMoney.With(money))
	} else {
		report.Notes = append(report.Notes, paysAnySum.With(trader))
	}
	table := rules.ReportTable{Name: forSale, Columns: []rules.Word{rules.ItemSource, rules.Qty, list}}
	for _, item := range trader.Items {
		if each, err := listPrice(st, trader, item); err == nil {
			table.Rows = append(table.Rows, rules.ReportRow{Cells: text.Args(item.Name, item.Qty, each)})
		} else {
			report.Notes = append(report.Notes, noPrice.With(item.Name))
		}
	}
	report.Tables = []rules.ReportTable{table}
	addShowroom(&report, st, trader)
	return report
}
