package web

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// within is what one part of the page reads as. A part that is not there reads as nothing.
func (r reply) within(id string) string { return r.part("id", id).text() }

// choices are what a field's chips or list read as.
func (r reply) choices(key string) (labels []string) {
	for _, n := range elements(r.part("id", "field-"+key).root, "*") {
		if n.Data == "option" || strings.HasPrefix(attr(n, "class"), "chip ") || attr(n, "class") == "chip" {
			labels = append(labels, reply{root: n}.text())
		}
	}
	return labels
}

// confirm changes a form, previews it and records what that showed.
func (g *guest) confirm(page reply, pairs ...string) {
	g.submit(g.submit(page, append(pairs, "do", "preview")...))
}

func TestOnlyTheLivingInTheSceneAreTargetsUnlessTheGMForces(t *testing.T) {
	s := skirmish(t)
	s.play("add spark Hound", "scene Mine Hound", "condition Prime dead")
	anna, gm := s.guest("Anna"), s.guest(owner)
	attack := anna.get(s.base + "/do?actor=Jazz&action=attack")
	assert.Equal(t, []string{"Starscream"}, attack.choices("target"))
	assert.Equal(t, "Starscream", attack.form().Get("a.target"))
	assert.Empty(t, attack.within("field-justice"), "it needs less than half health")
	assert.Empty(t, attack.within("field-force"))

	forced := gm.submit(gm.get(s.base+"/do?actor=Jazz&action=attack"), "a.force", "yes", "do", "preview")
	assert.Equal(t, []string{"Prime", "Starscream", "Hound Mine"}, forced.choices("target"))
	gm.confirm(forced, "a.target", "Hound")
	assert.Equal(t, "Jazz: attack Hound shooting force", s.last().Line)
}

func TestAListOfTargetsTellsNothingOfASecretSheet(t *testing.T) {
	s := skirmish(t)
	s.play("add spark Shockwave secret", "add spark Skywarp secret health=0", "set zero-health=dead", "add spark Soundwave secret", "scene Mine Soundwave")
	const attack = "/do?actor=Jazz&action=attack"
	assert.Equal(t, []string{"Prime", "Starscream", "Shockwave", "Skywarp"}, s.guest("Anna").get(s.base+attack).choices("target"))
	assert.Equal(t, []string{"Prime", "Starscream", "Shockwave"}, s.guest(owner).get(s.base+attack).choices("target"))
}

func TestTheDeadHaveNoButtonsButTheGMCanStillForceThem(t *testing.T) {
	s := skirmish(t)
	s.play("condition Jazz dead")
	anna, gm := s.guest("Anna"), s.guest(owner)
	for _, path := range []string{"", "/s/Jazz", "/actions?actor=Jazz"} {
		for _, action := range []string{"attack", "check", "feint", "done"} {
			assert.NotContains(t, anna.get(s.base+path).buttons(), action, path)
		}
	}
	hindered := anna.get(s.base + "/actions?actor=Jazz")
	assert.Contains(t, hindered.within("hindered"), "Attack Jazz is dead")
	assert.NotContains(t, hindered.body, "action=attack")

	assert.Contains(t, gm.get(s.base+"/actions?actor=Jazz").body, "action=check")
	check := gm.get(s.base + "/do?actor=Jazz&action=check")
	assert.Contains(t, check.within("form-preview"), "Jazz is dead")
	assert.Contains(t, check.within("main-fields"), "Allow against the rules")
	gm.submit(check, "a.skill", "stealth", "a.force", "yes")
	assert.Equal(t, "Jazz: check stealth force", s.last().Line)
}

func TestAPlayerIsNotOfferedTheMishapThatOnlyAGMCanAim(t *testing.T) {
	s := skirmish(t)
	fumble := "/e/" + digits(s.play("Jazz: attack Prime shooting dice=1").Seq)
	assert.Contains(t, s.guest(owner).get(s.base+fumble).text(), "Ally shot")
	theirs := s.guest("Anna").get(s.base + fumble).text()
	assert.Contains(t, theirs, "Misfire")
	assert.NotContains(t, theirs, "Ally shot")
}

