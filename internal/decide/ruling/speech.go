package ruling

import "letopis/rules"

var beforeMarks = rules.Speech{}.Before(beforeParam.Name, "ahead of", "до, раньше")

// speeches are how a GM says each ruling.
var speeches = map[rules.Word]rules.Speech{
	void:     rules.Verbs("void, cancel, strike, annul", "отменять, отмени, аннулировать, аннулируй, отмена"),
	amend:    rules.Verbs("amend, correct, fix, change", "исправлять, исправь, поправить, поправь").With(rules.Amending, entryParam.Name),
	reroll:   rules.Verbs("reroll, re-roll", "перебрось, перебрасывать, переброс, перекинуть, перекинь"),
	insert:   rules.Verbs("insert", "вставь, вставлять").Naming(lineParam.Name, rules.AnyLine).And(beforeMarks...),
	reorder:  rules.Verbs("reorder, move", "переставь, переставлять, перенести, перенеси").And(beforeMarks...),
	rewind:   rules.Verbs("rewind, roll back, rollback", "откатывать, откати, откат, отмотать, отмотай").Before(entryParam.Name, "to", "до, к"),
	overturn: rules.Verbs("overturn, reverse, cancel ruling, void ruling", "пересмотри, пересматривать, отменить решение").Before(entryParam.Name, "ruling", "решение"),
	uphold:   rules.Verbs("uphold", "подтверждать, подтверди").Exclaims("stands", "в силе").Aside("", "оставить, оставляю, остается"),
	concede:  rules.Verbs("concede", "признавать, признаю"),
}
