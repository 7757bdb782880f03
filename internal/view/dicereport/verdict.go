package dicereport

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/game/fairness"
	"letopis/internal/view"
)

var (
	verdictLabels = map[fairness.Verdict]text.Text{
		fairness.TooFew:  text.T("too few rolls", "мало бросков"),
		fairness.Fair:    text.T("looks fair", "похоже на честные"),
		fairness.Unusual: text.T("unusual", "необычно"),
		fairness.Suspect: text.T("does not look fair", "не похоже на честные"),
	}
	leanTexts = map[fairness.Lean]text.Text{
		fairness.High:   text.T("The dice have run high.", "Кубики выпадали выше обычного."),
		fairness.Low:    text.T("The dice have run low.", "Кубики выпадали ниже обычного."),
		fairness.Uneven: text.T("Some faces have come up more than others.", "Одни грани выпадали чаще других."),
	}

	tooFewDice = text.Say("Too few to tell: the test needs {1} dice, and has {2}.", "Судить рано: для проверки нужно {1} кубиков, а брошено {2}.")
	looksFair  = text.Say("Fair dice often fall like this. A slight bias would take more rolls to show.",
		"Честные кубики часто выпадают так же. Небольшой перекос стал бы виден только после большего числа бросков.")
	merelyLuck = text.Say("{1} Fair dice stray this far about 1 time in {2}. That is not rare enough to rule out luck.",
		"{1} У честных кубиков такое бывает примерно в 1 случае из {2}. Это не настолько редко, чтобы исключить случайность.")
	beyondLuck = text.Say("{1} Fair dice stray this far at most about 1 time in {2}, which is too rare to put down to luck.",
		"{1} У честных кубиков такое бывает не чаще чем примерно в 1 случае из {2}: на случайность это уже не списать.")

	averageFace = text.Say("{1} {1|die|dice}, average {2}; fair dice usually average {3} to {4}",
		"{1} {1|кубик|кубика|кубиков}, в среднем {2}; у честных обычно от {3} до {4}")
	criticalRolls = text.Say("critical successes: {1} (expected {2}); critical failures: {3} (expected {4})",
		"критических успехов: {1} (ожидалось {2}); критических провалов: {3} (ожидалось {4})")

	noDiceYet    = text.Say("No dice have been rolled yet.", "Кубики ещё не бросали.")
	noneTestable = text.Say("Too few rolls to tell: the test needs {1} dice of one kind.", "Судить рано: для проверки нужно {1} кубиков одного вида.")
	noneSuspect  = text.Say("No sign of unfair dice in the {1} {1|series|series} long enough to test.",
		"Признаков нечестных кубиков нет. Проверено серий достаточной длины: {1}.")
	someSuspect = text.Say("Of the {1} series long enough to test, {2} {2|does|do} not look fair.",
		"Проверено серий достаточной длины: {1}. Из них не похожи на честные: {2}.")
)

func (pr Presenter) series(key seriesKey, c *counts, finding fairness.Finding) client.DiceSeries {
	s := client.DiceSeries{
		Of: key.of, Name: pr.roller(key), Die: fmt.Sprint(view.DieLetter.In(pr.Lang), key.sides), Sides: key.sides,
		Source: key.source, SourceLabel: view.SourceLabels[key.source].In(pr.Lang),
		Dice: c.tally.Dice(), Mean: c.tally.Mean(), Criticals: client.Criticals(c.criticals),
		Finding:      client.Finding{Verdict: client.Verdict(finding.Verdict), Lean: client.Lean(finding.Lean), P: finding.P, Adjusted: finding.Adjusted},
		VerdictLabel: verdictLabels[finding.Verdict].In(pr.Lang),
	}
	for _, bar := range c.tally.Bars(mostBars) {
		s.Bars = append(s.Bars, client.Bar(bar))
	}
	switch lean := leanTexts[finding.Lean].In(pr.Lang); finding.Verdict {
	case fairness.TooFew:
		s.VerdictText = pr.Say(tooFewDice, fairness.LeastDice, s.Dice)
	case fairness.Fair:
		s.VerdictText = pr.Say(looksFair)
	case fairness.Unusual:
		s.VerdictText = pr.Say(merelyLuck, lean, oneIn(*finding.P))
	case fairness.Suspect:
		s.VerdictText = pr.Say(beyondLuck, lean, oneIn(*finding.P))
	}
	low, high := c.tally.UsualMeans()
	s.Details = []string{pr.Say(averageFace, s.Dice, Decimal(s.Mean, 2, pr.Lang), Decimal(low, 2, pr.Lang), Decimal(high, 2, pr.Lang))}
	if crit := c.criticals; crit.Rolls > 0 {
		s.Details = append(s.Details,
			pr.Say(criticalRolls, crit.Successes, Decimal(crit.ExpectedSuccesses, 1, pr.Lang), crit.Failures, Decimal(crit.ExpectedFailures, 1, pr.Lang)))
	}
	return s
}

// oneIn keeps one digit and stops at 10,000, since the tests are no more exact than that.
func oneIn(p float64) int64 {
	odds := min(1/p, 10_000)
	unit := math.Pow10(int(math.Log10(odds)))
	return int64(math.Floor(odds/unit) * unit)
}

// Decimal writes a number to so many places.
func Decimal(n float64, places int, lang text.Lang) string {
	return text.WithDecimalMark(strconv.FormatFloat(n, 'f', places, 64), lang)
}

func (pr Presenter) summary(findings []fairness.Finding) (summary string, tested int) {
	verdicts := map[fairness.Verdict]int{}
	for _, f := range findings {
		verdicts[f.Verdict]++
	}
	switch tested = len(findings) - verdicts[fairness.TooFew]; {
	case len(findings) == 0:
		return pr.Say(noDiceYet), 0
	case tested == 0:
		return pr.Say(noneTestable, fairness.LeastDice), 0
	case verdicts[fairness.Suspect] == 0:
		return pr.Say(noneSuspect, tested), tested
	default:
		return pr.Say(someSuspect, tested, verdicts[fairness.Suspect]), tested
	}
}

var noSuchDice = text.Say("They have rolled no dice.", "Бросков не найдено.")

// headline sums up the series of a player or a sheet.
func (pr Presenter) headline(picked []client.DiceSeries) string {
	if len(picked) == 0 {
		return pr.Say(noSuchDice)
	}
	var names []string
	var findings []fairness.Finding
	for _, s := range picked {
		names, findings = append(names, s.Name), append(findings, fairness.Finding{Verdict: fairness.Verdict(s.Verdict)})
	}
	summary, _ := pr.summary(findings)
	return strings.Join(slices.Compact(names), ", ") + " · " + summary
}

// TallestBar is the height that a chart of the bars needs, for the counts and for what was expected.
func TallestBar(bars []client.Bar) (top float64) {
	for _, bar := range bars {
		top = max(top, float64(bar.Count), bar.Expected)
	}
	return top
}
