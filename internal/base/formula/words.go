package formula

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
)

// function is one that the language has. Its first spelling is English and its second Russian.
type function struct {
	op        Op
	ask       Func
	usage     text.Text
	spellings []string
	// A least of 0 means that its arguments are names. A most of 0 is any number.
	least, most int
}

var functions = []function{
	{op: Min, least: 2, usage: text.T("min(a, b)", "мин(а, б)"), spellings: []string{"min", "мин"}},
	{op: Max, least: 2, usage: text.T("max(a, b)", "макс(а, б)"), spellings: []string{"max", "макс"}},
	{op: Abs, least: 1, most: 1, usage: text.T("abs(a)", "модуль(а)"), spellings: []string{"abs", "модуль"}},
	{op: Number, least: 1, most: 1, usage: text.T("floor(a / b)", "вниз(а / б)"), spellings: []string{"floor", "вниз"}},
	{op: If, least: 3, most: 3, usage: text.T("if(test, a, b)", "если(условие, а, б)"), spellings: []string{"if", "если"}},
	{ask: Has, usage: text.T("has(self, condition)", "есть(сам, состояние)"), spellings: []string{"has", "есть", "имеет"}},
	{ask: Fighting, usage: text.T("fighting(self)", "в_бою(сам)"), spellings: []string{"fighting", "в_бою"}},
	{ask: Top, usage: text.T("top(track)", "предел(шкала)"), spellings: []string{"top", "предел"}},
	{ask: Natural, usage: text.T("natural(roll)", "чистый(бросок)"), spellings: []string{"natural", "чистый", "натуральный"}},
	{ask: Highest, usage: text.T("highest(roll)", "наибольший(бросок)"), spellings: []string{"highest", "наибольший", "старший"}},
	{ask: Lowest, usage: text.T("lowest(roll)", "наименьший(бросок)"), spellings: []string{"lowest", "наименьший", "младший"}},
	{ask: Count, usage: text.T("count(roll, 6)", "сколько(бросок, 6)"), spellings: []string{"count", "сколько"}},
}

func functionNamed(name string) (function, bool) {
	name = text.Fold(name)
	if i := slices.IndexFunc(functions, func(f function) bool { return slices.Contains(f.spellings, name) }); i >= 0 {
		return functions[i], true
	}
	return function{}, false
}

// FunctionNames lists every spelling of the language's own functions.
func FunctionNames() (all []string) {
	for _, f := range functions {
		all = append(all, f.spellings...)
	}
	return all
}

// Functions lists the language's own functions by their usual names in a language.
func Functions(lang text.Lang) (all []string) {
	for _, f := range functions {
		all = append(all, text.T(f.spellings[0], f.spellings[1]).In(lang))
	}
	return all
}

func functionList() text.Message {
	return text.Quoted(text.T(strings.Join(Functions(text.English), ", "), strings.Join(Functions(text.Russian), ", "))).With()
}

var (
	connectives = map[string]Op{"and": And, "и": And, "or": Or, "или": Or, "not": Not, "не": Not}
	truths      = map[string]int64{"yes": 1, "да": 1, "true": 1, "no": 0, "нет": 0, "false": 0}
	selves      = []string{"self", "сам", "себя"}
)

// IsSelf reports a name of the acting sheet.
func IsSelf(name string) bool { return slices.Contains(selves, text.Fold(name)) }

