package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
)

var (
	damageTable = words.Word("damaged-parts", "Damage", "Повреждения")
	partWord    = words.Word("part", "Part", "Часть")
	missingWord = words.Word("missing", "Missing", "Не хватает")
	costWord    = words.Word("cost", "Cost", "Стоимость")
	rollAtMost  = words.Word("roll-at-most", "Roll up to", "Бросок до")
	chance      = words.Word("chance", "Chance, %", "Шанс, %")
	restCost    = words.Word("rest-cost", "The rest costs", "Остаток стоит")

	hasMoney  = text.Say("Money: {1}", "Деньги: {1}")
	isWhole   = text.Say("{1} needs no repair", "{1}: ремонт не нужен")
	costs     = text.Say("costs {1}", "стоит {1}")
	buysSome  = text.Say("restores {1} of {2} for {3}", "восстановит {1} из {2} за {3}")
	freeUnder = text.Say("free, on 3d6 up to {1}", "бесплатно, если на 3к6 выпадет не больше {1}")
)

// workshop lays out a pilot's whole run: damage, the free roll, equipment, the market and the receipt.
func workshop(r *rules.Registry, st *rules.State, pilot *rules.Sheet) (report rules.Report) {
	report.Notes, report.Basket = []rules.Message{hasMoney.With(pilot.Numbers[rules.Money])}, basketOf(pilot)
	if machine := machineOf(st, pilot); machine == nil {
		report.Notes = append(report.Notes, noMachine.With(pilot))
	} else if !machine.Blank {
		addRepairs(&report, st, pilot, machine)
	}
	addWrecks(&report, r, st, pilot)
	report.Tables = append(report.Tables, equipmentTable(r, st, pilot))
	addMarket(&report, r, st, pilot)
	report.Tables = append(report.Tables, receiptTable(pilot))
	report.Tables = slices.DeleteFunc(report.Tables, func(t rules.ReportTable) bool { return len(t.Rows) == 0 })
	if isFighting(st, pilot) {
		report.Notes = append(report.Notes, inBattle.With(pilot))
	} else if hasFought(st, pilot) {
		report.Notes = append(report.Notes, battleGoesOn.With(pilot))
	}
	keepPossibleOffers(&report, r, st)
	return report
}

// keepPossibleOffers asks the rules themselves, so that no offer is one that they would refuse.
func keepPossibleOffers(report *rules.Report, r *rules.Registry, st *rules.State) {
	refused := func(o rules.Offer) bool { return r.Try(st, o.Intent) != nil }
	report.Offers = slices.DeleteFunc(report.Offers, refused)
	for _, table := range report.Tables {
		for i := range table.Rows {
			table.Rows[i].Offers = slices.DeleteFunc(table.Rows[i].Offers, refused)
		}
	}
}

func offer(in rules.Intent, note rules.Message) rules.Offer {
	return rules.Offer{Intent: in, Note: &note}
}

func addRepairs(report *rules.Report, st *rules.State, pilot, machine *rules.Sheet) {
	damage, on := work(damageOf(st, machine)), rules.FlagValue(true)
	broken := frame.BrokenSystems(machine)
	report.Notes = append(report.Notes, broken...)
	if hasUnplacedDamage(machine) {
		report.Notes = append(report.Notes, placeFirst.With(machine))
	} else if len(damage)+len(broken) == 0 {
		report.Notes = append(report.Notes, isWhole.With(machine))
	}
	if len(damage) == 0 {
		return
	}
	table := rules.ReportTable{Name: damageTable, Columns: []rules.Word{partWord, missingWord, costWord}}
	for _, p := range damage {
		cost := work{p}.cost()
		table.Rows = append(table.Rows, rules.ReportRow{
			Cells:  text.Args(p.name, p.missing, cost),
			Offers: []rules.Offer{offer(intent(pilot, repair, rules.Values{partsWord: rules.WordValue(p.name), paid: on}), costs.With(cost))},
		})
	}
	table.Rows = append(table.Rows, rules.ReportRow{Cells: text.Args(rules.Total, damage.points(), damage.cost())})
	report.Tables = append(report.Tables, table)

	if hasFreeRepair(st, pilot) {
		target := skillOf(st, pilot, repair).Sum()
		report.Notes = append(report.Notes, rollFirst.With(pilot))
		report.Tables = append(report.Tables, freeRollTable(st, machine, target))
		report.Offers = append(report.Offers, offer(intent(pilot, repair, nil), freeUnder.With(target)))
	}
	if some := damage.within(pilot.Numbers[rules.Money]); some.points() < damage.points() {
		report.Offers = append(report.Offers,
			offer(intent(pilot, repair, rules.Values{affordable: on}), buysSome.With(some.points(), damage.points(), some.cost())))
	} else {
		report.Offers = append(report.Offers, offer(intent(pilot, repair, rules.Values{paid: on}), costs.With(damage.cost())))
	}
}

// waysOf3d6 counts the throws that give each total, from 3.
var waysOf3d6 = []int64{1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1}

// freeRollTable has a row for each amount that the roll can restore, with the chance of at least that much.
func freeRollTable(st *rules.State, machine *rules.Sheet, target int64) rules.ReportTable {
	table := rules.ReportTable{Name: freeRepair, Columns: []rules.Word{rollAtMost, chance, restored, restCost}}
	damage, whole := freelyRepairable(st, machine), work(damageOf(st, machine)).cost()
	var ways, last int64
	for i, n := range waysOf3d6 {
		total := int64(i) + 3
		done, _ := freeWork(st, machine, damage, target-total)
		if len(done) == 0 {
			break
		}
		if done.points() == last {
			table.Rows = table.Rows[:len(table.Rows)-1]
		}
		ways, last = ways+n, done.points()
		tenths := (ways*1000 + 108) / 216
		table.Rows = append(table.Rows, rules.ReportRow{Cells: text.Args(total, decimal.With(tenths/10, tenths%10), last, whole-done.cost())})
	}
	return table
}

var decimal = text.Say("{1}.{2}", "{1},{2}")