func TestSlotsAreTheFramesOwnWithTheirSystems(t *testing.T) {
	s := newSite(t, "Hangar", "add frame Wasp grid=5 cpu=2 engines=2 psi=2 capacity=6", `item Wasp Rifle size="2 Grid"`, "Wasp: install Rifle", "damage Wasp 1 thermal")
	gm := s.guest(owner)
	slots := []string{"1 · Rifle", "2 · Rifle", "3 · empty", "4 · empty", "5 · empty"}
	place := gm.get(s.base + "/do?actor=Wasp&action=place")
	assert.Equal(t, slots, place.choices("slots"))
	gm.confirm(place, "a.slots", "1")
	assert.Equal(t, slots, gm.get(s.base+"/do?action=amend&entry="+digits(s.last().Seq)).choices("slots"), "as they were then")
	assert.Equal(t, []string{"1 · Rifle 1/2"}, gm.get(s.base+"/do?actor=Wasp&action=mend&a.part=grid").choices("slots"))

	s.play("adjust Wasp heat=6", "battle")
	assert.Regexp(t, `Turn heat tier 2 Turn · Shutdown: Full heat tier 0`, gm.get(s.base+"/s/Wasp").text())
}

func TestAStuntAndATestShowWhatMattersFirst(t *testing.T) {
	s := newSite(t, "Ceres", "add age Naomi focuses=pistols,poker", "add age Thug", "Naomi: attack Thug dice=4,4,4")
	gm := s.guest(owner)
	stunt := gm.get(withQuery(s.base+"/do", "line", "Naomi: stunt duck-and-weave"))
	assert.Contains(t, stunt.within("main-fields"), "1–3 SP (you have 4): +1 Defence a point until your next turn")
	assert.Equal(t, []string{"1", "2", "3"}, stunt.choices("sp"))
	assert.Empty(t, stunt.within("field-system"), "that is for other stunts")
	gm.confirm(stunt, "a.sp", "3")
	assert.EqualValues(t, 13, s.value("Naomi", "defense"))

	test := gm.get(s.base + "/do?actor=Naomi&action=test")
	assert.Contains(t, test.within("main-fields"), "Target number")
	assert.Subset(t, test.choices("focus"), []string{"Pistols", "poker"})
}

func TestNamesAreChosenFromListsOrTyped(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz specialities=swords", "add spark Prime", "item Jazz Gun skill=shooting", "condition Prime Rust agility=-1")
	gm := s.guest(owner)
	condition := gm.get(s.base + "/do?actor=Jazz&action=condition&lang=ru")
	assert.Subset(t, condition.choices("name"), []string{"Rust", "Оглушение", "Левая нога: Повреждение"})
	gm.submit(condition, "a.name", "левая-нога.повреждение")
	assert.EqualValues(t, 2, s.value("Jazz", "agility"))

	typed := gm.get(s.base+"/do?actor=Jazz&action=condition&lang=en").form("do", "record", "a.strength", "2")
	typed["a.name"] = []string{"stunned", "Rage"}
	gm.post(s.base+"/do", typed)
	assert.Equal(t, "condition Jazz Rage strength=2", s.last().Line)
	assert.Equal(t, []string{"Left leg: Damaged", "Rage"}, gm.get(s.base+"/do?actor=Jazz&action=clear").choices("name"))

	attack := gm.get(s.base + "/do?actor=Jazz&action=attack")
	assert.Contains(t, attack.choices("speciality"), "swords")
	assert.Contains(t, attack.choices("weapon"), "Unarmed")
	gm.confirm(attack, "a.weapon", "flag=unarmed")
	assert.Equal(t, "Jazz: attack Prime melee unarmed", s.last().Line)

	assert.Empty(t, gm.get(s.base+"/do?action=roll").within("field-scene"), "there is only one")
	s.play("scene Mine Prime")
	assert.Equal(t, []string{"Main", "Mine"}, gm.get(s.base+"/do?action=roll").choices("scene"))
	assert.Equal(t, []string{"Main", "Mine"}, gm.get(s.base+"/do?action=scene").choices("name"))
}

