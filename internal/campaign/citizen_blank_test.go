package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/view/card"
	"letopis/internal/view/forms"
	"letopis/internal/view/post"
	"letopis/rules"
)

func TestABlankSheetShowsItsCounters(t *testing.T) {
	gm := newTable(t)
	gm.do("add blank Thorin", "track Thorin HP 20 max=24", `track Thorin "Sleight of Hand" -1 min=-5`, "track Thorin Doom 7 secret")
	made := gm.do("item Thorin Gloves sleight-of-hand=3")
	assert.Contains(t, gm.plainPost(post.Signature{Sheet: "Thorin"}), "· HP 20/24 · Sleight of Hand 2")
	assert.Equal(t, card.Face{Name: "Thorin", Kind: "Чистый лист", Figures: []card.Figure{{Label: "HP", Value: 20, Max: 24}, {Label: "Sleight of Hand", Value: 2, Min: -5}}},
		gm.cardSays(gm.cardToken("Thorin"), text.Russian))
	assert.Equal(t, "Sleight of Hand +3", gm.sheetAsShown("Thorin").Items[0].Effect)
	assert.Equal(t, "Sleight of Hand", gm.formOf(forms.FormQuery{Actor: "Thorin", Action: "condition"})["sleight-of-hand"].Label)

	why, err := gm.Why(t.Context(), "Thorin", "sleight of hand")
	require.NoError(t, err)
	assert.Equal(t, []string{"On the sheet -1", "Gloves +3"}, termsOfWhy(why))
	gm.do(on("amend", made) + " sleight-of-hand=1 # cheap ones")
	assert.EqualValues(t, 0, gm.value("Thorin", "sleight-of-hand"))
}

func TestABlankSheetLoadsItsCounters(t *testing.T) {
	gm := newTable(t)
	loaded := gm.load("Kind,Name,HP,Ловкость,Money\nblank,Thorin,20/24,-1,5\nblank,Gimli,9,,\n")
	assert.Empty(t, loaded.Notes)
	gm.load("Name: Balin\nKind: blank\nHP: 7/12\nWits: 3\nHe keeps the books.\n")
	gm.do("item Thorin Boots ловкость=2")
	assert.Contains(t, gm.plainPost(post.Signature{Sheet: "Thorin"}), "· HP 20/24 · Ловкость 1")
	assert.Contains(t, gm.plainPost(post.Signature{Sheet: "Balin"}), "· HP 7/12 · Wits 3")
	assert.Equal(t, "He keeps the books.", gm.sheetAsShown("Balin").Description)
	gm.postsLoadBack(newTable(t), "Thorin")
}

func TestABossIsPostedAndLoadedWithItsHealth(t *testing.T) {
	gm, to := newTable(t), newTable(t)
	gm.do("add spark Unicron max-health=400 health=250", "add spark Jazz")
	assert.Contains(t, gm.plainPost(post.Signature{Sheet: "Unicron"}), "Health 250/400")
	gm.postsLoadBack(to, "Unicron")
	assert.Equal(t, []string{"100"}, gm.formOf(forms.FormQuery{Actor: "Jazz", Action: "adjust"})["max-health"].Value)

	to.load(gm.plainPost(post.Sheet{Name: "Jazz"}))
	to.load("Имя: Би\nСила: 6\nЗдоровье: 80/100\n")
	to.load("Имя: Триптикон\nСила: 9\nЗдоровье: 300/350\n")
	for name, stored := range map[string]bool{"Jazz": false, "Би": false, "Триптикон": true} {
		_, has := to.state().SheetNamed(name).Numbers[rules.Word("max-health")]
		assert.Equal(t, stored, has, name)
	}
	assert.EqualValues(t, 300, to.value("Триптикон", "health"))
}
