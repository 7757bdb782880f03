package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADisabledFramesTurnIsCalledAShutdown(t *testing.T) {
	s := newSite(t, "Hangar", "add frame Wasp grid=1 cpu=2 engines=2 psi=2 capacity=6", "battle")
	gm, turn := s.guest(owner), s.base+"/do?actor=Wasp&action=turn"
	assert.Equal(t, []string{"No shutdown", "Full", "Partial"}, gm.get(turn).choices("shutdown"))
	assert.NotContains(t, gm.get(s.base).text(), "Full shutdown")

	s.play("damage Wasp 2 thermal")
	assert.Contains(t, gm.get(s.base).within("mine"), "Wasp · 2 damage to place in slots #4 Place · Grid · Slots: 1")
	assert.Contains(t, s.guest("Anna").get(s.base+"?lang=ru").within("waiting"), "Распределить по слотам 2 ед. урона: Wasp")
	s.play("Wasp: place")
	table := gm.get(s.base)
	assert.Contains(t, table.within("mine"), "Turn · Full shutdown the frame is disabled; heat tier 0")
	assert.Contains(t, table.part("data-sheet", "Wasp").text(), "Turn · Full shutdown")
	form := gm.get(turn)
	assert.Contains(t, form.text(), "Wasp: Turn · Full shutdown")
	assert.Empty(t, form.choices("shutdown"))
	gm.submit(form)
	assert.EqualValues(t, "full-shutdown", s.last().Result)
}

func TestPlacesInPlayAreSentencesThatAnEntryCanGoBefore(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Prime", "Prime: hurt 1", "add spark Jazz", "Prime: hurt 2",
		"Jazz: attack Prime shooting dice=30", "Jazz: hurt 3", "Jazz: hurt 4", "Prime: hurt 5 from=6", "Jazz: hurt 6")
	gm := s.guest(owner)
	told := func(seqs ...string) (labels []string) {
		for _, seq := range seqs {
			labels = append(labels, "#"+seq+" · "+map[string]string{
				"5": "Prime takes 2 damage", "8": "Jazz takes 4 damage", "9": "Prime takes 5 damage",
			}[seq])
		}
		return labels
	}
	assert.Equal(t, told("9", "8", "5"), gm.get(s.base+"/do?action=reorder&entry=6").choices("before"))

	for range 40 {
		s.play("roll 1d6")
	}
	insert := gm.get(s.base + "/do?action=insert&a.before=5")
	assert.Contains(t, insert.choices("before"), told("5")[0], "however old")
	gm.confirm(insert, "a.line", "Jazz: hurt 9", "note", "posted earlier")
	assert.Contains(t, s.last().Line, "before=5")
}

func TestAnAnswerWithNoHitListsNoRollAndShowsTheFieldThatItNames(t *testing.T) {
	s := skirmish(t)
	s.play("Jazz: attack Prime shooting dice=30")
	for _, name := range []string{owner, "Anna"} {
		for _, action := range []string{"dodge", "counter"} {
			form := s.guest(name).get(s.base + "/do?actor=Jazz&action=" + action)
			assert.Contains(t, form.within("form-preview"), "under “Follows from”")
			assert.Contains(t, form.within("main-fields"), "Follows from", action)
			assert.Equal(t, []string{"The latest that fits", "No entry"}, form.choices("from"), action)
		}
	}
}

func TestStuntsShowTheirCostsBeforeOneIsChosen(t *testing.T) {
	s := newSite(t, "Ceres", "add age Naomi", "add age Amos", "add age Thug", "add vehicle Rover", "add vehicle Truck",
		"Naomi: board Rover operator")
	gm := s.guest(owner)
	assert.Equal(t, []string{"Amos", "Thug", "Truck"}, gm.get(s.base+"/do?actor=Naomi&action=attack").choices("target"), "not her own vehicle")
	assert.Contains(t, gm.get(s.base+"/do?actor=Amos&action=attack").choices("target"), "Rover")

	s.play("Amos: attack Thug dice=4,4,6")
	assert.Contains(t, gm.get(s.base).within("mine"), "Amos · 6 stunt points")
	stunt := s.base + "/do?actor=Amos&action=stunt"
	stunts := gm.get(stunt).choices("stunt")
	assert.Greater(t, len(stunts), mostChips)
	assert.Contains(t, stunts, "Knock Prone 2 SP (you have 6): the target falls prone")
	assert.Equal(t, "Ally Naomi Thug Choose one", strings.Split(gm.get(stunt+"&a.stunt=guardian-angel").within("field-target"), " To set")[0])
	assert.Contains(t, gm.get(stunt+"&a.stunt=taunt").within("field-target"), "Leave it empty for the attack's target")
}

func TestAPastedSheetIsNamedByItsFirstLine(t *testing.T) {
	s := newSite(t, "Hangar")
	gm := s.guest(owner)
	for _, c := range []struct{ kind, pasted, want string }{
		{"frame", "Bee\r\n" + pastedFrame, "Bee"},
		{"frame", "Bee\n" + pastedFrame, "Frame"},
		{"spark", "\n[b]Чёрная Оса[/b]\n" + pastedFrame, "Чёрная Оса"},
		{"frame", "My new frame\nName: Hornet\n" + pastedFrame, "Hornet"},
		{"frame", "Shield 3\n" + pastedFrame, "Frame-2"},
		{"frame", "Grid\n1: [Gun]\nCPU: 1\nEngines: 3\nPsi: 1\nHeat Capacity: 6", "Frame-3"},
		{"spark", "Hound\nStrength: 7\nAgility: 6", "Hound"},
	} {
		gm.confirm(gm.get(s.base+"/do?action=add&kind="+c.kind), "a.notation", c.pasted)
		assert.Contains(t, gm.get(s.base).part("data-sheet", c.want).text(), c.want, c.pasted)
	}
}

func TestFirstStepsEndWithAWord(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "add spark Prime")
	gm, anna := s.guest(owner), s.guest("Anna")
	s.link("Boris")
	after := func(line string) string { return s.base + "?done=" + digits(s.play(line).Seq) }
	assert.Empty(t, gm.get(after("handover Jazz Anna")).within("steps-ended"))
	last := after("handover Prime Boris")
	assert.Contains(t, gm.get(last).within("steps-ended"), "the campaign is ready to be played")
	assert.Empty(t, anna.get(last).within("steps-ended"))
	assert.Empty(t, gm.get(after("roll 1d6")).within("steps-ended"))
}

func TestLabelsReadWellAndLinesStayAsTheyWere(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "add pilot Ivan")
	gm := s.guest(owner)
	assert.Contains(t, gm.get(s.base+"/rules").text(), "Attributes of Computing Intellect and Perception")
	assert.Contains(t, gm.get(s.base+"/rules").text(), "Minimum attacks 1")
	assert.Contains(t, gm.get(s.base+"/do?actor=Ivan&action=check&a.skill=repair").within("form-preview"), "Ivan · Repair")
	assert.Equal(t, "set computing-pair=intellect.perception least-attacks=2", s.play("настроить характеристики-информатики=интеллект.восприятие least-attacks=2").Line)

	s.play("set auto-round")
	ru := gm.get(s.base + "/rules?lang=ru").text()
	assert.Contains(t, ru, "Интеллект и Восприятие")
	assert.Contains(t, ru, "Автораунд да правило изменено")
	assert.Contains(t, gm.get(s.base+"/log").text(), "=интеллект.восприятие")
	assert.Contains(t, gm.get(s.base+"/do?actor=Jazz&action=dodge").within("field-extra"), "Доп. атаки")
}
