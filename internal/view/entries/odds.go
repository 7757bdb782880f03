package entries

import (
	"math"
	"math/big"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/game/odds"
	"letopis/internal/view/dicereport"
)

var (
	tooManyWays = text.T("there are too many ways for this to fall to count them all", "исходов слишком много, чтобы посчитать все")
	rangeOf     = text.Say("from {1} to {2}, on average {3}", "от {1} до {2}, в среднем {3}")
	ofOneRoll   = text.Say("this is for one roll of the {1}", "это для одного броска из {1}")
	onlyBounds  = text.Say("these are bounds, not exact odds: the rarest outcomes were not counted, and they make up at most {1}%",
		"это границы, а не точные шансы: самые редкие исходы не учтены, на них приходится не больше {1}%")
	notExact = text.Say("this is not exact: the rarest outcomes were not counted, and they make up at most {1}%",
		"это приблизительно: самые редкие исходы не учтены, на них приходится не больше {1}%")
)

// fewestPlaces writes a number without trailing zeros.
const fewestPlaces = -1

func (pr Presenter) odds(words *text.Glossary, o odds.Odds) *client.Odds {
	told := &client.Odds{Results: []client.Chance{}, Steps: pr.stepOdds(o.Steps), Bounded: o.Uncounted != nil}
	for _, c := range o.Results {
		one := pr.chance(c.Chance, o.Uncounted)
		one.Result, one.Label = c.Result, words.Label(c.Result, pr.Lang)
		told.Results = append(told.Results, one)
	}
	for _, step := range told.Steps {
		told.Bounded = told.Bounded || step.Bounded
	}
	if o.TooMany {
		told.Note = tooManyWays.In(pr.Lang)
	} else {
		told.Note = text.Join("; ", append(pr.ranges(words, o), pr.caveats(o)...)...)
	}
	return told
}

func (pr Presenter) chance(least, uncounted *big.Rat) client.Chance {
	if uncounted == nil {
		chance, _ := least.Float64()
		return client.Chance{Fraction: least.RatString(), Percent: math.Round(chance*10_000) / 100}
	}
	low, high := percentBelow(least), percentAbove(new(big.Rat).Add(least, uncounted))
	return client.Chance{Percent: low, AtMost: high, Bounds: pr.decimal(low) + "–" + pr.decimal(high) + "%"}
}

func (pr Presenter) ranges(words *text.Glossary, o odds.Odds) (told []string) {
	say := func(low, high int64, mean *big.Rat) string {
		near, _ := mean.Float64()
		return pr.Say(rangeOf, low, high, pr.decimal(math.Round(near*100)/100))
	}
	if o.Mean != nil {
		return []string{say(o.Min, o.Max, o.Mean)}
	}
	for _, a := range o.Amounts {
		told = append(told, text.Join(": ", pr.Rolls(words, o.Rolls[a.Roll:][:1])[0].Label, say(a.Min, a.Max, a.Mean)))
	}
	return told
}

func (pr Presenter) caveats(o odds.Odds) (told []string) {
	if o.OneOf > 1 {
		told = append(told, pr.Say(ofOneRoll, o.OneOf))
	}
	switch {
	case o.Uncounted == nil:
		return told
	case o.Results != nil:
		return append(told, pr.Say(onlyBounds, pr.decimal(percentAbove(o.Uncounted))))
	default:
		return append(told, pr.Say(notExact, pr.decimal(percentAbove(o.Uncounted))))
	}
}

func (pr Presenter) decimal(n float64) string { return dicereport.Decimal(n, fewestPlaces, pr.Lang) }

// percentBelow rounds a chance down to a hundredth of a percent, and percentAbove up, so that bounds stay bounds.
func percentBelow(chance *big.Rat) float64 { return float64(hundredths(chance)) / 100 }

func percentAbove(chance *big.Rat) float64 {
	return float64(-hundredths(new(big.Rat).Neg(chance))) / 100
}

func hundredths(chance *big.Rat) int64 {
	n := new(big.Int).Mul(chance.Num(), big.NewInt(10_000))
	return n.Div(n, chance.Denom()).Int64()
}