func TestAFormWordsItsRefusalsInItsOwnTerms(t *testing.T) {
	s := skirmish(t)
	s.play("item Jazz Gun skill=shooting", "item Jazz Rifle skill=shooting bonus=1", "Jazz: check stealth")
	gm := s.guest(owner)
	for _, c := range []struct{ form, key, value, want string }{
		{"actor=Jazz&action=dodge", "a.mod", "", "Jazz has no hit to answer; if the attack was not recorded, choose “No entry” under “Follows from”"},
		{"actor=Jazz&action=dodge&lang=ru", "a.mod", "", "Jazz: нет попадания, на которое можно ответить; если атака не записана, выберите «Без записи» в поле «Следует из записи»"},
		{"actor=Jazz&action=hurt&lang=ru", "a.amount", "много", "В поле «Сколько» нужно целое число от 0 до 1000"},
		{"actor=Jazz&action=hurt&lang=en", "a.amount", "", "Fill in “Amount”"},
		{"actor=Jazz&action=attack&a.target=Prime&a.skill=shooting", "a.weapon", "", "Jazz has several weapons (Gun, Rifle); choose one"},
		{"actor=Jazz&action=item", "a.name", "Gun", "Jazz already has “Gun” (1); enter the new quantity, or what else should change"},
		{"action=scene&a.name=Mine", "a.link", "forum", "“Link” takes an address that starts with https:// or http://"},
		{"action=dispute&entry=" + digits(s.last().Seq), "note", "", "Say why, in your own words"},
	} {
		assert.Equal(t, c.want, gm.submit(gm.get(s.base+"/do?"+c.form), c.key, c.value).within("form-preview"), c.form)
	}
	gm.submit(gm.get(s.base+"/do?actor=Jazz&action=dodge"), "a.from", "none")
	assert.Equal(t, "dodge", string(s.last().Action))
}

func TestWhatWasTypedOutlastsAChangeOfKindOrLanguage(t *testing.T) {
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	page := gm.post(s.base+"/do", gm.get(s.base+"/do?action=add").form("a.name", "Jazz", "a.strength", "3", "a.agility", "8", "note", "new", "other-kind", "age"))
	assert.Empty(t, page.within("field-agility"))
	assert.Equal(t, "3", page.form().Get("a.strength"))
	assert.Contains(t, page.within("form-preview"), "Jazz")
	page = gm.post(s.base+"/do?lang=ru", page.form("other-kind", "spark"))
	assert.Contains(t, page.text(), "Новая анкета")
	require.EqualValues(t, 1, s.last().Seq)

	gm.submit(page)
	assert.Equal(t, "add spark Jazz strength=3 agility=8", s.last().Line)
	assert.Equal(t, "new", s.last().Note)
}

const pastedFrame = "[b]Armor:[/b] 2\r\nHeat Capacity: 6\r\n\r\nGrid: 2\r\n1: [Laser Rifle]\r\n2: [Laser Rifle]\r\nCPU: 1\r\nEngines: 3\r\nPsi: 1"

