package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// actionsOn lists the buttons of a page that are named after actions, each with its entry.
func (r reply) actionsOn() (buttons []string) {
	for _, a := range elements(r.root, "a") {
		if _, entry, found := strings.Cut(attr(a, "href"), "entry="); found && attr(a, "class") == "button" && attr(a, "data-action") != "" {
			buttons = append(buttons, attr(a, "data-action")+" "+entry)
		}
	}
	return buttons
}

func TestAnInsertedEntryIsRuledOnLikeAnyOther(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 1")
	inserted := s.play(fmt.Sprintf(`insert before=%d "Jazz: check stealth" # forgotten`, s.last().Seq)).Seq
	gm := s.guest(owner)
	buttons := gm.get(fmt.Sprint(s.base, "/e/", inserted)).actionsOn()
	for _, action := range []string{"amend", "reroll", "void", "reorder", "overturn"} {
		assert.Contains(t, buttons, fmt.Sprint(action, " ", inserted))
	}
	assert.Contains(t, gm.get(fmt.Sprint(s.base, "/do?action=amend&a.mod=2&entry=", inserted)).text(), fmt.Sprintf("The GM corrects entry %d (Jazz rolls for Stealth)", inserted))

	s.play(fmt.Sprint("dispute ", inserted, " # no"))
	assert.Equal(t, []string{fmt.Sprint("amend ", inserted), fmt.Sprint("void ", inserted), fmt.Sprint("overturn ", inserted)}, gm.get(s.base+"/desk").actionsOn())
}

func TestADisputedVoidEntryOffersTheOverturnOfItsVoid(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 1")
	hurt := s.last().Seq
	overturn := fmt.Sprint("overturn ", s.play(fmt.Sprint("void ", hurt, " # no")).Seq)
	s.play(fmt.Sprint("dispute ", hurt, " # yes"))
	gm := s.guest(owner)
	assert.Equal(t, []string{overturn}, gm.get(s.base+"/desk").actionsOn())
	assert.Contains(t, gm.get(fmt.Sprint(s.base, "/e/", hurt)).actionsOn(), overturn)
	assert.NotContains(t, s.guest("Anna").get(fmt.Sprint(s.base, "/e/", hurt)).actionsOn(), overturn)
}

func TestTheChronicleTurnsItsPagesInPlayOrder(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 1")
	first := s.last().Seq
	for range logPage {
		s.play("Jazz: rest")
	}
	s.play(fmt.Sprintf(`insert before=%d "Jazz: hurt 7" # forgotten`, first))
	const inserted = "takes 7 damage"
	gm := s.guest(owner)
	assert.Contains(t, gm.get(s.base+"/log").text(), inserted)

	latest := gm.get(s.base + "/log?order=play")
	assert.NotContains(t, latest.text(), inserted)
	var earlier string
	for _, a := range elements(latest.root, "a") {
		if strings.Contains(attr(a, "href"), "/log?before=") {
			earlier = gm.get(attr(a, "href")).text()
		}
	}
	require.Contains(t, earlier, fmt.Sprint("inserted before #", first))
	assert.Less(t, strings.Index(earlier, "takes 1 damage"), strings.Index(earlier, inserted), "the newest is first")
}

func TestTheStoryOnAPhone(t *testing.T) {
	s := fullSite(t, inRussian)
	s.play(`insert before=11 "Прайм: hurt 3" # забыли`, "reorder 12 before=11 # раньше", "damage Атлас 5 segment=ra")
	b := s.browser(owner, phone)
	b.open(s.base + "/members?lang=ru")
	b.fill("#owner input[name='a.name']", "Борис")
	b.tap("#owner button")
	b.await(".preview", "Владельца сервера теперь зовут Борис", "представиться Борис")
	b.tap(commit)
	b.await("#done .as-typed", "представиться Борис")
	b.await("#owner h2", "Борис")
	b.fits("story-members")

	b.open(s.base + "/log?order=play&before=16")
	b.await(".entry[data-seq='12'] .placed", "переставлена перед #11")
	const line = `document.querySelector(".entry[data-seq='10'] .as-typed")`
	assert.Equal(t, "folded", until[string](b, line+`.checkVisibility() ? "shown" : "folded"`))
	b.tap(".entry[data-seq='10'] summary")
	assert.Contains(t, until[string](b, line+".checkVisibility() && "+line+".textContent"), "Старскрим: атака Джаз")
	b.fits("story-log")

	end := s.play("battle Иван Оса", "damage Атлас 9 segment=ra by=Оса", "damage Оса 6 thermal slots=auto by=Атлас", "end scene=Ангар")
	b.open(fmt.Sprint(s.base, "/e/", end.Seq))
	b.await(".battle-report table", "Нанесено урона", "Атлас", "Нужен ремонт")
	b.fits("story-battle")

	end = s.play("battle Иван Оса", "damage Атлас 9 segment=ra by=Оса", "Оса: spend engines 1 heat=2 force", "damage Оса 9 kinetic slots=auto by=Атлас",
		"break Оса Излучатель destroyed", "end scene=Ангар")
	require.Greater(t, len(end.Report.Columns), 4)
	b.resize(phone)
	b.open(s.base + "/log")
	const table = `document.querySelector(".battle-report")`
	assert.Greater(t, until[int64](b, table+".scrollWidth"), until[int64](b, table+".clientWidth"), "a wide report scrolls")
	assert.LessOrEqual(t, until[int64](b, table+".getBoundingClientRect().right | 0"), int64(phone))
}
