package pilot

import (
	"cmp"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	weightPerHit   = 500
	overProneValue = -6
)

var (
	flat     = words.Word("flat", "Flat", "Ровная")
	hilly    = words.Word("hilly", "Hilly", "Холмы", "холмистая")
	terrains = modifierTable{
		{flat, +6},
		{hilly, +3},
		{words.Word("rough", "Rough", "Изрытая", "sloping", "наклонная"), 0},
		{words.Word("light-obstacles", "Light obstacles", "Лёгкие препятствия"), -1},
		{words.Word("heavy-obstacles", "Heavy obstacles", "Большие препятствия"), -3},
		{words.Word("severe-obstacles", "Severe obstacles", "Сложные препятствия"), -6},
	}
	terrainParam = rules.Param{
		Name: words.Word("terrain", "Terrain", "Местность"), Type: rules.Choice, Choices: terrains.names(), Operand: true,
		Help: text.T("the ground; by default flat", "поверхность; по умолчанию ровная"),
		Form: &rules.Form{Options: grounds},
	}
	overProneParam = param.Flag(words.Word("over-prone", "Over a prone mech", "Через лежащего"),
		"through a sector where a mech lies: −6", "через сектор, где лежит мех: −6")

	stability = words.Word("stability", "Stability", "Устойчивость")
	stumble   = words.Word("stumble", "Stumble", "Споткнулся")
	fall      = words.Word("fall", "Fall", "Падение")

	balanceAction = rules.Action{
		Name:    stability,
		Group:   rules.Checks,
		Help:    text.T("Roll Piloting against falling, when the GM calls for it.", "Бросить Пилотирование против падения, когда этого требует мастер."),
		Example: text.T("Ivan: stability", "Иван: устойчивость"),
		Speech: rules.Verbs("balance, keep my balance, keep balance, stay upright",
			"удерживать равновесие, держать равновесие, удержаться, устоять, равновесие").
			Aside("check, test, roll, for", "проверка, проверять, на"),
		Rolls:  true,
		Params: rules.Params{param.Number(hexesWord, 0, maxHexes, "the hexes that a fall hurts by; by default those moved this round", "гексы для урона от падения; по умолчанию пройденные в этом раунде")},
		Decide: keepBalance,
	}

	stopsShort = words.Phrase("stops-short", "{1} stops in the hex where it stumbled", "{1} останавливается в гексе, где споткнулся")
	fallsHard  = words.Phrase("falls-hard",
		"{1} falls, and every segment takes {2} × {3} ÷ 500 = {4}", "{1} падает, и каждый сегмент получает {2} × {3} ÷ 500 = {4}")
	fallsOver = words.Phrase("falls-over", "{1} falls; it has no weight, so any damage is the GM's to give", "{1} падает; вес не указан, поэтому урон назначает мастер")
)

// manoeuvre rolls Piloting on the line's ground, and stability after a failure. It returns the result.
func manoeuvre(d *rules.Decision, machine *rules.Sheet, terms rules.Modifiers, hexes int64) rules.Word {
	terrain := cmp.Or(d.Arg(terrainParam.Name).Word(), flat)
	ground := rules.Modifiers{}.Plus(terrain, terrains.value(terrain))
	if d.Arg(overProneParam.Name).Flag() {
		ground = ground.Plus(overProneParam.Name, overProneValue)
	}
	roll := test(d, piloting, slices.Concat(ground, terms))
	if margin(roll) >= 0 {
		d.Result(rules.Success)
		return rules.Success
	}
	target := roll.Modifiers
	if d.State().Setting(stabilityTarget).Word() == bareSkill {
		target = skillOf(d.State(), d.Actor(), piloting)
	}
	if margin(rollUnder(d, stability, d.Actor(), target)) >= 0 {
		d.Result(stumble)
		d.Note(stopsShort, machine)
		hinder(d, machine, halted)
		return stumble
	}
	topple(d, machine, hexes)
	return fall
}

func keepBalance(d *rules.Decision) error {
	machine, err := ownMachine(d)
	if err != nil {
		return err
	}
	if err := requireWorking(d, machine); err != nil {
		return err
	}
	hexes := min(hexesMoved(machine), maxHexes)
	if given := d.Arg(hexesWord); !given.IsZero() {
		hexes = given.Number()
	}
	var seated rules.Modifiers
	if is(d.State(), machine, sitting) {
		seated = seated.Plus(sitting, sitValue)
	}
	if margin(test(d, piloting, seated)) >= 0 {
		d.Result(rules.Success)
	} else {
		topple(d, machine, hexes)
	}
	return nil
}

func topple(d *rules.Decision, machine *rules.Sheet, hexes int64) {
	d.Result(fall)
	drop(d, machine, gaits...)
	takePosture(d, machine, prone)
	load, weighed := machine.Numbers[weight]
	if !weighed || !isMech(machine) {
		d.Note(fallsOver, machine)
		return
	}
	each := hexes * load / weightPerHit
	d.Fact(damageWord, each)
	d.Note(fallsHard, machine, hexes, load, each)
	for _, segment := range segments {
		breakSegment(d, machine, segment, each)
	}
}