func TestANewSheetNeedsOnlyWhatIsPasted(t *testing.T) {
	profile, err := os.ReadFile("testdata/profile.txt")
	require.NoError(t, err)
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	paste := func(kind, pasted string, more ...string) reply {
		return gm.submit(gm.get(s.base+"/do?action=add&kind="+kind), append(more, "a.notation", pasted, "do", "preview")...)
	}

	previewed := paste("age", string(profile))
	assert.Contains(t, previewed.within("main-fields"), "(мечи)", "what was dropped is told")
	gm.submit(previewed)
	assert.Equal(t, "add spark Вихрь strength=7 durability=4 agility=9 melee=9", s.last().Line)

	for _, name := range []string{"Frame", "Frame-2"} {
		previewed = paste("spark", pastedFrame)
		assert.Equal(t, strings.ReplaceAll(pastedFrame, "\r", ""), previewed.form().Get("a.notation"))
		assert.NotContains(t, previewed.body, " required")
		gm.submit(previewed)
		assert.EqualValues(t, 3, s.value(name, "engines"))
	}
	gm.submit(paste("frame", "Name: Wasp\n"+pastedFrame, "a.engines", "4"))
	assert.EqualValues(t, 4, s.value("Wasp", "engines"), "a field that is typed wins")
	assert.Contains(t, gm.get(s.base+"/s/Wasp").text(), "Laser Rifle")

	gm.submit(paste("age", "Strength 2\nPerception 1", "a.name", "Amos"))
	assert.Equal(t, "add age Amos perception=1 strength=2", s.last().Line, "both games know these, so the choice stands")

	part := paste("spark", "Grid: 2\n1: [Gun]\nEngines: 3\nPsi: 1\nHeat Capacity: 6", "a.name", "Hornet")
	assert.Contains(t, part.within("main-fields"), "CPU")
	assert.NotContains(t, part.within("main-fields"), "Dissipation")
	gm.confirm(part, "a.cpu", "2")
	assert.EqualValues(t, 2, s.value("Hornet", "cpu"))

	s.play("item Amos Wrench class=melee", "item Wasp Crate")
	for name, item := range map[string]string{"Amos": "Wrench", "Wasp": "Crate"} {
		post := elements(gm.get(s.base+"/share?what=sheet&sheet="+name).root, "textarea")[0].FirstChild.Data
		twin := paste("spark", post, "a.name", name+" again")
		assert.Contains(t, twin.within("remarks-notation"), item)
		gm.submit(twin)
	}
	assert.EqualValues(t, 2, s.value("Amos again", "strength"))
	assert.Contains(t, gm.get(s.base+"/s/Wasp again").text(), "Laser Rifle")

	head := s.last().Seq
	for pasted, want := range map[string]string{
		"once upon a time":                    "No field of a sheet was found",
		"Name: Hound\nStrength: 700":          "Line 2 of the pasted text: “Strength” takes a whole number from 1 to 100",
		"kind,name\nspark,Hound\nspark,Blurr": "Import",
		string(profile):                       "is taken",
	} {
		refused := gm.submit(paste("spark", pasted))
		assert.Contains(t, refused.within("form-preview"), want)
		assert.NotEqual(t, http.StatusOK, refused.status)
	}
	assert.Equal(t, head, s.last().Seq)
}

func TestCorrectOpensARelativeChangeAsItStands(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "item Jazz Cell 5")
	gm := s.guest(owner)
	for _, c := range []struct{ line, key, was, now, want string }{
		{"adjust Jazz health-=10", "a.health+", "-10", "-25", "health-=25"},
		{"item Jazz Cell qty+=2", "a.qty+", "2", "1", "qty+=1"},
	} {
		seq := digits(s.play(c.line).Seq)
		correct := gm.get(s.base + "/do?action=amend&entry=" + seq)
		assert.Equal(t, c.was, correct.form().Get(c.key))
		assert.Contains(t, correct.within("main-fields"), ": change by")
		gm.submit(gm.submit(correct, c.key, c.now, "note", "a slip"))
		assert.Equal(t, "amend "+seq+" "+c.want, s.last().Line)
	}
	assert.EqualValues(t, 75, s.value("Jazz", "health"))

	gm.submit(gm.submit(gm.get(s.base+"/do?action=amend&entry=4"), "a.health", "40", "note", "it was set"))
	assert.EqualValues(t, 40, s.value("Jazz", "health"))
}

func TestAnInsertedEntryIsRuledOnThroughItsForms(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 5", "Jazz: hurt 7")
	inserted := digits(s.play(`insert before=4 "Jazz: check stealth mod=2" # forgotten`).Seq)
	gm := s.guest(owner)
	open := func(action string) reply { return gm.get(s.base + "/do?entry=" + inserted + "&action=" + action) }
	assert.Equal(t, "2", open("amend").form().Get("a.mod"))
	assert.Contains(t, open("reorder").choices("before"), "#3 · Jazz takes 5 damage")
	for _, ruling := range [][]string{{"amend", "a.mod", "-1"}, {"reroll"}, {"reorder", "a.before", "3"}, {"void"}} {
		gm.confirm(open(ruling[0]), append(ruling[1:], "note", "because")...)
		assert.True(t, strings.HasPrefix(s.last().Line, ruling[0]+" "+inserted), s.last().Line)
	}
}
