package table

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var story = rules.Story{
	rules.Tell("add", "{name} enters the story[ ({kind:unlike-name})]", "В истории появляется {name}[ ({kind:unlike-name})]"),
	rules.Tell("adjust", "{author} edits {actor}[: {fields}]", "{author} правит анкету «{actor}»[: {fields}]"),
	rules.Tell("copy", "{author} copies {actor}[: {names}]", "{author} копирует анкету «{actor}»[: {names}]"),
	rules.Tell("rename", "{actor} is now called {name}", "{actor} теперь зовётся {name}"),
	rules.Tell("rename", "{actor} gets a new name", "{actor} получает новое имя"),
	rules.Tell("alias", "{actor} no longer answers to “{name}”", "{actor} больше не откликается на имя «{name}»").With("remove"),
	rules.Tell("alias", "{actor} now also answers to “{name}”", "{actor} теперь откликается и на имя «{name}»").Without("remove"),
	rules.Tell("alias", "{author} changes the aliases of {actor}", "{author} меняет псевдонимы анкеты «{actor}»"),
	rules.Tell("archive", "{actor} leaves the story", "{actor} выходит из игры"),
	rules.Tell("unarchive", "{actor} returns to the story", "{actor} возвращается в игру"),

	rules.Tell("condition",
		"{actor} gains a condition for {rounds} {rounds|round|rounds}: {name:condition}",
		"{actor} получает состояние «{name:condition}» на {rounds} {rounds|раунд|раунда|раундов}").With("rounds"),
	rules.Tell("condition", "{actor} gains a condition[: {name:condition}]", "{actor} получает состояние[ «{name:condition}»]"),
	rules.Tell("condition", "The whole scene gains a condition[: {name:condition}]", "На всю сцену действует состояние[ «{name:condition}»]"),
	rules.Tell("clear", "{actor} is rid of a condition[: {name:condition}]", "{actor} избавляется от состояния[ «{name:condition}»]"),
	rules.Tell("clear", "The scene is rid of a condition[: {name:condition}]", "Со сцены снимается состояние[ «{name:condition}»]"),
	rules.Tell("item", "{actor} no longer has {name}", "{actor} лишается предмета «{name}»").If("qty", "0"),
	rules.Tell("item", "{actor} now has {name}[ ×{qty}]", "{actor} теперь владеет предметом «{name}»[ ×{qty}]"),
	rules.Tell("item", "{author} changes what {actor} has", "{author} меняет предметы анкеты «{actor}»"),
	rules.Tell("track", "{actor} stops counting {name}", "{actor} больше не ведёт счётчик «{name}»").With("remove"),
	rules.Tell("track", "{actor} keeps count of {name}[: {value}]", "{actor} ведёт счётчик «{name}»[: {value}]"),
	rules.Tell("track", "{author} changes a counter of {actor}", "{author} меняет счётчик анкеты «{actor}»"),

	rules.Tell("roll", "{actor} rolls {expression}[ {times:several} times] against {vs}[ and gets {total}]",
		"{actor} бросает {expression}[ {times:several} {times|раз|раза|раз}] против {vs}[, выходит {total}]").With("vs"),
	rules.Tell("roll", "{actor} rolls {expression}[ {times:several} times] for {under} or less[ and gets {total}]",
		"{actor} бросает {expression}[ {times:several} {times|раз|раза|раз}] на {under} или меньше[, выходит {total}]").With("under"),
	rules.Tell("roll", "{actor} rolls {expression}[ {times:several} times][: {total}]",
		"{actor} бросает {expression}[ {times:several} {times|раз|раза|раз}][: {total}]"),
	rules.Tell("roll", "{actor} rolls dice", "{actor} бросает кубики"),
	rules.Tell("roll", "{author} rolls {expression}[ {times:several} times] against {vs}[ and gets {total}]",
		"{author} бросает {expression}[ {times:several} {times|раз|раза|раз}] против {vs}[, выходит {total}]").With("vs"),
	rules.Tell("roll", "{author} rolls {expression}[ {times:several} times] for {under} or less[ and gets {total}]",
		"{author} бросает {expression}[ {times:several} {times|раз|раза|раз}] на {under} или меньше[, выходит {total}]").With("under"),
	rules.Tell("roll", "{author} rolls {expression}[ {times:several} times][: {total}]",
		"{author} бросает {expression}[ {times:several} {times|раз|раза|раз}][: {total}]"),
	rules.Tell("roll", "{author} rolls dice", "{author} бросает кубики"),
	rules.Tell("close", "{author} closes what entry {entry} left open", "{author} закрывает то, что осталось открытым после записи {entry}"),
	rules.Tell("set", "{author} changes {fields|a house rule|house rules}: {fields}", "{author} меняет {fields|домашнее правило|домашние правила}: {fields}"),
	rules.Tell("set", "{author} changes the house rules", "{author} меняет домашние правила"),
	rules.Tell("scene", "The scene “{name}” is now called “{rename}”", "Сцена «{name}» теперь называется «{rename}»"),
	rules.Tell("scene", "{sheets} {sheets|moves|move} to the scene “{name}”", "{sheets} {sheets|переходит|переходят} в сцену «{name}»"),
	rules.Tell("scene", "{author} sets the scene[ “{name}”]", "{author} готовит сцену[ «{name}»]"),

	rules.Tell("battle", "A battle begins[: {sheets}]", "Начинается бой[: {sheets}]"),
	rules.Tell("join", "{actor} joins the battle", "{actor} вступает в бой"),
	rules.Tell("leave", "{actor} leaves the battle", "{actor} выходит из боя"),
	rules.Tell("next", "{opens} takes the turn[ in round {round}]", "Ходит {opens}[ (раунд {round})]"),
	rules.Tell("next", "The turn passes on", "Ход переходит дальше"),
	rules.Tell("round", "Round {round} begins", "Начинается раунд {round}"),
	rules.Tell("round", "A new round begins", "Начинается новый раунд"),
	rules.Tell("end", "The battle ends", "Бой заканчивается").NoEnding(),
	rules.Tell("done", "{actor} is done for this round", "{actor} заканчивает действия в этом раунде"),
	rules.Tell("away", "{actor} is away, and skips turns", "{actor} отсутствует и пропускает ходы"),
	rules.Tell("back", "{actor} is back", "{actor} снова в игре"),

	rules.Tell("pay", "{actor} pays[ {sum} to] {to}", "{actor} платит[ {sum}], деньги получает {to}"),
	rules.Tell("give", "{actor} gives {item}[ ×{qty:several}] to {to}", "{actor} отдаёт предмет «{item}»[ ×{qty:several}], его получает {to}"),
	rules.Tell("give", "{actor} gives something to {to}", "{actor} что-то отдаёт, а {to} забирает"),
	rules.Tell("reward", "{actor} gets a reward[ of {sum}]", "{actor} получает награду[: {sum}]"),
	rules.Tell("visit", "A new visit to town begins", "Начинается новый визит в город"),

	rules.Tell("consume", "{actor} uses {item}[ on {target}]", "{actor} использует предмет «{item}»[, цель — {target}]"),
	rules.Tell("consume", "{actor} uses an item[ on {target}]", "{actor} использует предмет[, цель — {target}]"),
	rules.Tell("stow", "{actor} stows {item}", "{actor} убирает предмет «{item}»"),
	rules.Tell("stow", "{actor} stows an item", "{actor} убирает предмет"),
	rules.Tell("equip", "{actor} equips {item}", "{actor} достаёт предмет «{item}»"),
	rules.Tell("equip", "{actor} equips an item", "{actor} достаёт предмет"),
	rules.Tell("drop", "{actor} drops {item}[ ×{qty:several}]", "{actor} выбрасывает предмет «{item}»[ ×{qty:several}]"),
	rules.Tell("drop", "{actor} drops an item", "{actor} выбрасывает предмет"),
	rules.Tell("reload", "{actor} reloads[ {item}]", "{actor} перезаряжает оружие[ «{item}»]"),
	rules.Tell("save", "{actor} gets a button[: {button}]", "{actor} получает кнопку[ «{button}»]"),
	rules.Tell("forget", "{actor} gives up a button[: {button}]", "{actor} убирает кнопку[ «{button}»]"),
	rules.Tell("press", "{actor} presses a button", "{actor} нажимает кнопку"),

	rules.Tell("describe", "{author} describes {item}, which {actor} has", "{author} описывает предмет «{item}» в анкете «{actor}»"),
	rules.Tell("describe", "{author} describes {actor}", "{author} меняет описание анкеты «{actor}»"),
	rules.Tell("describe", "{author} describes the scene[ “{scene}”]", "{author} описывает сцену[ «{scene}»]"),
	rules.Tell("narrate", "{actor} narrates[: “{text}”]", "{actor} рассказывает[: «{text}»]"),
	rules.Tell("narrate", "{author} narrates[: “{text}”]", "{author} рассказывает[: «{text}»]"),

	rules.Tell("load", "{author} loads {steps} {steps|sheet|sheets}", "{author} загружает {steps} {steps|анкету|анкеты|анкет}").If("steps", "add"),
	rules.Tell("load", "{author} loads {steps} {steps|item|items}", "{author} загружает {steps} {steps|предмет|предмета|предметов}").If("steps", "item"),
	rules.Tell("load", "{author} loads {steps} {steps|row|rows} from a file", "{author} загружает из файла {steps} {steps|строку|строки|строк}"),
	rules.Tell("load", "{author} loads a file", "{author} загружает файл"),
	rules.Tell("forum", "{author} imports {rolls} {rolls|roll|rolls} from the forum", "{author} переносит с форума {rolls} {rolls|бросок|броска|бросков}"),
	rules.Tell("forum", "{author} imports rolls from the forum", "{author} переносит броски с форума"),
}

var battleColumns = []rules.BattleColumn{{Note: sheetReport}, {Note: leftWith, Heading: text.T("Conditions", "Состояния")}}

var unsaid = rules.Unsaid{Notes: []*text.Phrase{battleEnded}}
