package campaign

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/sentence"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/game/games"
	"letopis/internal/testkit/improv"
	"letopis/internal/view/post"
	"letopis/rules"
)

func (tb *table) inRussian() *table {
	russian, c := *tb, *tb.Campaign
	c.viewer.Lang, russian.Campaign = text.Russian, &c
	return &russian
}

func (tb *table) tells(seq rules.Seq, en, ru string) {
	tb.t.Helper()
	assert.Equal(tb.t, en, tb.show(seq).Headline)
	assert.Equal(tb.t, ru, tb.inRussian().show(seq).Headline)
}

func TestEveryActionHasASentence(t *testing.T) {
	for _, game := range allGames.Games() {
		for _, action := range game.Actions {
			if action.Name == record.Accept || action.Name == record.Undo { // they record rulings
				continue
			}
			var kind rules.Word
			if action.Subject != rules.Table {
				kind = append(action.Kinds, "any")[0]
			}
			unconditional := func(s rules.Sentence) bool { return s.When == rules.When{} }
			assert.True(t, slices.ContainsFunc(allGames.Sentences(action.Name, kind), unconditional), "%s: %s", game.Name, action.Name)
		}
	}
}

func TestBothLanguagesOfASentenceTellTheSame(t *testing.T) {
	given := []string{"actor", "author", "about", "fields", "changes", "steps"}
	for _, game := range allGames.Games() {
		for _, s := range game.Story {
			gaps := func(pattern string) (names []string) {
				for _, gap := range sentence.Gaps(pattern) {
					assert.Contains(t, []string{"", "lower", "condition", "several", "unlike-name", "translated"}, gap.Style, pattern)
					assert.True(t, slices.Contains(given, gap.Name) || game.Words.Knows(rules.Word(gap.Name)), "%s in %s", gap.Name, pattern)
					names = append(names, gap.Name)
				}
				return slices.Compact(slices.Sorted(slices.Values(names)))
			}
			assert.Equal(t, gaps(s.Text.EN), gaps(s.Text.RU), s.Text.EN)
			assert.Regexp(t, `\p{Cyrillic}`, s.Text.RU)
			for _, result := range append(slices.Collect(maps.Keys(s.Endings)), s.When.Arg) {
				assert.True(t, result == "" || result == "steps" || game.Words.Knows(result), "%s in %s", result, s.Text.EN)
			}
		}
	}
}

// A secret takes arguments away, and a player must still read the action's own sentence.
func TestRandomPlayIsToldInItsGamesWords(t *testing.T) {
	for i, kind := range allGames.Kinds() {
		t.Run(string(kind.Name), func(t *testing.T) {
			t.Parallel()
			gm := newSeededTable(t, uint64(i))
			anna := gm.as(gm.invite("Anna", ""))
			kinds := slices.DeleteFunc(slices.Clone(allGames.Kinds()), func(k *rules.Kind) bool { return k.Words != kind.Words })
			player := improv.New(allGames, uint64(i), kinds...)
			needs := map[rules.Word]string{"mech": "structure=50 weight=3000", "frame": "grid=3 cpu=2 engines=2 psi=2 capacity=6"}
			gm.do(fmt.Sprint("add ", kind.Name, " Ghost secret ", needs[kind.Name]))
			for range 150 {
				e, err := gm.send(player.Line(gm.state()), Request{Command: seededID(player)})
				require.NoError(t, err)
				for _, reader := range []*table{gm, anna, gm.inRussian(), anna.inRussian()} {
					told := reader.show(e.Seq).Headline
					assert.NotRegexp(t, `^$|[{}]|takes the action|выполняет действие|  | [,:]|[ ,:]$`, told, e.Line)
				}
			}
		})
	}
}

