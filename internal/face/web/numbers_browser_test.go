package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLedgerAndTheWorkshopShowWhatHappened(t *testing.T) {
	s := newSite(t, "Solaris", "add pilot Ivan trade=13 money=2000", "add pilot Olga", "add trader Depot trade=12", "item Depot Laser 4 price=1000",
		"Ivan: haggle Depot Laser dice=3,3,2,4,4,4", "Ivan: buy Depot Laser", "Ivan: buy Depot Laser")
	gm := s.browser(owner, phone)
	gm.open(s.base + "/ledger")
	gm.await(`[data-deal="7"]`, "discount −10%", "−900")
	s.play("amend 5 price=1100 # a newer list")
	gm.await(`[data-deal="7"]`, "Changed by ruling #9; it was -900", "−990")
	gm.await(`.voided[data-deal="8"]`, "Lapsed by ruling #9; it was -1000")

	s.play("add trader Fence money=5 secret", "reward Fence 7301")
	gm.await("#ledger", "7301")
	gm.fits("ledger-ruled")
	download := func(button string) string {
		return until[string](gm, `window[`+quoted(button)+`] ?? (fetch(`+finder("a[download]", []string{button})+`.href).then(async r =>
			window[`+quoted(button)+`] = r.headers.get("Content-Disposition") + await r.text()), false)`)
	}
	assert.Regexp(t, `(?s)with secrets.*lapsed by ruling #9.*7301`, download("with secrets"))
	assert.Contains(t, download("players see"), "secrets left out")
	assert.NotContains(t, download("players see"), "reward")

	s.play("battle Olga", "end")
	gm.open(s.base + "/workshop?sheet=Depot")
	gm.await(`[data-deal="7"]`, "+990")
	gm.open(s.base + "/workshop?sheet=Ivan")
	assert.NotContains(t, gm.await("#workshop", "Ivan"), "Battle report")
	gm.open(s.base + "/workshop?sheet=Olga")
	gm.await("#workshop", "Battle report")
}

func TestAnInsertedEntryIsChartedAndHistoryOpensOnThePresent(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 30")
	b := s.browser(owner, phone)
	b.open(s.base + "/past")
	b.await("[data-key=health]", "70/100")
	s.play(`insert before=3 "Jazz: hurt 5" # forgotten`)
	b.await("[data-key=health]", "65/100")
	b.tap(".chip", "As the table saw it")
	b.tap(".chip", "As corrected")
	until[bool](b, `location.search === "?at=5&view="`)
	b.reload()
	b.await("main", "Now, after entry #4", "65/100")

	until[bool](b, `(document.querySelector("[type=range]").focus(), true)`)
	b.press(arrowLeft)
	b.await("#then", "A ruling put entry 4 before entry 3", "95/100")

	b.open(s.base + "/s/Jazz")
	b.await(".chart[data-key=health]", "100 → 65", "#4")
}

func TestASheetsFairnessPageIsHeadedByItsOwnVerdict(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "add spark Rod", "add spark Idle",
		"Rod: roll 30d6 dice="+strings.Repeat("6,5,", 14)+"6,6", "Jazz: roll 30d6 dice="+strings.Repeat("1,2,3,4,5,6,", 4)+"1,2,3,4,5,6")
	b := s.browser(owner, phone)
	for sheet, want := range map[string]string{
		"Jazz": "Jazz · No sign of unfair dice in the 1 series", "Rod": "1 does not look fair", "Idle": "They have rolled no dice",
	} {
		b.open(s.base + "/s/" + sheet)
		b.tap("a", "Are its dice fair?")
		b.await("#summary", want)
	}
}

func TestASearchSaysWhyItFailsAndFindsByNumber(t *testing.T) {
	s := skirmish(t)
	roll := digits(s.play("Prime: check stealth secret # an ambush").Seq)
	anna := s.browser("Anna", phone)
	anna.open(s.base + "/log?q=" + strings.Repeat("a", 200))
	anna.await("#timeline", "No entries match")
	anna.tap("[name=q]")
	anna.press("a")
	assert.NotContains(t, anna.await("#timeline", "A search is at most 200 characters"), "No entries match")

	anna.fill("[name=q]", "#"+roll)
	assert.NotContains(t, anna.await("main", "rolls in secret"), "at most 200")
	anna.fill("[name=q]", "ambush")
	anna.await("#timeline", "No entries match")
	s.play("reveal " + roll)
	anna.await("#timeline", "Prime rolls for Stealth")
}
