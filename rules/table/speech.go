package table

import "letopis/rules"

// What several actions say in the same words.
var (
	forRounds = rules.Speech{}.Before(roundsWord, "for", "на")
	pieces    = rules.Speech{}.After(rules.Qty, "pcs, pieces, x", "шт, штука").Before(rules.Qty, "x", "х").Aside("of", "")
	rolling   = rules.Verbs("roll, r, throw", "кидать, кинуть, кину, кинь, бросать, брошу, брось, ролл, р").
			With(rules.Alone, expressionParam.Name).
			Before(vsParam.Name, "against, versus", "против").
			Before(underParam.Name, "below", "").
			After(timesParam.Name, "times", "раз, раза")
	inScene  = rules.Speech{}.Before(sceneWord, "in, at, on, for", "в, во, на")
	ofBattle = rules.Speech{}.Aside("battle, fight, combat, to, into, from", "бой, битва, схватка, в, к, из")
	inCoin   = rules.Speech{}.Aside("money, credit, coin, gold, cash, c-bills, $", "деньги, кредит, монета, золото")
)
