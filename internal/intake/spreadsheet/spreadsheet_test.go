package spreadsheet_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
	"letopis/internal/testkit/ruletest"
)

// load returns the lines that a file stands for, and its notes. A refused file has only its problems.
func load(t *testing.T, file string, options spreadsheet.Options) (lines, remarks []string) {
	t.Helper()
	tb := ruletest.New(t, games.Games()...)
	tb.Play("add trader Depot\nadd spark Prime")
	var plan spreadsheet.Plan
	f, err := spreadsheet.Read(t.Context(), []byte(file), options)
	if err == nil {
		plan, err = f.Plan(t.Context(), tb.Registry(), tb.State(), 9)
	}
	if problems, ok := errors.AsType[*fault.Problems](err); ok {
		plan.Notes = problems.List
	} else if err != nil {
		require.True(t, fault.Is(err, fault.CodeInvalid), err)
		return nil, []string{err.Error()}
	}
	for _, step := range plan.Steps {
		lines = append(lines, line.Format(tb.Registry(), plan.After, step.Intent, text.English))
	}
	for _, n := range plan.Notes {
		remarks = append(remarks, n.Place()+": "+n.Message.In(text.English))
	}
	return lines, remarks
}

var plain spreadsheet.Options

var cleanPrices = []string{"item Depot Laser 2 price=1000", `item Depot "Gun, big" price=2500000`}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	for name, file := range map[string]string{
		"clean":         "owner,name,price,qty\nDepot,Laser,1000,2\nDepot,\"Gun, big\",2500000,\n",
		"Russian Excel": "\ufeffПрайс \"Склада\";;;\r\n;;;\r\nВЛАДЕЛЕЦ;Название;Цена;Кол-во\r\ndepot;Laser;1\u00a0000,00;2\r\n\r\nDepot;Gun, big;2 500 000;—\r\n;;;\r\n",
		"Google Sheets": ",,,,\n,Trader,Item,Price,Quantity,Notes\n,Depot,Laser,\"1,000\",2.0,\"two\nlines\"\n,Depot,\"Gun, big\",\"2,500,000\"",
		"copied cells":  "name\tqty\towner\tprice\t# old\nLaser\t2\tDepot\t1 000\t5\" gun\nGun, big\t\tDepot\t2.500.000\n",
		"a hint":        "sep=;\nowner; name; price; qty\nDepot; Laser; 1000; 2\nowner;name;price;qty\nDepot;Gun, big;2500000\nDepot;Sold out;5;0",
	} {
		lines, remarks := load(t, file, plain)
		assert.Equal(t, cleanPrices, lines, "%s: %s", name, remarks)
	}
	lines, _ := load(t, "\xe2\xe8\xe4;\xe8\xec\xff\nspark;\xc4\xe6\xe0\xe7", spreadsheet.Options{Encoding: "windows-1251"})
	assert.Equal(t, []string{"add spark Джаз"}, lines)
}

func TestSheetsOfSeveralKindsWithTheirGoods(t *testing.T) {
	lines, remarks := load(t, `Our crew
Вид,Имя,Ловкость,machine,structure,secret,specialities
pilot,Ivan,,Atlas
mech,Atlas,,,80
Искра,Jazz,8,,,ИСТИНА,"swords; взлом"

owner,name,price
Ivan,Wrench,"1,200"`, plain)
	assert.Equal(t, []string{
		"add mech Atlas structure=80", "add spark Jazz agility=8 specialities=swords,lockpicking secret", "add pilot Ivan machine=Atlas", "item Ivan Wrench price=1200",
	}, lines)
	assert.Equal(t, []string{"1: left out, since it is above the headings: Our crew", "8: price: “1,200” is read as 1200"}, remarks)
	lines, _ = load(t, "kind,name\ntrader,Trader\nowner,name,price\nTrader,Item,5", plain)
	assert.Equal(t, []string{"add trader Trader", "item Trader Item price=5"}, lines)
	lines, _ = load(t, "name;strength\nJazz;7", spreadsheet.Options{Kind: "spark"})
	assert.Equal(t, []string{"add spark Jazz strength=7"}, lines)
}

func TestEveryBadRowIsReported(t *testing.T) {
	lines, problems := load(t, `owner;name;price;qty;prise
Depot;"two
lines";5;1

Depot;A;1.000;x
Depo;B;1;1
Depot;TWO lines;1;1
Depot;;1;1
Depot;C;1;1;7
Depot;D;1;1;;9
Depot;5" gun;1;1
Depot;E;1,5;1;8`, plain)
	assert.Empty(t, lines)
	want := []string{
		"1: no sheet or item has the key “prise”", "4: price: “1.000” may be 1000", "4: qty takes a whole number", "5: there is no sheet “Depo”",
		"6: Depot already has “TWO lines” from row 2", "7: the cell “Name” is empty", "9: “9” is in column 6", "10: a quotation mark", "11: price takes a whole number",
	}
	require.Len(t, problems, len(want), problems)
	for i := range want {
		assert.True(t, strings.HasPrefix(problems[i], want[i]), problems[i])
	}
}

