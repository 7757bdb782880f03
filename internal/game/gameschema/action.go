package gameschema

import (
	"strings"

	"letopis/rules"
)

func effects() *schema { return oneOrMore(effectRef.ref()) }

func (w writer) action() *schema {
	groups := enum()
	for _, group := range rules.Groups {
		groups.Enum = append(groups.Enum, strings.TrimPrefix(string(group), "group-"))
	}
	return section(properties{
		"for":   w.about(ids(), "The kinds that can take it; by default all in the file.", "Каким видам оно доступно; по умолчанию всем в файле."),
		"gm":    w.about(flagRef.ref(), "Players cannot take it.", "Доступно только мастеру."),
		"turn":  w.about(flagRef.ref(), "In a battle, a sheet takes one such action a round.", "В бою анкета совершает одно такое действие за раунд."),
		"total": w.about(idRef.ref(), "The roll that is the entry's total; by default the first.", "Бросок, который даёт итог записи; по умолчанию первый."),
		"mod":   w.about(idRef.ref(), "The roll that takes mod=; by default the total's.", "Бросок, к которому прибавляется мод=; по умолчанию тот, что даёт итог."),
		"group": w.about(groups, "Where it is listed among a sheet's actions.", "В каком разделе оно стоит среди действий анкеты."),
		"help":  w.about(textRef.ref(), "One sentence of help.", "Подсказка в одну фразу."),
		"says": w.about(textRef.ref(),
			`The chronicle's headline, in quotes: "{actor} strikes {target}[ with {weapon}]". A part in square brackets goes if a gap in it is empty.`,
			`Заголовок в летописи, в кавычках: "{actor} бьёт[, оружие — {оружие}]". Часть в квадратных скобках пропадает, если вставка в ней пуста.`),
		"args": w.about(byID(argumentRef.ref()),
			"What a line gives: sheet, item, number, flag, a number as an optional one's default, or the long form.",
			"Что указывают в строке: sheet (анкета), item (предмет), number (число), flag (флажок), число по умолчанию или подробная запись."),
		"require": w.about(oneOrMore(requirementRef.ref()),
			"Tests that are checked before any die. The GM's force waives them.", "Условия, которые проверяются до броска. Мастер может разрешить действие вопреки им."),
		"rolls": w.about(byID(w.roll()),
			"Named formulas, rolled in order; later ones use the names.",
			"Броски с названиями, по порядку; следующие могут ссылаться на предыдущие."),
		"results": w.about(byID(resultRef.ref()),
			"How it can turn out. The first whose test holds is the result; the last has no test.",
			"Исходы. Выбирается первый, чьё условие верно; у последнего условия нет."),
		"then": w.about(effects(), "Effects that follow those of any result.", "Эффекты, которые следуют за эффектами любого исхода."),
		"was":  w.was(),
	})
}

func (w writer) argument() *schema {
	types := func() *schema { return enum("sheet", "item", "number", "flag") }
	long := section(properties{
		"type": w.about(types(), "A sheet, an item of the actor's, a number or a flag.", "Анкета, предмет действующего, число или флажок."),
		"one_of": w.about(ids(),
			"A line names one of these keys, and the argument stands for it, in effects too.", "В строке называют одно из этих полей или значений, и аргумент заменяет его, в том числе в эффектах."),
		"of": w.about(idRef.ref(), "The sheet argument whose keys one_of means; by default the actor.", "Аргумент-анкета, к которой относится one_of; по умолчанию сам действующий."),
		"choice": w.about(either(byID(either(numberRef.ref(), typed(null))), ids()),
			"Words that stand for numbers: {safe: 1, risky: 2}. A list counts from 1.", "Слова, за которыми стоят числа: {осторожно: 1, рискованно: 2}. Список нумеруется с 1."),
		"kinds": w.about(ids(), "The kinds that a sheet may be of.", "Анкеты каких видов подходят."),
		"other": w.about(flagRef.ref(), "The sheet is never the actor.", "Это не может быть сам действующий."),
		"optional": w.about(flagRef.ref(),
			"It can be left out. A sheet is then the actor, and an item's keys have their defaults.",
			"Аргумент можно пропустить. Тогда анкета — сам действующий, а свойства предмета берутся по умолчанию."),
		"min":     w.about(numberRef.ref(), "The least number. Without it a player can give a negative one.", "Наименьшее число. Без него игрок может указать отрицательное."),
		"max":     w.about(numberRef.ref(), "The greatest number.", "Наибольшее число."),
		"default": w.about(either(numberRef.ref(), idRef.ref()), "What it is if a line leaves it out.", "Чему равен аргумент, если в строке его нет."),
		"help":    w.about(textRef.ref(), "What a form says under its field.", "Подсказка под полем в форме."),
	})
	long.Type, long.Dependencies = []jsonType{object}, map[string][]string{"of": {"one_of"}}
	return either(types(), numberRef.ref(), long)
}

