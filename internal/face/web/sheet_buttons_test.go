package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func equipped(t *testing.T) *site {
	s := skirmish(t)
	s.play("item Jazz Medkit 2 on-use.health=2d6+10", "item Jazz Plating durability=2", "item Jazz Blaster skill=shooting charges=6 reload-with=Cell",
		"item Jazz Cell 3", "item Jazz Leech per-round.energy=-1", "track Jazz Ammo 6 max=6 own", "Jazz: hurt 50",
		`Jazz: save Snipe "attack Prime shooting aim=part"`)
	return s
}

func TestAPlayerUsesItemsAndButtonsByTapping(t *testing.T) {
	s := equipped(t)
	anna := s.browser("Anna", phone)
	anna.tap(`[data-sheet=Jazz] [data-counter=ammo] button`)
	anna.await(`[data-counter=ammo] .amount`, "5/6")

	anna.tap(`[data-sheet=Jazz] [data-action=press]`)
	anna.await("#form-preview", "aim=part")
	anna.tap("button.primary[value=record]")
	anna.await("[data-sheet=Jazz]", "Blaster 5/6")

	anna.tap(`[data-sheet=Jazz] h3 a`)
	for _, step := range [][3]string{
		{"Blaster", "reload", "Charges: 6"}, {"Medkit", "consume", "On use"}, {"Plating", "stow", "Stowed: yes"},
	} {
		anna.tap(`[data-item=` + step[0] + `] [data-action=` + step[1] + `]`)
		anna.await("#form-preview", "Jazz: "+step[1]+" "+step[0])
		anna.tap("button.primary[value=record]")
		anna.await(`[data-item=`+step[0]+`]`, step[2])
	}
	assert.EqualValues(t, 5, s.value("Jazz", "durability"))
	assert.Greater(t, s.value("Jazz", "health"), int64(61))
}

func TestDroppingAHarmfulItemEndsInAProposal(t *testing.T) {
	s := equipped(t)
	page := s.guest("Anna").get(s.base + "/do?actor=Jazz&action=drop&a.item=Leech").text()
	assert.Contains(t, page, "it takes the GM to be rid of it")
	assert.Contains(t, page, "Propose")
}

func TestOnlyASheetsPlayerHasItsButtons(t *testing.T) {
	s := equipped(t)
	s.link("Boris")
	for _, path := range []string{"", "/s/Jazz"} {
		for _, n := range elements(s.guest("Boris").get(s.base+path).root, "*") {
			assert.NotContains(t, []string{"press", "consume", "drop", "forget"}, attr(n, "data-action"))
			assert.Empty(t, attr(n, "data-counter"))
		}
	}
}

func TestItemsAndProseFitAPhone(t *testing.T) {
	s := equipped(t)
	s.play("Jazz: press Snipe", "Jazz: stow Plating", "Jazz: consume Medkit", `describe Jazz "Born in Iacon.\nНе любит тишину." gm="A double agent."`,
		`describe Jazz Blaster "Old."`, `describe "Dust hangs in the air." gm="The roof will fall."`,
		`narrate "The bridge gives way.\n\n`+strings.Repeat("Грохот", 30)+`"`, `Jazz: narrate "I run."`,
		`Jazz: save `+strings.Repeat("W", 60)+` feint`)
	for _, viewer := range []struct{ name, lang string }{{"Anna", "ru"}, {owner, "en"}} {
		b := s.browser(viewer.name, phone)
		for _, page := range []screen{
			{"table", "?"}, {"sheet", "/s/Jazz?"}, {"narrate", "/do?actor=Jazz&action=narrate&"}, {"describe", "/do?actor=Jazz&action=describe&"},
			{"consume", "/do?actor=Jazz&action=consume&a.item=Medkit&"}, {"save", "/do?actor=Jazz&action=save&"}, {"item", "/do?actor=Jazz&action=item&"},
		} {
			b.open(s.base + page.path + "lang=" + viewer.lang)
			b.fits("items-" + page.name + "-" + viewer.lang)
		}
	}
}