func TestRefusals(t *testing.T) {
	for file, want := range map[string]string{
		"":                                  "no row has the headings",
		"kind,name\n":                       "nothing to load",
		"kind,name\nspark,prime":            `2: the name "prime" is taken`,
		"kind,name,structure\nspark,Jazz,5": "2: a sheet of the kind Spark has no “structure”",
		"kind,name,сила,strength\nspark,J,5,6": "1: strength is given twice",
		"\xd0\xcf\x11\xe0":                     "an old .xls",
		"kind,name\nspark,#N/A":                "2: name: #N/A is a spreadsheet's error",
		"вид;имя;специализации\nискра;Джаз;#ССЫЛКА!": "2: специализации: #ССЫЛКА! is a spreadsheet's error",
		"owner,name,weight\nDepot,Laser,01.05":       "2: weight takes a whole number",
		"Name,Cost\nLaser,5":                         "or give its owner with the import",
		"PK\x03\x04":                                 "cannot read this as an .xlsx",
		"kind,name" + strings.Repeat("\na,b", 1001):  "at most 1000 rows",
		strings.Repeat("a\n", 5001):                  "at most 5000 rows",
		"Имя: Джаз\nЛовкасть: 7\nСила: 7":            "2: a sheet of the kind Spark has no “Ловкасть”; did you mean ловкость?",
		"Имя: Джаз\nСила: 7 или 8":                   "2: strength takes a whole number",
		"Имя: Джаз\nСила: 7\nИмя: Дрон":              "3: a second name",
		"Имя: Джаз\nРост: 7":                         "1: cannot tell which kind",
	} {
		lines, problems := load(t, file, plain)
		assert.Empty(t, lines, want)
		assert.Contains(t, strings.Join(problems, "\n"), want)
	}
}

func TestAHeadingThatTwoGamesShareIsRefused(t *testing.T) {
	tb := ruletest.New(t, games.Games()...)
	tb.Play("add trader Depot\nadd spark Prime\nadd age Naomi")
	plan := func(heading string) (spreadsheet.Plan, error) {
		f, err := spreadsheet.Read(t.Context(), []byte("владелец;название;"+heading+"\nDepot;Кеды;1"), plain)
		require.NoError(t, err)
		return f.Plan(t.Context(), tb.Registry(), tb.State(), 9)
	}
	_, err := plan("Ловкость")
	problems, ok := errors.AsType[*fault.Problems](err)
	require.True(t, ok, err)
	assert.Contains(t, problems.List[0].Message.In(text.English), "искра.ловкость, age.ловкость")
	loaded, err := plan("age.ловкость")
	require.NoError(t, err)
	assert.Equal(t, int64(1), loaded.Steps[0].Intent.Args["dexterity"].Number())
}

func TestProfiles(t *testing.T) {
	lines, notes := load(t, `1. [b]Имя:[/b] Джаз
Возраст: 300
Вид: автобот
• Сила: 7.
Ловкость – 6 (+1, две атаки)
Ближний бой 8
Супер-режим: нет
Родился в Иаконе.`, plain)
	assert.Equal(t, []string{"add spark Джаз strength=7 agility=6 melee=8 super-mode=no", `describe Джаз text="Возраст: 300\nВид: автобот\nРодился в Иаконе."`}, lines)
	assert.Equal(t, []string{"2: no number of the sheet, so it goes into the description: Возраст: 300"}, notes)

	lines, _ = load(t, "Сила: 2\nKind: age", spreadsheet.Options{Name: "Ash"})
	assert.Equal(t, []string{"add age Ash strength=2"}, lines)
	lines, notes = load(t, "Name: Wasp\nHeat Capacity: 6\nGrid: 1\n1: [Laser]\nCPU: 1\nEngines: 1\nPsi: 1", plain)
	assert.Equal(t, []string{`add frame Wasp notation="Heat Capacity: 6 | Grid: 1 | 1: [Laser] | CPU: 1 | Engines: 1 | Psi: 1"`}, lines, notes)
}

func TestALoadStopsWithItsClient(t *testing.T) {
	tb := ruletest.New(t, games.Games()...)
	gone, leave := context.WithCancel(t.Context())
	leave()
	for _, file := range []string{"kind,name\nspark,Jazz", "Name: Jazz\nKind: spark", "Jazz · Spark\nVitals: Health 5/100\nas of entry #3"} {
		_, err := spreadsheet.Read(gone, []byte(file), plain)
		require.ErrorIs(t, err, context.Canceled, file)
		f, err := spreadsheet.Read(t.Context(), []byte(file), plain)
		require.NoError(t, err, file)
		_, err = f.Plan(gone, tb.Registry(), tb.State(), 2)
		require.ErrorIs(t, err, context.Canceled, file)
	}
}