func TestAnActionWithoutASentenceGetsAGeneralOne(t *testing.T) {
	untold := games.Games()
	for i := range untold {
		untold[i].Story = nil
	}
	tb := newTableWith(t, NewRegistry(untold...))
	tb.do("add spark Jazz", "add spark Rod", "Jazz: attack Rod melee dice=9")
	tb.tells(2, "The GM takes the action “Add”", "Мастер выполняет действие «Добавить»")
	tb.tells(4, "Jazz takes the action “Attack” on Rod: failure", "Jazz выполняет действие «Атака», цель — Rod: неудача")
}

func TestACorrectionTellsNoEntryAsNone(t *testing.T) {
	gm, _ := seated(t)
	hurt := gm.do("Jazz: attack Rod shooting dice=30", "Rod: hurt 21")
	gm.tells(gm.do(fmt.Sprint("amend ", hurt.Seq, " actor=Jazz # the wrong one")).Seq,
		"The GM corrects entry 7 (Jazz takes 21 damage): Actor — Jazz and From — none", "Мастер исправляет запись 7 (Jazz получает 21 единицу урона): Кто — Jazz и От — нет")
}

func TestEntriesAreToldInSentences(t *testing.T) {
	gm, _ := seated(t)
	for _, c := range [][3]string{
		{"Jazz: attack Rod shooting dice=30", "Jazz shoots Rod: a hit", "Jazz стреляет, цель — Rod: попадание"},
		{"Rod: hurt 21", "Rod takes 21 damage", "Rod получает 21 единицу урона"},
		{"set auto-round=yes", "The GM changes a house rule: Automatic rounds — yes", "Мастер меняет домашнее правило: Автораунд — да"},
		{"adjust Rod money+=50 agility=7", "The GM edits Rod: Agility set to 7 and Money +50", "Мастер правит анкету «Rod»: Ловкость теперь 7 и Деньги +50"},
		{"condition Rod левая-нога.повреждение", "Rod gains a condition: Left leg: Damaged", "Rod получает состояние «Левая нога: Повреждение»"},
		{`item Rod "{actor} [x]" 2`, "Rod now has {actor} [x] ×2", "Rod теперь владеет предметом «{actor} [x]» ×2"},
		{"copy Rod count=6", "The GM copies Rod: Rod-2, Rod-3, Rod-4 and 3 more", "Мастер копирует анкету «Rod»: Rod-2, Rod-3, Rod-4 и ещё 3"},
		{"scene Mine Rod-2 Rod-3", "Rod-2 and Rod-3 move to the scene “Mine”", "Rod-2 и Rod-3 переходят в сцену «Mine»"},
		{"Jazz: roll 2d6+1 dice=3,4", "Jazz rolls 2d6+1: 8", "Jazz бросает 2d6+1: 8"},
		{"dispute 6 # too far", "The GM disputes entry 6 (Jazz shoots Rod)", "Мастер оспаривает запись 6 (Jazz стреляет, цель — Rod)"},
		{"comment 6 # is it", "The GM comments on entry 6 (Jazz shoots Rod)", "Мастер комментирует запись 6 (Jazz стреляет, цель — Rod)"},
		{"permit public=yes", "The GM changes the permissions: Public reading — yes", "Мастер меняет разрешения: Чтение всем — да"},
		{"handover Jazz", "Only the GM now plays Jazz", "За персонажа «Jazz» теперь играет только мастер"},
		{"role Anna spectator", "Anna is now a spectator", "Anna теперь зритель"},
	} {
		gm.tells(gm.do(c[0]).Seq, c[1], c[2])
	}
	gm.tells(1, "The chronicle of “Test” begins", "Начинается летопись кампании «Test»")
	gm.tells(2, "Anna is invited to play", "Anna получает приглашение в игру")

	gm.tells(gm.do("add frame Wasp grid=3 cpu=2 engines=2 psi=2 capacity=6 scene=Mine", "Wasp: turn shutdown=partial online=grid").Seq,
		"Wasp shuts down all but Grid", "Wasp отключает всё, кроме параметра «Энергосеть»")
	gm.do("add trader Depot scene=Mine")
	gm.load("owner,item,price\nDepot,Laser,100\nDepot,Cannon,200")
	gm.tells(gm.head(), "The GM loads 2 prices", "Мастер загружает 2 цены")
	gm.load("kind,name,scene\nspark,Bee,Mine")
	gm.tells(gm.head(), "The GM loads 1 sheet", "Мастер загружает 1 анкету")
}

