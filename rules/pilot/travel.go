package pilot

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	// easyRoute is the length of route that has no modifier. Each hex more or less is worth 1.
	easyRoute     = 4
	luckySuccess  = 10
	maxEncounters = 100
	maxTables     = 100
)

var (
	danger    = words.Word("danger", "Danger", "Опасность")
	safe      = words.Word("safe", "Safe", "Спокойный путь")
	luck      = words.Word("luck", "Luck", "Удача")
	greatLuck = words.Word("great-luck", "Great luck", "Большая удача")

	route      = words.Word("route", "Length of route", "Длина маршрута")
	encounters = words.Word("encounters", "Encounters", "Встречи")
	encounter  = words.Word("encounter", "Encounter", "Встреча")
	tableWord  = words.Word("table", "Table", "Таблица")
	rowsWord   = words.Word("rows", "Rows", "Строки")
	more       = words.Word("more", "More", "Ещё")

	regionParam = rules.Param{
		Name: words.Word("region", "Region", "Регион"), Type: rules.Name,
		Help: text.T("a region with encounter tables of its own", "регион со своими таблицами встреч"),
	}

	travelAction = rules.Action{
		Name:    words.Word("travel", "Travel", "Путешествие", "путь"),
		Group:   rules.Movement,
		Help:    text.T("Roll Caution for a route on the big map. The GM's encounter table is rolled in secret.", "Бросить Осторожность на маршрут по большой карте. Таблица встреч мастера бросается тайно."),
		Example: text.T("Ivan: travel 6", "Иван: путешествие 6"),
		Speech: rules.Verbs("travel, journey, march",
			"путешествовать, путешествую, путешествует, ехать, еду, едет, переход").
			Before(hexesWord, "for", "на").
			After(hexesWord, "hex", "гекс").
			Naming(regionParam.Name, rules.NewName).
			Before(regionParam.Name, "through, across, in", "по, через"),
		Rolls: true, Params: rules.Params{hexesOperand(1, 10), regionParam},
		Decide: travel,
	}
	encountersAction = rules.Action{
		Name:    encounters,
		Help:    text.T("Write a secret table of encounters for travel. Every row is equally likely.", "Записать тайную таблицу дорожных встреч. Все строки равновероятны."),
		Example: text.T(`encounters danger "Raiders", "A minefield"`, "встречи опасность «Рейдеры», «Минное поле»"),
		Subject: rules.Table, GM: true, Secret: true,
		Params: rules.Params{
			{
				Name: tableWord, Type: rules.Choice, Choices: []rules.Word{danger, safe, luck, greatLuck}, Operand: true, Required: true,
				Help: text.T("the result of travel that it is for", "для какого исхода путешествия"),
			},
			{
				Name: rowsWord, Type: rules.Prose, Many: true, Operand: true, Help: text.T("the encounters, each in quotes; none empties the table", "встречи, каждая в кавычках; «нет» очищает таблицу"),
				Form: &rules.Form{Help: text.T("the encounters", "встречи")},
			},
			regionParam,
			param.Flag(more, "add to the table instead of replacing it", "дописать в таблицу, а не заменить её"),
		},
		Decide: writeEncounters,
	}

	noRows = words.Phrase("no-rows", "list the encounters, or write none to empty the table", "перечислите встречи или напишите «нет», чтобы очистить таблицу").
		InForms("list the encounters, one on each line", "перечислите встречи, каждую с новой строки")
	tooManyRows   = words.Phrase("too-many-rows", "a table has at most {1} encounters, and this would make {2}", "в таблице может быть не больше {1} встреч, а стало бы {2}")
	tooManyTables = words.Phrase("too-many-tables", "a campaign has at most {1} encounter tables", "в кампании может быть не больше {1} таблиц встреч")
	tableIs       = words.Phrase("table-is", "the table has {1} {1|row|rows}: {2}", "в таблице {1} {1|строка|строки|строк}: {2}")
	tableEmptied  = words.Phrase("table-emptied", "the table is empty", "таблица пуста")
	meets         = words.Phrase("meets", "{1} meets: {2}", "{1} встречает: {2}")
	generalTable  = words.Phrase("general-table", `region "{1}" has no table for this, so the general one is used`, "у региона «{1}» нет такой таблицы, поэтому взята общая")
)

func tableName(result rules.Word, region string) string {
	return text.Tidy(string(result) + " " + region)
}

func encountersOf(st *rules.State, result rules.Word, region string) []string {
	def, _ := st.Definition(encounters, tableName(result, region))
	return def.Args[rowsWord].Texts()
}

func writeEncounters(d *rules.Decision) error {
	if !d.Has(rowsWord) {
		return fault.Invalid(noRows)
	}
	st, result, region := d.State(), d.Arg(tableWord).Word(), d.Arg(regionParam.Name).Text()
	rows := d.Arg(rowsWord).Texts()
	if d.Arg(more).Flag() {
		rows = slices.Concat(encountersOf(st, result, region), rows)
	}
	if len(rows) > maxEncounters {
		return fault.Refused(tooManyRows, maxEncounters, len(rows))
	}
	tables := slices.DeleteFunc(slices.Clone(st.Definitions), func(def rules.Definition) bool { return def.Action != encounters })
	if _, known := st.Definition(encounters, tableName(result, region)); !known && len(tables) >= maxTables {
		return fault.Refused(tooManyTables, maxTables)
	}
	d.Emit(rules.Effect{Op: rules.OpDefine, Definition: &rules.Definition{
		Action: encounters, Name: tableName(result, region), Args: rules.Values{rowsWord: rules.TextValue(rows...)},
	}})
	if len(rows) == 0 {
		d.SecretNote(tableEmptied)
	} else {
		d.SecretNote(tableIs, len(rows), rows)
	}
	return nil
}

func travel(d *rules.Decision) error {
	if err := requireNoSeat(d); err != nil {
		return err
	}
	roll := test(d, caution, rules.Modifiers{}.Plus(route, easyRoute-d.Arg(hexesWord).Number()))
	result := danger
	switch {
	case roll.Total() == 3:
		result = greatLuck
	case margin(roll) >= luckySuccess:
		result = luck
	case margin(roll) >= 0:
		result = safe
	}
	d.Result(result)
	meet(d, result)
	warnOfFreeRepair(d)
	return nil
}

func meet(d *rules.Decision, result rules.Word) {
	region := d.Arg(regionParam.Name).Text()
	rows := encountersOf(d.State(), result, region)
	if general := encountersOf(d.State(), result, ""); len(rows) == 0 && len(general) > 0 {
		rows = general
		d.SecretNote(generalTable, region)
	}
	if len(rows) == 0 {
		return
	}
	picked := int64(1)
	if len(rows) > 1 {
		picked = d.Roll(rules.Roll{Name: encounter, Sheet: d.Actor().ID, Count: 1, Sides: len(rows), Secret: true}).Total()
	}
	d.SecretNote(meets, d.Actor(), rows[picked-1])
}
