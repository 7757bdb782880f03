package frame

import (
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	emptiedParameter = words.Word("parameter-at-zero", "A parameter at zero", "Параметр на нуле")
	anyParameter     = words.Word("any-parameter", "Any parameter", "Любой параметр")
)

// The house rules: what the rulebook leaves open.
var (
	destructionScope = param.ByDefault(rules.WordValue(emptiedParameter), param.Choice(
		words.Word("destruction-scope", "Where slots are destroyed", "Где уничтожаются слоты"), []rules.Word{emptiedParameter, anyParameter},
		"whether damage to a disabled frame destroys slots only in a parameter at 0, or in any",
		"уничтожает ли урон по обездвиженной машине слоты только в параметре на нуле или в любом"))
	destructionPoints = param.ByDefault(rules.NumberValue(2), param.Number(
		words.Word("destruction-points", "Damage that destroys a slot", "Урон на уничтожение слота"), 1, maxRuin,
		"the further damage that destroys one slot", "сколько дальнейшего урона уничтожает один слот"))
	poolDifficulty = param.ByDefault(rules.NumberValue(4), param.Number(
		words.Word("pool-difficulty", "Difficulty of pools", "Сложность пулов"), 1, poolDie,
		"the lowest face that succeeds, where a frame gives none of its own", "наименьшая успешная грань, если в анкете машины не указана своя"))
	battleRepair = rules.Param{
		Name: words.Word("battle-repair", "Repair in battle", "Ремонт в бою"), Type: rules.Flag, Default: rules.FlagValue(true),
		Help: text.T("mend and repairing systems restore a frame during a battle", "починка и ремонтные системы восстанавливают машину во время боя"),
	}
	battleRefit = rules.Param{
		Name: words.Word("battle-refit", "Refit in battle", "Монтаж в бою"), Type: rules.Flag, Default: rules.FlagValue(false),
		Help: text.T("systems can go into slots and come out during a battle, as they can with arms", "во время боя системы можно ставить в слоты и снимать, а не только брать в руки"),
	}
	handCost = param.ByDefault(rules.NumberValue(0), param.Number(
		words.Word("hand-cost", "Cost of handing over", "Цена передачи"), 0, maxSlots,
		"the successes of Engines that it takes to hand an item over, or to put it down in a battle", "сколько успехов Двигателей уходит на то, чтобы передать предмет или выпустить его из рук в бою"))

	settings = rules.Params{destructionScope, destructionPoints, poolDifficulty, battleRepair, battleRefit, handCost}
)
