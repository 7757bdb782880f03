package terminal

import (
	"fmt"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var oddsLabel = text.T("Odds", "Шансы")

const (
	percentPerBlock = 4
	// longestFraction is the longest that is worth reading. That of exploding dice can have hundreds of digits.
	longestFraction = 30
)

func (p *Page) odds(odds *client.Odds) {
	if odds == nil {
		return
	}
	for _, step := range odds.Steps {
		p.line(body, bold(step.Headline))
		p.odds(&client.Odds{Results: step.Results, Note: step.Note})
	}
	var rows []row
	for _, chance := range odds.Results {
		percent, fraction := text.WithDecimalMark(fmt.Sprintf("%5.1f%%", chance.Percent), p.Lang), chance.Fraction
		if chance.Bounds != "" {
			percent = chance.Bounds
		}
		if len(fraction) > longestFraction {
			fraction = ""
		}
		bar := strings.Repeat("█", int(min(max(chance.Percent, 0), 100)/percentPerBlock+0.5))
		rows = append(rows, cells(plain(chance.Label), bold(percent), faint(fraction), faint(bar)))
	}
	p.section(body, oddsLabel, rows)
	p.line(body, plain(odds.Note))
}