func TestASentenceFollowsRulingsAndRenames(t *testing.T) {
	gm, _ := seated(t)
	assert.Equal(t, "Jazz shoots Rod", gm.previewOf("Jazz: attack Rod shooting").Headline, "a preview has no result until its dice fall")
	gm.do("Jazz: attack Rod shooting dice=30", "Rod: hurt 10", "rename Rod Prime")
	gm.tells(8, "Rod is now called Prime", "Rod теперь зовётся Prime")

	ruling := gm.do("correct 6 skill=melee dice=9 # misread")
	assert.Equal(t, "The GM corrects entry 6 (Jazz attacks Prime): Dice set to 9 and Skill — Melee", ruling.Headline)
	assert.Equal(t, "Prime takes 10 damage", ruling.Revised[1].Headline)
	assert.Equal(t, "Jazz strikes Prime: a miss", gm.show(6).Headline)
	assert.Equal(t, ruling.Headline, gm.show(7).History[0].Headline)

	gm.do("void 6 # never happened")
	assert.Equal(t, "Jazz strikes Prime", gm.show(6).Headline, "an entry that does not count has no result")
	assert.Equal(t, "The GM overturns ruling 10 (The GM voids entry 6)", gm.do("overturn 10 # it did").Headline)
}

func TestASentenceKeepsSecrets(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add spark Ghost secret", "item Ghost Stinger")
	for typed, want := range map[string][2]string{
		"Ghost: attack Jazz shooting weapon=Stinger dice=30": {"Ghost shoots Jazz with Stinger: a hit", "Ghost attacks Jazz: a hit"},
		"Ghost: hurt 17":                      {"Ghost takes 17 damage", "Ghost takes damage"},
		"alias Ghost Megatron":                {"Ghost now also answers to “Megatron”", "The GM changes the aliases of Ghost"},
		"Rod: check stealth secret dice=30":   {"Rod rolls for Stealth: success", "The GM rolls in secret"},
		`encounters danger "Raiders", "Mine"`: {"The GM draws up a table of encounters", "The GM draws up a table of encounters"},
	} {
		e := gm.do(typed)
		assert.Equal(t, want, [2]string{e.Headline, anna.show(e.Seq).Headline})
	}
	secret := gm.do("Rod: check stealth secret dice=30").Seq
	ruling := gm.do(fmt.Sprint("correct ", secret, " mod=1 # darker")).Seq
	assert.Equal(t, fmt.Sprintf("The GM corrects entry %d (The GM rolls in secret)", secret), anna.show(ruling).Headline)
	assert.Empty(t, anna.found(LogQuery{Text: "shoots"}))
	gm.do(fmt.Sprint("reveal ", secret))
	assert.Equal(t, "Rod rolls for Stealth: success", anna.show(secret).Headline)
}

func TestASearchFindsTheWordsOfASentence(t *testing.T) {
	gm, anna := seated(t)
	gm.do("Jazz: attack Rod shooting dice=30", "Jazz: attack Rod melee dice=9", "Rod: check stealth dice=30", "set auto-round=yes", "void 8 # no")
	for typed, want := range map[string][]rules.Seq{
		"shoots": {6}, "jazz strikes rod": {7}, "miss": {7}, "shoots miss": nil, "house rule": {9}, "voids": {10}, "invited": {2}, "chronicle": {1},
	} {
		assert.Equal(t, want, anna.found(LogQuery{Text: typed}), typed)
	}
	assert.Equal(t, []rules.Seq{6}, anna.inRussian().found(LogQuery{Text: "стреляет попадание"}))
}

