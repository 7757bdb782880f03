package web

import (
	"fmt"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/view/dicereport"
)

// diceCard is a series with its histogram, in a box 100 wide and 100 high.
type diceCard struct {
	client.DiceSeries
	Tone tone
	// Columns and Expected are paths. Top is the count at the top of the box.
	Columns, Expected string
	Top               int
	Rows              []barRow
}

// barRow is a bar in figures, for those who cannot see the drawing.
type barRow struct {
	Faces, Expected string
	Count           int
}

type diceSection struct {
	Of    client.Roller
	Cards []diceCard
	// Short are the series with too few dice, which get only a line until they are asked for.
	Short []client.DiceSeries
}

func (s diceSection) Heading() text.Text { return dicereport.RollerHeading(s.Of) }

var verdictTones = map[client.Verdict]tone{client.VerdictTooFew: plain, client.VerdictFair: good, client.VerdictUnusual: poor, client.VerdictSuspect: bad}

func showFairness(req *request) error {
	q := client.FairnessQuery{Player: req.query("player"), Sheet: req.query("sheet")}
	report, err := req.campaign.Fairness(req.ctx, q, req.audience())
	if err != nil {
		return err
	}
	var sections []diceSection
	for i, s := range report.Series {
		if i == 0 || report.Series[i-1].Of != s.Of {
			sections = append(sections, diceSection{Of: s.Of})
		}
		last := &sections[len(sections)-1]
		if q == (client.FairnessQuery{}) && s.Of != client.OfTable && s.Verdict == client.VerdictTooFew {
			last.Short = append(last.Short, s)
		} else {
			last.Cards = append(last.Cards, req.diceCard(s))
		}
	}
	return req.render("fairness", struct {
		Headline string
		Sections []diceSection
	}{report.Headline, sections})
}

func (req *request) diceCard(s client.DiceSeries) diceCard {
	card := diceCard{DiceSeries: s, Tone: verdictTones[s.Verdict], Top: int(dicereport.TallestBar(s.Bars)) + 1}
	width := 100 / float64(len(s.Bars))
	y := func(count float64) float64 { return 100 - 100*count/float64(card.Top) }
	for i, bar := range s.Bars {
		left := width * float64(i)
		card.Columns += fmt.Sprintf("M%.2f 100V%.1fh%.2fV100Z", left+width/10, y(float64(bar.Count)), width*0.8)
		card.Expected += fmt.Sprintf("L%.2f %.1fh%.2f", left, y(bar.Expected), width)
		card.Rows = append(card.Rows, barRow{bar.Faces(), dicereport.Decimal(bar.Expected, 1, req.viewer.Lang), bar.Count})
	}
	card.Expected = "M" + card.Expected[1:]
	return card
}