// Entries keep these as the reason for a lapse.
var (
	words = text.BuiltIn("formula")

	empty      = words.Phrase("empty", "the formula is empty", "формула пуста")
	tooLong    = words.Phrase("too-long", "a formula has at most {1} characters", "в формуле может быть не больше {1} знаков")
	tooDeep    = words.Phrase("too-deep", "a formula has at most {1} levels of brackets", "в формуле может быть не больше {1} уровней скобок")
	unreadable = words.Phrase("unreadable",
		`cannot read the formula at "{1}"; write it like 3d6+2, 4d6kh3 or 1d40-2[fog]`,
		`не удаётся прочитать формулу с места «{1}»; пишите так: 3к6+2, 4к6л3 или 1к40-2[туман]`)
	unfinished = words.Phrase("unfinished", `the formula "{1}" stops short: a number, dice or a name should follow`,
		"формула «{1}» оборвана: дальше нужны число, кубики или название")
	unclosed = words.Phrase("unclosed", `"{1}" is not closed; add "{2}"`, "скобка «{1}» не закрыта; добавьте «{2}»")
	notWhole = words.Phrase("not-whole", "formulas have whole numbers only; for one and a half times, write * 3 / 2",
		"в формулах только целые числа; полтора раза записывают как * 3 / 2")
	bigNumber = words.Phrase("big-number", "a number in a formula is at most {1}", "число в формуле не может быть больше {1}")
	chained   = words.Phrase("chained", `two comparisons need "and" between them, as in 1 < a and a < 5`,
		"между двумя сравнениями нужно «и», например 1 < а и а < 5")
	misused = words.Phrase("misused", "write {1} like this: {2}", "функция {1} пишется так: {2}")
	oneRow  = words.Phrase("one-row", `"{1}" is no function of the language, and a table takes one number, as in {1}(3); the functions are {2}`,
		"функции «{1}» в языке нет, а таблице дают одно число, например {1}(3); есть функции {2}")

	badCount = words.Phrase("count", "a roll has 1 to {1} dice", "в броске может быть от 1 до {1} кубиков")
	badSides = words.Phrase("sides", "a die has 2 to {1} sides", "у кубика может быть от 2 до {1} граней")
	badKeep  = words.Phrase("keep", "of {1} {1|die|dice}, keep from 1 to {1}", "оставить можно от 1 до {1} из брошенных кубиков")
	badDrop  = words.Phrase("drop", "drop at least one die, and fewer than the {1} that are rolled",
		"отбросить нужно хотя бы один кубик, но меньше, чем брошено ({1})")
	twice      = words.Phrase("twice", `"{1}" repeats what these dice have already`, "«{1}» повторяет то, что у этих кубиков уже есть")
	noFace     = words.Phrase("no-face", "say which faces to reroll, as in r1 or ro<=2", "укажите, какие грани перебрасывать, например r1 или ro<=2")
	meansTimes = words.Phrase("means-times", `"{1}" does not multiply; for that write *, as in {2}`, "«{1}» не умножает; для умножения пишите *, например {2}")
	keepsAll   = words.Phrase("keeps-all", `"{1}" keeps the lowest dice, and here that is all of them; to multiply write *, as in {2}`,
		"«{1}» оставляет худшие кубики, а здесь это все; для умножения пишите *, например {2}")
	explodesOrDiffers = words.Phrase("explodes-or-differs",
		`"!=" straight after dice could mean two things; write " != " with spaces to compare, or !3 to explode on a 3`,
		"«!=» сразу после кубиков можно понять двояко; для сравнения поставьте пробелы вокруг «!=», а для взрыва на тройке пишите !3").
		InForms("an exclamation mark and an equals sign straight after dice could mean two things; put spaces around them to compare, or write !3 to explode on a 3",
			"восклицательный знак и знак равенства сразу после кубиков можно понять двояко; для сравнения поставьте вокруг них пробелы, а для взрыва на тройке пишите !3")
	compounding = words.Phrase("compounding", `dice with "!!" can only be added up; to keep or count them one by one, use a single "!"`,
		"кубики с «!!» можно только складывать; чтобы оставлять или считать их по одному, нужен один «!»")

	countsAlike = words.Phrase("counts-alike",
		`"{1}" counts single dice, and here {2}; to compare the total, write vs= or under=`,
		"«{1}» считает отдельные кубики, а здесь {2}; чтобы сравнить сумму, пишите против= или не-выше=").
		InForms("“{1}” counts single dice, and here {2}; to compare the total, give the roll a target",
			"«{1}» считает отдельные кубики, а здесь {2}; чтобы сравнить сумму, задайте броску порог")
	everyFace  = words.Phrase("every-face", "every face meets the bound", "условию отвечает любая грань")
	noneOfThem = words.Phrase("none-of-them", "no face meets the bound", "условию не отвечает ни одна грань")
	endless    = words.Phrase("endless", `in "{1}" every face would be rolled again, without end`, "в «{1}» любая грань перебрасывалась бы без конца")
	neverAgain = words.Phrase("never-again", `in "{1}" no face would be rolled again; check the number`, "в «{1}» ни одна грань не перебрасывается; проверьте число")
)

// IsConnective reports "and", "or" or "not", in either language.
func IsConnective(word string) bool {
	_, is := connectives[text.Fold(word)]
	return is
}

// IsFunction reports a name of one of the language's own functions.
func IsFunction(name string) bool {
	_, is := functionNamed(name)
	return is
}
