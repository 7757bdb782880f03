package api_test

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

// read gets something under the campaign that must be there.
func (s site) read(bearer, path string) string {
	s.t.Helper()
	status, reply := s.ask(bearer, "GET "+iacon+"/"+path, "")
	require.Equal(s.t, 200, status, reply)
	return reply
}

var shortHash = regexp.MustCompile(`· [0-9a-f]{8}\b`)

// post has ~ for the campaign's address, and HASH for each hash.
func (s site) post(bearer, path string) client.Post {
	s.t.Helper()
	p := decode[client.Post](s.t, s.read(bearer, "posts/"+path))
	home := s.URL + "/c/" + decode[client.Campaign](s.t, s.call("GET "+iacon, "", 200)).ID
	p.Text = shortHash.ReplaceAllString(strings.ReplaceAll(p.Text, home, "~"), "· HASH")
	return p
}

func TestARollInEachFormat(t *testing.T) {
	s := start(t)
	e := s.do(token, "Rod: check shooting dice=27 # [b]now[/b] @all")
	assert.Equal(t, `[quote][b]Rod: check shooting[/b] [i]［b］now［/b］ ＠all[/i]
Rod · Check: 1d40 [b](27)[/b] +3 Shooting = [b]30[/b] [color=gray]· entered by hand[/color]
[color=green][b]Success[/b][/color]
[url=~/e/4]#4[/url] [color=gray]· HASH[/color][/quote]`, s.post(token, "entries/4").Text)
	assert.Equal(t, "> **Rod: check shooting** *［b］now［/b］ ＠all*  \n> Rod · Check: 1d40 **(27)** +3 Shooting = **30** · entered by hand  \n"+
		"> **Success**  \n> [#4](~/e/4) · HASH", s.post(token, "entries/4?format=markdown").Text)
	assert.Equal(t, `Rod: проверка стрельба — ［b］now［/b］ ＠all
Rod · Проверка: 1к40 (27) +3 Стрельба = 30 · введён вручную
Успех
#4 ~/e/4 · HASH`, s.post(token, "entries/4?format=text&lang=ru").Text)
	assert.Contains(t, s.read(token, "posts/entries/4"), string(e.Hash[:8]))
	assert.Contains(t, s.post(token, "entries/4?origin=https://dice.example/").Text, "[url=https://dice.example/c/")

	s.do(token, "amend 4 mod=-10 # fog")
	run := s.post(token, "entries/4?through=5&format=text").Text
	assert.Contains(t, run, "Ruling #5 ~/e/5 (amend 4 mod=-10): success, total 30, dice 27 → failure, total 20, dice 27 — fog")
	assert.Contains(t, run, "\n\namend 4 mod=-10 — fog\n#4 ~/e/4 Rod: check shooting mod=-10: success, total 30")
	assert.Equal(t, run, s.post(token, "log?limit=2&format=text").Text)

	for path, status := range map[string]int{
		"entries/4?through=3": 400, "entries/1?through=501": 400, "entries/4?through=6": 404, "entries/4?format=html": 400,
		"entries/4?origin=javascript:x": 400, "round?scene=Tarn": 404, "battle?entry=4": 400, "signatures/Nobody": 404,
	} {
		s.call("GET "+iacon+"/posts/"+path, "", status)
	}
}

func TestSignatureRoundAndBattleReport(t *testing.T) {
	s := start(t)
	s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Jazz Anna", "adjust Jazz durability=8", "battle Rod Jazz initiative=9,5", "Rod: attack Jazz shooting dice=30", "Rod: done")
	assert.Equal(t, "[b][url=~/s/2]Jazz[/url][/b] · Health 100/100 · Energy 100/100 · Exhaustion 0 · Defence 3", s.post(token, "signatures/jazz").Text)
	assert.Contains(t, s.post(token, "sheets/Jazz").Text, "[b]Attributes:[/b] Strength 5 · Durability 8")
	assert.Contains(t, s.post(token, "sheets/Jazz?at=3").Text, "Durability 5")
	assert.Regexp(t, `^Main: round 1\n(.*\n){2}\nStill owed:\nJazz \(Anna\): A post #7 ~/e/7 · .+ #8 ~/e/8\nDone: Rod$`, s.post(token, "round?format=text").Text)
	assert.Contains(t, s.post(token, "battle").Text, "goes on, in round 1")

	s.do(token, "Jazz: hurt 30 from=8", "round", "end", "Jazz: hurt 5", "battle Rod Jazz initiative=1,2", "void 14 # too early")
	report := s.post(token, "battle?format=text").Text
	assert.Contains(t, report, "Battle report: Main #7")
	assert.Contains(t, report, "Health 70/100", "as the battle left it")
	assert.Contains(t, report, "Round 2")
	assert.Equal(t, report, s.post(token, "battle?entry=8&format=text").Text)
	assert.Equal(t, "Nobody owes anything.", s.post(token, "round?format=text").Text)
}

