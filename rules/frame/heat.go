package frame

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	tierWord = words.Word("tier", "Heat tier", "Уровень перегрева")
	strained = words.Word("strained", "Overheated", "Перегрев")

	strainParam = param.Many(param.Choice(words.Word("strain", "Strain", "Помехи"), parameters,
		"the two parameters that heat makes harder first; by default Grid and CPU",
		"два параметра, чья сложность растёт от тепла первой; по умолчанию Энергосеть и ЦПУ"))
	burnParam = param.Many(param.Choice(words.Word("burn", "Burn", "Ожог"), parameters,
		"the two parameters that heat damages first; by default Grid and CPU",
		"два параметра, которые тепло повреждает первыми; по умолчанию Энергосеть и ЦПУ"))

	defaultPair = []rules.Word{grid, cpu}

	notAPair = words.Phrase("not-a-pair", "{1} takes two different parameters, as in {1}={2},{3}", "аргумент «{1}» принимает два разных параметра, например {1}={2},{3}").
			InForms("choose two different parameters for “{1}”", "в поле «{1}» выберите два разных параметра")
	heatStrains = words.Phrase("heat-strains", "{1}: heat {2} against a capacity of {3} adds 1 to the difficulty of {4}",
		"{1}: тепло {2} при теплоёмкости {3} повышает на 1 сложность: {4}")
)

// tier is what heat does to the pilot's two parameters and to the other two.
type tier struct{ strain, burn [2]int64 }

// tiers has a row for each half of the capacity, with the rows before it counted in.
var tiers = []tier{
	{},
	{strain: [2]int64{1, 0}},
	{strain: [2]int64{1, 1}},
	{strain: [2]int64{1, 1}, burn: [2]int64{1, 0}},
	{strain: [2]int64{1, 1}, burn: [2]int64{1, 1}},
}

// burnPastTiers is the damage to every parameter for each half past the last row.
const burnPastTiers = 2

func tierAt(level int64) tier {
	last := int64(len(tiers) - 1)
	t := tiers[min(level, last)]
	for i := range t.burn {
		t.burn[i] += burnPastTiers * max(level-last, 0)
	}
	return t
}

// heatLevel counts the whole halves of the capacity in some heat, with no rounding of the half.
func heatLevel(heat, capacity int64) int64 { return 2 * heat / capacity }

// leastHeat is the heat at which a level starts.
func leastHeat(level, capacity int64) int64 { return (level*capacity + 1) / 2 }

func pairOf(d *rules.Decision, choice rules.Param) ([]rules.Word, error) {
	switch pair := d.Arg(choice.Name).Words(); {
	case len(pair) == 0:
		return defaultPair, nil
	case len(pair) != 2 || pair[0] == pair[1]:
		return nil, fault.Invalid(notAPair, text.Typed(choice.Name), text.Typed(grid), text.Typed(psi))
	default:
		return pair, nil
	}
}

// share picks a parameter's part of a tier's effect.
func share(effect [2]int64, chosen []rules.Word, parameter rules.Word) int64 {
	if slices.Contains(chosen, parameter) {
		return effect[0]
	}
	return effect[1]
}

// shedHeat returns how much there was to shed.
func shedHeat(d *rules.Decision, s *rules.Sheet, most int64) int64 { return -d.Add(s, heat, -most) }

// overheat applies the level that a frame's heat reaches, and returns it.
func overheat(d *rules.Decision, s *rules.Sheet, strainFirst, burnFirst []rules.Word) int64 {
	limit := capacityOf(d.State(), s).Sum()
	level := heatLevel(s.Numbers[heat], limit)
	t := tierAt(level)
	var rule rules.Rule
	var harder []rules.Word
	for _, p := range parameters {
		if n := share(t.strain, strainFirst, p); n > 0 {
			rule.Modifiers, harder = rule.Modifiers.With(difficulty.Dot(p), n), append(harder, p)
		}
	}
	if harder != nil {
		d.Mark(s, rules.Mark{Kind: strained, Class: rules.Condition, Rule: rule})
		d.Note(heatStrains, s, s.Numbers[heat], limit, harder)
	}
	for _, p := range parameters {
		burn := share(t.burn, burnFirst, p)
		d.Tally(s, rules.DamageTaken, burn)
		penetrate(d, s, p, burn)
	}
	return level
}
