package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

func battleWithARuling(t *testing.T) *table {
	tb := newTable(t)
	tb.do(
		"add spark «Чёрный Лёд» agility=8 money=10", // 2
		"add spark Foe", // 3
		"battle",        // 4
		"Foe: attack Чёрный Лёд melee dice=30 # в упор", // 5
		"Чёрный Лёд: injure left-leg damaged",           // 6
		"Чёрный Лёд: attack Foe melee charged dice=10",  // 7
		"end",                                // 8
		"Foe: hurt 5 # 100% \"sure\" OR not", // 9
		"dispute 5 # too far",                // 10
		"void 9 # a slip",                    // 11
		`insert before=5 "adjust Чёрный Лёд money+=5" # loot`, // 12
		"post 5 https://forum.example/t/7#p5",                 // 13
	)
	return tb
}

func TestAnOrdinaryAttackIsWrittenWithoutFromNone(t *testing.T) {
	tb := newTable(t)
	tb.do("add age Naomi", "add age Thug", "Naomi: attack Thug dice=4,4,6", "Naomi: attack Thug dice=4,4,5", "Naomi: stunt lightning-attack")
	tb.do("Naomi: attack Thug from=none dice=1,2,3")
	page, err := tb.Log(t.Context(), LogQuery{Action: "attack"})
	require.NoError(t, err)
	var lines []string
	for _, e := range page.Entries {
		lines = append(lines, e.Line)
	}
	assert.Equal(t, []string{"Naomi: attack Thug", "Naomi: attack Thug", "Naomi: attack Thug from=none"}, lines)
}

func TestTheLogIsFilteredOrderedAndPaged(t *testing.T) {
	tb := battleWithARuling(t)
	for name, c := range map[string]struct {
		query LogQuery
		want  []rules.Seq
	}{
		"the latest":        {LogQuery{Limit: 3}, []rules.Seq{11, 12, 13}},
		"an earlier page":   {LogQuery{Limit: 3, Before: 11}, []rules.Seq{8, 9, 10}},
		"play order":        {LogQuery{Limit: 3, Before: 6, PlayOrder: true}, []rules.Seq{4, 12, 5}},
		"a sheet's attacks": {LogQuery{Sheet: "черный лед", Action: "атака"}, []rules.Seq{5, 7}},
		"a ruling's action": {LogQuery{Action: "void"}, []rules.Seq{11}},
		"a battle":          {LogQuery{Battle: 6, Before: 10}, []rules.Seq{4, 5, 6, 7, 8}},
		"a status":          {LogQuery{Status: "отменена"}, []rules.Seq{9}},
		"disputed":          {LogQuery{Status: "disputed"}, []rules.Seq{5}},
		"rulings":           {LogQuery{Rulings: true}, []rules.Seq{10, 11, 12}},
		"a note":            {LogQuery{Text: "УПО", Before: 10}, []rules.Seq{5}},
		"precedent":         {LogQuery{Text: "hurt", Rulings: true}, []rules.Seq{11}},
		"е for ё":           {LogQuery{Text: "черный травма"}, []rules.Seq{6}},
		"query syntax":      {LogQuery{Text: `"sure" OR 100%`, Before: 10}, []rules.Seq{9}},
		"only punctuation":  {LogQuery{Text: `"*`}, nil},
	} {
		page, err := tb.Log(t.Context(), c.query)
		require.NoError(t, err, name)
		var got []rules.Seq
		for _, e := range page.Entries {
			got = append(got, e.Seq)
		}
		assert.Equal(t, c.want, got, name)
	}
	page, err := tb.Log(t.Context(), LogQuery{Limit: 3})
	require.NoError(t, err)
	assert.EqualValues(t, 11, page.Earlier)
	assert.Equal(t, "https://forum.example/t/7#p5", tb.show(5).Post)
}

func TestABadLogQuerySaysWhy(t *testing.T) {
	tb := battleWithARuling(t)
	for want, q := range map[string]LogQuery{
		"did you mean Foe":    {Sheet: "Fo"},
		"did you mean attack": {Action: "atack"},
		"no scene":            {Scene: "Mine"},
		"choose from":         {Status: "gone"},
		"1 to 500":            {Limit: 501},
		"not part of":         {Battle: 2},
		"no entry 99":         {Before: 99},
	} {
		_, err := tb.Log(t.Context(), q)
		assert.ErrorContains(t, err, want)
	}
}

func TestWhyGivesTheTermsAndTheEntries(t *testing.T) {
	tb := battleWithARuling(t)
	tb.viewer = access.Owner(text.Russian)
	why, err := tb.Why(t.Context(), "черный лед", "Ловкость")
	require.NoError(t, err)
	var terms, steps [][2]int64
	for _, term := range why.Figure.Terms {
		terms = append(terms, [2]int64{int64(term.Entry), term.Value})
	}
	for _, step := range why.Steps {
		steps = append(steps, [2]int64{int64(step.Seq), step.To})
	}
	assert.EqualValues(t, 4, why.Figure.Value)
	assert.ElementsMatch(t, [][2]int64{{0, 8}, {6, -3}, {0, -1}}, terms)
	assert.Equal(t, [][2]int64{{2, 8}, {6, 5}, {7, 4}}, steps)

	_, err = tb.Why(t.Context(), "Foe", "agilty")
	requireCode(t, fault.CodeUnknown, err)
	assert.ErrorContains(t, err, "did you mean agility")
}

func TestTheViewsForPeople(t *testing.T) {
	tb := battleWithARuling(t)
	for query, want := range map[string][][]string{
		`SELECT health, conditions FROM character_condition WHERE sheet = 'Чёрный Лёд'`: {{"100", "left-leg.damaged"}},
		`SELECT energy, maximum FROM energy ORDER BY sheet`:                             {{"100", "100"}, {"70", "100"}},
		`SELECT exhaustion, agility, dead FROM spark_exhaustion WHERE exhaustion`:       {{"1", "4", "0"}},
		`SELECT entry, change, balance FROM ledger`:                                     {{"12", "5", "15"}},
		`SELECT entry, sheet, dice, faces, source, total FROM roll_history LIMIT 1`:     {{"5", "Foe", "1d40", "[30]", "entered", "30"}},
		`SELECT ruling, target, reason, entries_revised FROM ruling_history`:            {{"void", "9", "a slip", "1"}, {"insert", "", "loot", "0"}},
	} {
		assert.Equal(t, want, tb.query(query), query)
	}
}

func TestAFailedDodgeOffersWhatIsLeftOfTheAttack(t *testing.T) {
	tb := newTable(t)
	dodge := tb.do("add spark Jazz", "add spark Rod", "Jazz: attack Rod melee dice=30", "Rod: dodge dice=6")
	require.NotEmpty(t, dodge.Offers)
	assert.Equal(t, "Rod: hurt from=4", dodge.Offers[0].Line)
}