var referenced = regexp.MustCompile(`#(\d+) \S+ · HASH`)

func entriesIn(p client.Post) (numbers string) {
	for _, found := range referenced.FindAllStringSubmatch(p.Text, -1) {
		numbers += " " + found[1]
	}
	return strings.TrimSpace(numbers)
}

func TestMyRollsSinceMyLastCopy(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Jazz Anna")
	s.do(anna, "Jazz: check melee", "Jazz: hurt 1")
	s.do(token, "Rod: check melee", "Jazz: check perception")
	first := s.post(anna, "rolls?format=text")
	assert.Equal(t, "6 9", entriesIn(first))
	assert.Equal(t, []int64{5, 9}, []int64{int64(first.After), int64(first.Through)})
	assert.Equal(t, "8 9", entriesIn(s.post(token, "rolls?format=text")))
	assert.Equal(t, "8", entriesIn(s.post(anna, "rolls?format=text&sheet=Rod")))
	assert.Empty(t, s.post(anna, "rolls?after=9").Text)

	s.do(token, "reroll 6 # cocked", "reroll 8 # cocked")
	assert.Equal(t, "10", entriesIn(s.post(anna, "rolls?format=text&after=9")))

	for range 52 {
		s.do(token, "Jazz: roll 1d6")
	}
	page := s.post(anna, "rolls?format=text&after=11")
	assert.True(t, page.More)
	assert.Equal(t, "62 63", entriesIn(s.post(anna, fmt.Sprint("rolls?format=text&after=", page.Through))))
	assert.Len(t, strings.Fields(entriesIn(s.post(anna, "rolls?format=text"))), 10)
}

func TestEvenAGMSharesOnlyWhatPlayersSee(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	plantMarkers(s, anna)
	for _, path := range []string{"posts/log?limit=500", "posts/sheets/Boss?", "posts/rolls?after=1", "csv/rolls?", "csv/ledger?"} {
		assert.Empty(t, markersIn(s.read(token, path)), path)
		assert.NotEmpty(t, markersIn(s.read(token, path+"&secrets=true")), path)
		status, _ := s.ask(anna, "GET "+iacon+"/"+path+"&secrets=true", "")
		assert.Equal(t, 403, status, path)
	}
	for _, path := range []string{"posts/log?limit=500", "posts/battle", "posts/round", "posts/signatures/Boss", "csv/rolls", "csv/ledger", "fairness"} {
		assert.Equal(t, s.read(anna, path), s.read(token, path), path)
	}
	assert.NotContains(t, s.read(token, "fairness"), "Boss")
	assert.Contains(t, s.read(token, "fairness?secrets=true"), "Boss")
}

func (s site) table(path string, separator rune) [][]string {
	file, marked := strings.CutPrefix(s.read(token, "csv/"+path), "\uFEFF")
	require.True(s.t, marked)
	reader := csv.NewReader(strings.NewReader(file))
	reader.Comma = separator
	records, err := reader.ReadAll()
	require.NoError(s.t, err)
	return records
}

