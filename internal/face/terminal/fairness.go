package terminal

import (
	"fmt"
	"math"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/view/dicereport"
)

var (
	diceAverage  = text.Say("{1} {1|die|dice}, average {2}", "{1} {1|кубик|кубика|кубиков}, в среднем {2}")
	barLegend    = text.Say("│ marks what fair dice give on average.", "│ — сколько в среднем дают честные кубики.")
	forOneRoller = text.Say("For one player's or sheet's histogram, add --player NAME or --sheet NAME",
		"Гистограмма одного игрока или анкеты: добавьте --player ИМЯ или --sheet ИМЯ")
)

// Fairness draws a histogram of each series that was picked. If none was, it draws
// the whole table's that are long enough to test, and gives the others a line each.
func (p *Page) Fairness(f client.Fairness, picked bool) {
	p.Heading(f.Headline)
	brief, histograms := map[client.Roller][]row{}, 0
	for _, s := range f.Series {
		if !picked && (s.Of != client.OfTable || s.Verdict == client.VerdictTooFew) {
			brief[s.Of] = append(brief[s.Of], cells(bold(s.Name), plain(s.Die), faint(s.SourceLabel),
				plain(diceAverage.In(p.Lang, s.Dice, dicereport.Decimal(s.Mean, 2, p.Lang))), verdict(s)))
			continue
		}
		histograms++
		p.Gap()
		p.line(0, bold(s.Name), plain("· "+s.Die+" · "+s.SourceLabel+" ·"), verdict(s))
		p.line(2, plain(s.VerdictText))
		for _, detail := range s.Details {
			p.line(2, plain(detail))
		}
		p.histogram(s.Bars)
	}
	p.Gap()
	if histograms > 0 {
		p.Say(barLegend)
	}
	for _, of := range []client.Roller{client.OfTable, client.OfPlayer, client.OfSheet} {
		if brief[of] != nil {
			p.Gap()
			p.section(0, dicereport.RollerHeading(of), brief[of])
		}
	}
	if len(brief) > 0 {
		p.Gap()
		p.Say(forOneRoller)
	}
}

func verdict(s client.DiceSeries) span {
	style := map[client.Verdict]func(string) span{client.VerdictFair: good, client.VerdictUnusual: warn, client.VerdictSuspect: bad}[s.Verdict]
	if style == nil {
		style = faint
	}
	return style(s.VerdictLabel)
}

const longestBar = 30

func (p *Page) histogram(bars []client.Bar) {
	top := dicereport.TallestBar(bars)
	var rows []row
	for _, b := range bars {
		length, mark := int(math.Round(float64(b.Count)/top*longestBar)), int(math.Round(b.Expected/top*longestBar))
		bar := strings.Repeat("█", min(length, mark)) + strings.Repeat("·", max(mark-length, 0)) + "│" + strings.Repeat("█", max(length-mark, 0))
		rows = append(rows, cells(plain(fmt.Sprintf("%2s", b.Faces())), plain(fmt.Sprintf("%*d", len(fmt.Sprint(int(top))), b.Count)), plain(bar)))
	}
	p.table(2, rows)
}
