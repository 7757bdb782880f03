package age

import "letopis/rules"

// What several actions say in the same words.
var (
	againstNumber = rules.Speech{}.Before(tnWord, "against, vs, versus, dc, difficulty, at dc, against dc, vs dc, target",
		"против, порог, с порогом, на")
	withSkill = againstNumber.
			Before(abilityWord, "on, for, with, of, using, in", "на, по, с, в, через").
			Before(focusWord, "with, using", "с, со, через")
)
