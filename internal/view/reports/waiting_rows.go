package reports

import (
	"slices"
	"strings"

	"letopis/api/client"
)

// Rows folds into one row the GM's sheets that owe the same thing, since one person will answer for them all.
// A debt that comes with offers keeps a row of its own.
func Rows(debts []client.Debt) (rows []client.DebtRow) {
	folds := func(d client.Debt) bool { return d.Player == "" && d.Offers == nil }
	for _, d := range debts {
		i := slices.IndexFunc(rows, func(row client.DebtRow) bool {
			return folds(d) && folds(row.Debt) && row.Scene == d.Scene && row.OwesLabel == d.OwesLabel && row.Entry == d.Entry
		})
		if i < 0 {
			i, rows = len(rows), append(rows, client.DebtRow{Debt: d})
		}
		rows[i].Sheets = append(rows[i].Sheets, d.Sheet)
	}
	for i := range rows {
		rows[i].Sheet = strings.Join(rows[i].Sheets, ", ")
	}
	return rows
}