func (w writer) roll() *schema {
	long := section(properties{
		"by":   w.about(idRef.ref(), "The sheet argument that makes the roll, such as a defender.", "Аргумент-анкета, который делает бросок, например защищающийся."),
		"roll": w.about(formulaRef.ref(), "Its formula, which reads only that sheet.", "Формула; в ней только числа этой анкеты."),
	})
	long.Type, long.Required = []jsonType{object}, []string{"roll"}
	return either(formulaRef.ref(), long)
}

func (w writer) requirement() *schema {
	long := section(properties{
		"that": w.about(formulaRef.ref(), "A test without dice.", "Условие без кубиков."),
		"else": w.about(textRef.ref(), `The refusal, which follows the sheet's name: "is down".`, "Отказ; он идёт после имени анкеты: «лежит без сил»."),
	})
	long.Type, long.Required = []jsonType{object}, []string{"that"}
	return either(formulaRef.ref(), long)
}

func (w writer) result() *schema {
	return section(properties{
		"when": w.about(formulaRef.ref(), "Its test, such as to_hit >= target.armor. The last result has none.", "Условие, например замах >= цель.броня. У последнего исхода его нет."),
		"then": w.about(effects(), "Its effects, in order.", "Эффекты исхода, по порядку."),
	})
}

// A note with a colon in it is one key and its value to YAML, and is read as the line that it looks like.
const cutNotePattern = `^([Nn]ote|[Зз]аметка)\s`

func (w writer) effect() *schema {
	line := w.about(&schema{Type: []jsonType{str}, Pattern: `=|^([Cc]ondition|[Cc]lear|[Nn]ote|[Сс]остояние|[Сс]нять|[Зз]аметка)\s`},
		"KEY += F, KEY -= F or KEY = F; condition WHO NAME [rounds=F]; clear WHO NAME; let NAME = F; note TEXT.",
		"ПОЛЕ += Ф, ПОЛЕ -= Ф или ПОЛЕ = Ф; состояние КТО НАЗВАНИЕ [раунды=Ф]; снять КТО НАЗВАНИЕ; пусть ИМЯ = Ф; заметка ТЕКСТ.")
	long := section(properties{
		"if":   w.about(formulaRef.ref(), "A test that chooses between effects.", "Условие, по которому выбираются эффекты."),
		"then": w.about(effects(), "The effects if it holds.", "Эффекты, если оно верно."),
		"else": w.about(effects(), "The effects if it does not.", "Эффекты, если оно неверно."),
		"note": w.about(textRef.ref(),
			"Tells the table. A formula without dice, or an argument, is filled in where it stands in braces.",
			"Заметка для всех за столом. Формула без кубиков или аргумент в фигурных скобках заменяются значением."),
	})
	long.Type, long.Dependencies = []jsonType{object}, map[string][]string{"then": {"if"}, "else": {"if"}}
	return either(line, long, &schema{Type: []jsonType{object}, PropertyNames: &schema{Pattern: cutNotePattern}, Others: &others{typed(str, number)}})
}
