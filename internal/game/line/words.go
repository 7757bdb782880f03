package line

import (
	"fmt"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

var words = text.BuiltIn("line")

var (
	yes = words.Word("yes", "Yes", "Да")
	no  = words.Word("no", "No", "Нет")

	// PostParam is accepted on every line.
	PostParam = rules.Param{
		Name: words.Word("post", "Post", "Пост"), Type: rules.Link,
		Help: text.T("the link to the forum post", "ссылка на пост на форуме"),
	}
	// ActorParam gives an amended entry to another sheet.
	ActorParam = rules.Param{
		Name: words.Word("actor", "Actor", "Кто"), Type: rules.SheetRef, Required: true,
		Help: text.T("the sheet that the entry is about", "анкета, к которой относится запись"),
	}
)

// Faults of syntax.
var (
	notUTF8          = text.Say("the line is not UTF-8 text", "строка не в кодировке UTF-8")
	tooLong          = text.Say("a line has at most {1} characters, and this has {2}", "в строке может быть не больше {1} символов, а здесь {2}")
	longNotation     = text.Say("a notation has at most {1} characters, and this has {2}", "в нотации может быть не больше {1} символов, а здесь {2}")
	controlCharacter = text.Say("a line cannot hold the control character {1}", "в строке не может быть управляющего символа {1}")
	noVerb           = text.Say("the line names no action; write [ACTOR:] ACTION and then its arguments", "в строке нет действия; пишите [КТО:] ДЕЙСТВИЕ, а затем аргументы")
	noActor          = text.Say("a sheet's name must come before the colon", "перед двоеточием должно стоять имя анкеты")
	noKey            = text.Say("an argument's name must come before =", "перед знаком = должно стоять имя аргумента")
	noValue          = text.Say("{1} needs a value: write {1}=VALUE", "у аргумента «{1}» нет значения: пишите {1}=ЗНАЧЕНИЕ")
	strayComma       = text.Say("a comma needs a value on each side", "по обе стороны запятой должны стоять значения")
	openQuote        = text.Say("the quote {1} is not closed with {2}", "кавычка {1} не закрыта кавычкой {2}")
)

// Faults in the action and its arguments.
var (
	unknownAction   = text.Say(`there is no action "{1}"`, "нет действия «{1}»")
	notForKind      = text.Say("{1} is of kind {2}, which has no action {3}; that is for: {4}", "{1}: у анкет вида «{2}» нет действия «{3}»; оно есть у видов: {4}")
	needsSheet      = text.Say(`{1} needs a sheet: write "NAME: {1}"`, "для действия «{1}» нужна анкета: пишите «ИМЯ: {1}»")
	needsNoSheet    = text.Say(`{1} is for the whole table: write it without "{2}:"`, "действие «{1}» относится ко всему столу: пишите его без «{2}:»")
	unknownArgument = text.Say(`{1} has no argument "{2}"`, "у действия «{1}» нет аргумента «{2}»")
	byNameOnly      = text.Say(`write the change as key=value; "{1}" is not a flag of {2}`, "пишите изменение как ключ=значение; у действия «{2}» нет флага «{1}»")
	missing         = text.Say("{1} needs {2}", "для действия «{1}» нужно указать: {2}")
	missingKey      = text.Say("{1} needs {2}=…", "для действия «{1}» нужно указать: {2}=…")
	missingChoice   = text.Say("{1} needs {2}, one of: {3}", "для действия «{1}» нужно указать: {2} (варианты: {3})")
	missingOfMany   = text.Say(`{1} needs {2}, such as: {4}; "help {1}" lists all {3}`, "для действия «{1}» нужно указать: {2} (например: {4}); все варианты, а их {3}, покажет «помощь {1}»")
	givenTwice      = text.Say("{1} is given twice", "аргумент «{1}» указан дважды")
	listedTwice     = text.Say("{1} is listed twice", "{1} в списке дважды")
	notAList        = text.Say("{1} takes one value, not a list", "аргумент «{1}» принимает одно значение, а не список")
	notRelative     = text.Say("{1} cannot take += or -=; write {1}=VALUE", "аргумент «{1}» не принимает += и -=; пишите {1}=ЗНАЧЕНИЕ")
	quoteIt         = text.Say(`if {1} has several words, put it in quotes: "{2}"`, "если в аргументе «{1}» несколько слов, возьмите их в кавычки: «{2}»")
	withHint        = text.Say("{1}; {2}", "{1}; {2}")
	ambiguous       = text.Say(`this could mean "{1}" or "{2}"; put the name in quotes`, "здесь может иметься в виду и «{1}», и «{2}»; возьмите имя в кавычки")
)

// Faults in a value.
var (
	unknownSheet = text.Say(`there is no sheet "{1}"`, "нет анкеты «{1}»")
	unknownScene = text.Say(`there is no scene "{1}"`, "нет сцены «{1}»")
	notHeld      = text.Say(`{1} has no "{2}"`, "{1}: нет предмета «{2}»")
	wrongKind    = text.Say("{1} is of kind {2}, and {3} takes: {4}", "{1}: это анкета вида «{2}», а аргумент «{3}» принимает: {4}")
	notANumber   = text.Say(`{1} takes a whole number, not "{2}"`, "аргумент «{1}» принимает целое число, а не «{2}»").
			InForms("“{1}” takes a whole number, not “{2}”", "в поле «{1}» нужно целое число, а не «{2}»")
	outOfRange = text.Say("{1} must be from {2} to {3}, not {4}", "аргумент «{1}» принимает числа от {2} до {3}, а не {4}").
			InForms("“{1}” takes a whole number from {2} to {3}", "в поле «{1}» нужно целое число от {2} до {3}")
	notAnEntry = text.Say(`{1} takes an entry's number, not "{2}"`, "аргумент «{1}» принимает номер записи, а не «{2}»")
	notAChoice = text.Say(`{1} cannot be "{2}" (choices: {3})`, "аргумент «{1}» не может быть «{2}» (варианты: {3})").
			InForms("“{2}” is not among the choices for “{1}”: {3}", "в поле «{1}» нет варианта «{2}»; есть: {3}")
	misspeltChoice = text.Say(`{1} cannot be "{2}"`, "аргумент «{1}» не может быть «{2}»").
			InForms("“{2}” is not among the choices for “{1}”", "в поле «{1}» нет варианта «{2}»")
	farFromChoices = text.Say(`{1} cannot be "{2}"; the nearest of its {3} choices are: {4}`, "аргумент «{1}» не может быть «{2}»; вариантов {3}, ближайшие: {4}")
	notALink       = text.Say(`{1} takes an http or https address, not "{2}"`, "аргумент «{1}» принимает адрес http или https, а не «{2}»")
	nameLength     = text.Say("{1} must have 1 to {2} characters, and this has {3}", "в аргументе «{1}» должно быть от 1 до {2} символов, а здесь {3}")
)

func codePoint(r rune) string { return fmt.Sprintf("%U", r) }

// typed shows words in a message as a line spells them, by one game's glossary.
func typed(g *text.Glossary, ws ...rules.Word) text.Message {
	list := func(word func(rules.Word, text.Lang) string) (string, string) {
		var en, ru []string
		for _, w := range ws {
			en, ru = append(en, word(w, text.English)), append(ru, word(w, text.Russian))
		}
		return strings.Join(en, ", "), strings.Join(ru, ", ")
	}
	return text.Say(list(g.Spell)).InForms(list(g.Label)).With()
}