func TestMovedEntriesAreMarked(t *testing.T) {
	gm, _ := seated(t)
	gm.do("Jazz: hurt 1", "Jazz: hurt 2", "Jazz: hurt 3", `insert before=7 "Rod: hurt 4" # forgotten`, "reorder 8 before=6 # earlier")
	assert.Equal(t, []rules.Seq{8, 6, 9, 7, 10}, gm.found(LogQuery{PlayOrder: true, Limit: 5}))
	assert.Equal(t, "Rod takes 4 damage", gm.show(9).Headline)
	assert.Equal(t, &client.Placement{By: 9, Before: 7, Label: "inserted before #7"}, gm.show(9).Placement)
	assert.Equal(t, &client.Placement{By: 10, Before: 6, Label: "moved before #6"}, gm.show(8).Placement)
	assert.Nil(t, gm.show(6).Placement, "an entry that others were put before has not moved")

	gm.do("reorder 9 before=8 # earlier still", "overturn 10 # no")
	assert.Equal(t, &client.Placement{By: 11, Before: 8, Label: "переставлена перед #8"}, gm.inRussian().show(9).Placement)
	assert.Nil(t, gm.show(8).Placement)
}

func TestOverturningAVoidAnswersTheDisputeOfIt(t *testing.T) {
	gm, anna := seated(t)
	gm.do("Jazz: hurt 1", "void 6 # no")
	anna.do("dispute 6 # it did happen")
	require.Equal(t, rules.Seq(7), gm.show(6).VoidedBy)
	gm.do("overturn 7 # so it did")
	assert.Zero(t, gm.show(6).VoidedBy)
	assert.Zero(t, gm.show(6).Dispute)
	assert.Empty(t, gm.query(`SELECT seq FROM unanswered_disputes`))

	anna.do("dispute 6 # on second thoughts")
	gm.do("void 6 # as you wish", "overturn 11 # no")
	assert.Equal(t, rules.Seq(10), gm.show(6).Dispute, "a dispute that the void had settled opens again")
	assert.Equal(t, [][]string{{"10"}}, gm.query(`SELECT seq FROM unanswered_disputes`))
}

func reportOf(e client.Entry) (rows []string) {
	for _, row := range e.Report.Rows {
		rows = append(rows, strings.TrimSpace(fmt.Sprint(row.Sheet, " ", row.FigureTexts(), " ", row.Aftermath)))
	}
	return rows
}

func TestABattlesReportIsATable(t *testing.T) {
	gm, anna := seated(t)
	gm.do("battle Jazz Rod initiative=2,1", "Jazz: attack Rod melee dice=30", "Rod: hurt 12", "condition Rod Rust", "end", "rename Rod Prime")
	end := anna.show(10)
	assert.Equal(t, []client.Column{{Key: "dealt", Label: "Damage dealt"}, {Key: "taken", Label: "Damage taken"}}, end.Report.Columns)
	assert.Equal(t, []string{"Jazz [12 —] []", "Prime [— 12] [{Conditions Rust [Rust]}]"}, reportOf(end))
	assert.Empty(t, end.LooseNotes())
	assert.Equal(t, []string{"Round 1"}, end.FactTexts())

	posted, err := anna.Post(t.Context(), post.Battle{}, post.Options{Origin: "https://dice.example"}, Everyone)
	require.NoError(t, err)
	assert.Contains(t, posted.Text, "[code]Sheet  Damage dealt  Damage taken\nJazz             12             —\nPrime             —            12[/code]")
	assert.Contains(t, posted.Text, "[b]Prime[/b] · Conditions: Rust")

	last := gm.do("clear Prime Rust", "add spark Ghost secret", "battle Jazz Ghost initiative=2,1", "Jazz: attack Ghost melee dice=35", "Ghost: hurt 17",
		"Ghost: attack Jazz melee dice=30", "Jazz: hurt 5", "end")
	assert.Equal(t, []string{"Jazz [17 5] []", "Ghost [5 17] []"}, reportOf(last))
	assert.Equal(t, []string{"Jazz [5] []"}, reportOf(anna.show(last.Seq)))
}
