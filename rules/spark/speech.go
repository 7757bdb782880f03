package spark

import "letopis/rules"

// What several actions say in the same words.
var (
	withWeapon  = rules.Speech{}.Before(weaponWord, "with, using, from", "из, с, со")
	strikingHow = withWeapon.
			Before(skillWord, "in, with, using, by", "в, во, с").
			Before(aim, "at, for, aiming at, aiming for", "в, целясь в, с прицелом в, прицельно в").
			Means(skillWord, rules.WordValue(melee), "hand to hand, close combat, up close", "врукопашную, рукопашная, вблизи, ближний").
			Means(skillWord, rules.WordValue(shooting), "ranged, at range", "издалека, дальний бой").
			Means(aim, rules.WordValue(part), "aimed, body part, called shot", "прицельно, часть тела, часть корпуса").
			Means(power, rules.FlagValue(true), "powerattack", "пауэр, пауэр-атака").
			Means(unarmed, rules.FlagValue(true), "bare-handed, with my fists, with bare hands", "голыми руками, кулаком")
)
