package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	wrecksTable  = words.Word("wrecks", "Wrecks", "Остовы")
	hangar       = words.Word("hangar", "Hangar", "Ангар")
	mechsForSale = words.Word("mechs-for-sale", "Mechs for sale", "Мехи в продаже")
	chassis      = words.Word("chassis", "Chassis", "Шасси")
	repairCost   = words.Word("repair-cost", "Repair costs", "Цена ремонта")
	removalFee   = words.Word("removal-fee", "Paid removal", "Платный демонтаж")

	fetches     = text.Say("brings {1}", "принесёт {1}")
	allSpares   = text.Say("{1} at once; {2}", "сразу {1} шт.; {2}")
	prizeIsGMs  = text.Say("with the GM's consent, a wreck can be taken whole as a prize: {1}", "с согласия мастера остов можно забрать целиком как трофей: {1}")
	mechColumns = []rules.Word{mechKind, chassis, damageTable, equipment}
)

func isInSight(s *rules.Sheet) bool { return !s.Archived && !s.Blank && !s.Offstage }

// addWrecks lists what is left on the wrecks in a pilot's scene, but for their own machine and other people's.
func addWrecks(report *rules.Report, r *rules.Registry, st *rules.State, pilot *rules.Sheet) {
	table := rules.ReportTable{Name: wrecksTable, Columns: []rules.Word{rules.ItemSource, wreckWord, rules.Qty, mounted, removalFee}}
	var prizes []string
	for _, wreck := range st.Sheets {
		if wreck.Scene != pilot.Scene || !isInSight(wreck) || wreck.ID == bodyOf(st, pilot).ID || !isHulk(r, st, wreck) {
			continue
		}
		if in := intent(pilot, prize, rules.Values{mechKind: rules.IDValue(wreck.ID)}); wreck.Kind == mechKind && r.Try(st, in) == nil {
			prizes, report.Offers = append(prizes, wreck.Name), append(report.Offers, rules.Offer{Intent: in})
		}
		if other := ownerOf(st, wreck); other != nil && other.ID != pilot.ID {
			continue
		}
		for _, item := range wreck.Items {
			table.Rows = append(table.Rows, rules.ReportRow{
				Cells: append(text.Args(item.Name, wreck), fittingCells(r, wreck, item)...), Offers: salvageOffers(r, st, pilot, wreck, item),
			})
		}
	}
	if prizes != nil {
		report.Notes = append(report.Notes, prizeIsGMs.With(prizes))
	}
	report.Tables = append(report.Tables, table)
}

func salvageOffers(r *rules.Registry, st *rules.State, pilot, wreck *rules.Sheet, item rules.Item) []rules.Offer {
	fee, _ := fittingFee(item)
	args, free := rules.Values{wreckWord: rules.IDValue(wreck.ID), rules.ItemSource: rules.ItemValue(item)}, freeUnder.With(skillOf(st, pilot, repair).Sum())
	all := []rules.Offer{offer(intent(pilot, salvage, args), free), offer(intent(pilot, salvage, args.With(paid, rules.FlagValue(true))), costs.With(fee))}
	if spare := min(r.Loose(wreck, item), maxDeal); spare > 1 {
		all = append(all, offer(intent(pilot, salvage, args.With(rules.Qty, rules.NumberValue(spare))), allSpares.With(spare, free)))
	}
	return all
}

// mechsOf lists the mechs that a pilot or a trader owns.
func mechsOf(st *rules.State, s *rules.Sheet) []*rules.Sheet {
	return slices.DeleteFunc(slices.Clone(st.Sheets), func(mech *rules.Sheet) bool { return mech.Kind != mechKind || !isInSight(mech) || !owns(st, s, mech) })
}

// addMechs lists the pilot's other machines and what they would bring, and the mechs that traders sell.
func addMechs(report *rules.Report, st *rules.State, pilot *rules.Sheet, traders []*rules.Sheet) {
	own := rules.ReportTable{Name: hangar, Columns: []rules.Word{machineWord, chassis, repairCost}}
	for _, machine := range st.Sheets {
		if !slices.Contains(machines, machine.Kind) || !isInSight(machine) || !owns(st, pilot, machine) {
			continue
		}
		row := rules.ReportRow{Cells: text.Args(machine, "", work(damageOf(st, machine)).cost())}
		row.Offers = []rules.Offer{{Intent: intent(pilot, embark, rules.Values{machineWord: rules.IDValue(machine.ID)})}}
		if n, err := chassisPrice(machine); err == nil && machine.Kind == mechKind {
			row.Cells[1] = text.Args(n)[0]
			for _, trader := range traders {
				if t, err := selling.quoteMech(st, pilot, trader, machine); err == nil {
					row.Offers = append(row.Offers, selling.mechOffers(st, pilot, trader, machine, t)...)
				}
			}
		} else if machine.ID == bodyOf(st, pilot).ID {
			continue // there is nothing to do with it here
		}
		own.Rows = append(own.Rows, row)
	}
	wares := rules.ReportTable{Name: mechsForSale, Columns: append(slices.Clip(mechColumns), traderKind, price)}
	for _, trader := range traders {
		for _, mech := range mechsOf(st, trader) {
			if t, err := buying.quoteMech(st, pilot, trader, mech); err == nil {
				wares.Rows = append(wares.Rows, rules.ReportRow{
					Cells: append(t.cells(mech), text.Args(trader, t.price())...), Offers: buying.mechOffers(st, pilot, trader, mech, t),
				})
			}
		}
	}
	report.Tables = append(report.Tables, own, wares)
}

func (t mechTerms) cells(mech *rules.Sheet) []text.Arg {
	return text.Args(mech, t.chassis.list, signed(-t.discount()), signed(t.equipmentList()))
}

// mechOffers are the deal and the haggle over it. They go by a name that no item would answer to first.
func (s side) mechOffers(st *rules.State, pilot, trader, mech *rules.Sheet, t mechTerms) []rules.Offer {
	note := costs.With(t.price())
	if s == selling {
		note = fetches.With(t.price())
	}
	for _, name := range append([]string{mech.Name}, mech.Aliases...) {
		shadows := func(holder *rules.Sheet) bool { _, held := holder.ItemNamed(name); return held }
		if ware := (rules.Item{Name: name}); !slices.ContainsFunc(append(holdings(st, pilot), trader), shadows) {
			return []rules.Offer{offer(dealIntent(s.action, pilot, trader, ware), note), {Intent: dealIntent(haggle, pilot, trader, ware)}}
		}
	}
	return nil
}

// addShowroom lists a trader's mechs as a pilot without a haggle would find them.
func addShowroom(report *rules.Report, st *rules.State, trader *rules.Sheet) {
	table := rules.ReportTable{Name: mechsForSale, Columns: append(slices.Clip(mechColumns), list)}
	for _, mech := range mechsOf(st, trader) {
		if t, err := buying.quoteMech(st, &rules.Sheet{}, trader, mech); err == nil {
			table.Rows = append(table.Rows, rules.ReportRow{Cells: append(t.cells(mech), text.Args(t.list())...)})
		} else if _, priced := mech.Numbers[price]; !priced {
			report.Notes = append(report.Notes, noMechPrice.With(mech))
		}
	}
	if table.Rows != nil {
		report.Tables = append(slices.DeleteFunc(report.Tables, func(t rules.ReportTable) bool { return t.Rows == nil }), table)
	}
}
