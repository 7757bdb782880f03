package terminal

import (
	"fmt"

	"letopis/api/client"
)

// battleReport puts what a sheet comes out with after its figures, where it can wrap.
func (p *Page) battleReport(report *client.BattleReport) {
	if report == nil {
		return
	}
	heading := row{nil}
	for _, column := range report.Columns {
		heading = append(heading, cell{faint(column.Label)})
	}
	rows := []row{heading}
	for _, r := range report.Rows {
		written := cells(plain(r.Sheet))
		for i, figure := range r.FigureTexts() {
			written = append(written, cell{plain(fmt.Sprintf("%*s", heading[i+1].width(), figure))})
		}
		var left cell
		for _, a := range r.Aftermath {
			left = append(left, faint(a.Label+":"), plain(a.Text+"."))
		}
		rows = append(rows, append(written, left))
	}
	p.table(body, rows)
}
