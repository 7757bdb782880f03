package spreadsheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/intake/spreadsheet"
)

func TestAQuotationMarkInAPastedCellLosesNoRow(t *testing.T) {
	for _, notes := range [][2]string{
		{`"Гроза" - позывной`, ""}, {`"Гроза`, ""}, {`"Гроза`, `5"`}, {`"`, `"`}, {"\"two \"\"whole\"\"\nlines\"", `5" gun`},
	} {
		lines, _ := load(t, "kind\tname\tnote\tagility\nspark\tAl\t"+notes[0]+"\t6\nspark\tBob\t"+notes[1]+"\t7\nspark\tCid\t\t8", plain)
		assert.Equal(t, []string{"add spark Al agility=6", "add spark Bob agility=7", "add spark Cid agility=8"}, lines, notes)
	}
	lines, _ := load(t, "owner\tname\nDepot\t\"Storm\" gun\nDepot\t\"5\"\" gun\"\n", plain)
	assert.Equal(t, []string{`item Depot "\"Storm\" gun"`, `item Depot "5\" gun"`}, lines)

	_, notes := load(t, "kind,name,note\nspark,Al,\"Storm\nspark,Bob,5\"", plain)
	assert.Contains(t, notes[1], "2: a quotation mark here opens a cell that runs over the lines below")
}

func TestPriceLists(t *testing.T) {
	depot := spreadsheet.Options{Owner: "depot"}
	for file, want := range map[string][2]string{
		"Name,Cost\nLaser,450": {"item Depot Laser price=450", "is read as the price"},
		"Товар;Стоимость;Тип\nLaser;450;thermal":          {"item Depot Laser price=450 type=thermal", "is read as the price"},
		"Название;Цена;Кол-во;Стоимость\nLaser;450;2;900": {"item Depot Laser 2 price=450", "“Стоимость” is left out"},
		"Name,Price,Cost\nLaser,450,2":                    {"item Depot Laser price=450 cost=2", "as the successes"},
		"Название;Затраты\nLaser;2":                       {"item Depot Laser cost=2", ""},
		"Name,Weight\nLaser,0.5":                          {"item Depot Laser weight=1", "0.5 is rounded to 1"},
		"Name;Weight\nLaser;0,125":                        {"item Depot Laser weight=1", "0,125 is rounded to 1"},
		"Name;Weight\nLaser;1 200,4":                      {"item Depot Laser weight=1200", "is rounded to 1200"},
		"Name;Weight\nLaser;1,500":                        {"", "may be 1500 or a fraction"},
		"Owner,Name\nPrime,Rope\n,Laser":                  {"item Prime Rope; item Depot Laser", ""},
		"kind,name\nframe,W\nowner,name\nDepot,Laser":     {"", "2: grid needs a value"},
		"Name,Qty\nWidow's,1\nWidow’s,2":                  {"", "already has “Widow’s” from row 2"},
		"kind,name,grid,cpu,engines,psi,capacity\nframe,W,2,2,2,2,6\nowner,name,heat,cost\nW,Laser,3,1": {
			"add frame W grid=2 cpu=2 engines=2 psi=2 capacity=6; item W Laser cost=1 heat=3", "as the successes",
		},
	} {
		lines, remarks := load(t, file, depot)
		assert.Equal(t, want[0], strings.Join(lines, "; "), file)
		assert.Contains(t, strings.Join(remarks, "; "), want[1], file)
	}
	_, problems := load(t, "Name,Cost\nLaser,450\nFlamer,75", spreadsheet.Options{Owner: "Depo"})
	assert.Equal(t, []string{"1: there is no sheet “Depo”; add it first, as with: add trader Depo; did you mean Depot?"}, problems)
}

func TestScoresAsForumsPrintThem(t *testing.T) {
	stories := map[int]string{6: `Раса: автобот\nВозраст: 300`, 7: "Родился в Иаконе, размер 3", 8: `очень сильный\nМагическая ловкость: 2`}
	for i, scores := range []string{
		"Сила (1-10) – 7\nЛовкость: 9 / 10\nБлижний бой - 8 (мечи)",
		"Сила: 7, Ловкость: 9; Ближний бой: 8.",
		"Сила 7 Ловкость 9 из 10 Ближний бой 8 баллов",
		"Характеристики: сила — 7, ловкость — 9 (+4, 2 атаки) | ближний бой=8",
		"[tr][td]Сила[/td][td]7[/td][td]Ловкость[/td][td]9[/td][/tr]\n[td]Ближний бой[/td]\n[td]8[/td]",
		"Сила.....7\nЛовкость [9]\nБлижний бой -8",
		"Раса: автобот, Сила: 7\nВозраст: 300, Ловкость-9 / Ближний бой (8)",
		"Сила\t7\tЛовкость\t9/10\n| Ближний бой | 8 |\nРодился в Иаконе, размер 3",
		"Сила: 7, очень сильный\nЛовкость: 9\nМагическая ловкость: 2\nБлижний бой [0-10]: 8",
	} {
		lines, notes := load(t, "Имя: Вихрь 2\n"+scores, plain)
		want := []string{`add spark "Вихрь 2" strength=7 agility=9 melee=8`}
		if stories[i] != "" {
			want = append(want, `describe "Вихрь 2" text="`+stories[i]+`"`)
		}
		assert.Equal(t, want, lines, "%s: %s", scores, notes)
	}
	lines, notes := load(t, "Имя: Вихрь Прочность: 9 / 10\nБлижний бой - 8 (мечи)\nСпециализации: мечи, взлом\nСпутник: headmaster\nСпутник: Стрельба 7, Механика 6", plain)
	assert.Equal(t, []string{
		"add spark Вихрь durability=9 melee=8 specialities=мечи,lockpicking companion=headmaster companion.shooting=7 companion.mechanics=6",
	}, lines)
	assert.Equal(t, []string{"1: Прочность: “9 / 10” is read as 9", "2: Ближний бой: “8 (мечи)” is read as 8"}, notes)

	lines, notes = load(t, "Name: Amos, Kind: age\nStrength -1, Accuracy: −2, Fighting +3, Willpower - 1\nFortune 12/20", plain)
	assert.Equal(t, []string{"add age Amos accuracy=-2 fighting=3 strength=-1 willpower=1 max-fortune=20 fortune=12"}, lines)
	assert.Empty(t, notes)
}
