package pilot

import "letopis/rules"

// What several actions say in the same words.
var (
	overGround = rules.Speech{}.Before(hexesWord, "for, by", "на").
			After(hexesWord, "hex, tile, space, step", "гекс, клетка, шаг").
			And(onGround...)
	onGround = rules.Speech{}.Before(terrainParam.Name, "over, through, across, on, onto, in, into, along, up", "по, через, на, в, во").
			Aside("ground, terrain, forward, ahead", "местность, земля, поверхность, вперед").
			Means(terrainParam.Name, rules.WordValue(hilly), "hills", "холм").
			Means(terrainParam.Name, rules.WordValue(flat), "level, plain", "равнина")
	atTarget = rules.Speech{}.Before(targetWord, "at, on, into, onto, against", "в, во, по, на")
	forMoney = rules.Speech{}.Means(paid, rules.FlagValue(true), "for money, for pay, for cash, for a fee", "за деньги, за плату, платный")
	trading  = rules.Speech{}.With(rules.Sole, traderKind).
			After(rules.Qty, "pcs, pieces, units, x", "шт, штука, единица").
			Before(rules.Qty, "x", "х").
			Aside("of", "")
	ramSpeech = rules.Verbs("ram, charge",
		"таранить, протаранить, идти на таран, иду на таран, идет на таран, врезаться, врежусь").
		And(atTarget...)
	meleeSpeech = rules.Verbs("punch, kick, hit, strike, struck, melee attack, attack in melee",
		"бить, бью, бьет, ударить, ударять, удар, пнуть, пинать, рукопашная с, рукопашную с, рукопашную со").
		And(atTarget...).
		Aside("in melee, hand to hand, attack, with a fist",
			"врукопашную, в рукопашной, в рукопашную, в ближнем бою, кулаком, ногой, атака, атакует, иду, идет")
	deathFromAboveSpeech = rules.Verbs("jump on, land on, drop on, stomp",
		"прыгать на, прыгнуть на, обрушиваться на, приземляться на").
		And(atTarget...).
		Aside("from above, attack", "сверху, атака, атакует")
)