func TestLedgerAndRollsAsCSV(t *testing.T) {
	s := start(t)
	s.do(token, "adjust Jazz money=100", "Jazz: pay Rod 30 # =1+1", "Rod: roll 3d6-2 dice=3,5,6", "void 6 # no", "Jazz: roll 1d4")
	ledger := s.table("ledger?lang=ru&sheet=Jazz", ';')
	require.Len(t, ledger, 3)
	assert.Equal(t, []string{"Изменение", "Остаток", "Примечание"}, ledger[0][9:12])
	assert.Equal(t, []string{"-30", "70", "'=1+1"}, ledger[2][9:12])

	rolls := s.table("rolls", ',')
	require.Len(t, rolls, 3)
	assert.Equal(t, []string{"voided", "3d6", "[3 5 6]", "14", "entered by hand", "Number -2", "12"}, append(rolls[1][2:3], rolls[1][7:13]...))
	assert.Len(t, s.table("rolls?sheet=Jazz", ','), 2)
	s.call("GET "+iacon+"/csv/sheets", "", 400)
}

func TestOtherGamesSheetsAndReceipts(t *testing.T) {
	s := start(t)
	s.do(token, "add mech Atlas structure=80", "add pilot Ivan trade=13 money=5000 machine=Atlas", "add trader Depot trade=15",
		"item Depot Laser price=1000 qty=2", "Ivan: haggle Depot Laser dice=3,4,4,4,5,5", "Ivan: buy Depot Laser",
		"add frame Wasp grid=1 cpu=1 engines=1 psi=1 capacity=6", "Wasp: turn dice=6,1,1,1")
	assert.Contains(t, s.post(token, "signatures/Atlas").Text, " · Structure: Cockpit 80/80 · Centre torso 80/80 · ")
	assert.Contains(t, s.post(token, "signatures/Ivan").Text, " · Money 4020")
	assert.Contains(t, s.post(token, "signatures/Wasp").Text, " · Heat 0/6")
	assert.Regexp(t, `(?s)\[code\].*1: ［Empty］.*\[/code\]`, s.post(token, "sheets/Wasp").Text)
	_, notation, _ := strings.Cut(s.post(token, "sheets/Wasp").Text, "[code]")
	notation, _, _ = strings.Cut(notation, "[/code]")
	s.do(token, `add frame Twin notation="`+strings.ReplaceAll(notation, "\n", " | ")+`"`)
	assert.Equal(t, decode[client.Sheet](t, s.read(token, "sheets/Wasp")).Notation, decode[client.Sheet](t, s.read(token, "sheets/Twin")).Notation)
	assert.Empty(t, decode[client.Entry](t, s.read(token, "entries/12")).Notes, "a posted frame reads back whole")

	run := s.post(token, "entries/8?through=11&format=text").Text
	assert.Contains(t, run, "3d6 (3, 4, 4) = 11 against 13 (+13 Trade)")
	assert.Contains(t, run, "1 × 1000 -2% = 980")
	assert.Contains(t, run, "Ivan: Money 5000 → 4020")
	assert.Contains(t, run, "1d6 (6) → 1 success at difficulty 4 · ")
}

func TestEveryKindHasASignature(t *testing.T) {
	s := start(t)
	s.do(token, "add age Amos", "add vehicle Roci", "add trader Depot")
	for sheet, figure := range map[string]string{"Amos": "Fortune", "Roci": "Hull", "Depot": "Trade"} {
		assert.Contains(t, s.post(token, "signatures/"+sheet).Text, " · "+figure+" ")
	}
}

func TestAPostHasPartsOnlyWhenAsked(t *testing.T) {
	s := start(t)
	s.do(token, `narrate "`+strings.Repeat("Dust hangs. ", 300)+`"`)
	const route = "GET " + iacon + "/posts/entries/4"
	assert.NotContains(t, s.call(route, "", 200), `"parts"`)
	whole := decode[client.Post](t, s.call(route+"?format=markdown", "", 200))
	split := decode[client.Post](t, s.call(route+"?fit=discord", "", 200))
	assert.Equal(t, whole.Text, split.Text)
	assert.Len(t, split.Messages(), 2)
	short := decode[client.Post](t, s.call(route+"?fit=telegram", "", 200))
	assert.Equal(t, client.Post{Format: client.PlainText, Text: short.Text, Parts: &[]string{short.Text}}, short)
	assert.Contains(t, s.call(route+"?fit=irc", "", 400), "discord, telegram or a length")
}
