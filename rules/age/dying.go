package age

import (
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// deadlyConstitution is the Constitution at which the dying die.
const deadlyConstitution = -3

// ebbing is the memo that runs out at each turn of the dying. A hook would not
// do, since the turn of one who is taken out goes by without any.
const ebbing rules.Word = "ebbing"

var (
	ebbs = words.Phrase("ebbs", "{1} is dying: Constitution falls to {2}.", "{1} при смерти: Телосложение падает до {2}.")
	dies = words.Phrase("dies", "{1} dies.", "{1} умирает.")
)

func timeDying(d *rules.Decision, s *rules.Sheet) {
	c := deciding(d).character(s)
	if m, ok := s.Marks.Latest(dying); ok && !c.has(dead) && !s.Marks.Has(ebbing) {
		until := c.untilNextTurn()
		until.With = m.ID
		d.Mark(s, rules.Mark{Kind: ebbing, Class: rules.Memo, Until: until})
	}
}

func retimeDying(d *rules.Decision, s *rules.Sheet) {
	d.Unmark(s, s.Marks.Of(ebbing)...)
	timeDying(d, s)
}

func bleed(d *rules.Decision, s *rules.Sheet, m rules.Mark) {
	if m.Kind != ebbing {
		return
	}
	d.Add(s, constitution, -1)
	d.Note(ebbs, s, s.Numbers[constitution])
	if s.Numbers[constitution] <= deadlyConstitution {
		deciding(d).character(s).become(d, dead)
		d.Note(dies, s)
	}
	timeDying(d, s)
}

var (
	firstAid = purpose{name: words.Word("first-aid", "First aid", "Первая помощь"), follow: func(d *rules.Decision, t trial) {
		for _, patient := range t.by.charactersOf(t.other) {
			if t.succeeded() && patient.Marks.Has(dying) {
				d.Unmark(patient.Sheet, patient.Marks.Of(dying)...)
				patient.become(d, unconscious)
				if !patient.has(wounded) {
					patient.become(d, wounded)
				}
			}
		}
		t.earn(d, points{})
	}}

	notDying = words.Phrase("not-dying", "first aid is for the dying, and {1} is not", "первая помощь нужна умирающим, а {1} не при смерти")
)

var firstAidAction = rules.Action{
	Name: firstAid.name, Rolls: true,
	Group: rules.Harm,
	Help: text.T("Test Intelligence (Medicine) to leave the dying unconscious and wounded instead.",
		"Проверка Интеллекта (Медицина): умирающий остаётся без сознания и ранен, но жив."),
	Example: text.T("Naomi: first-aid Amos", "Наоми: первая-помощь Амос"),
	Speech: rules.Verbs("heal, treat, patch up, bandage, stabilise, stabilize",
		"лечить, перевязывать, перевязать, стабилизировать, стабилизирует").
		Before(target, "to, on, for", "для").
		Aside("give, gave, administer, apply", "оказывать, оказать, окажу").
		And(againstNumber...),
	Params: rules.Params{param.Required(sheetOperand(target, characters, "who is dying", "кто при смерти")), tnParam},
	Decide: func(d *rules.Decision) error {
		c, patient := actor(d), d.Sheet(target)
		if err := c.act(d, c.canReach(patient), must(patient.Marks.Has(dying), notDying, patient), c.try(d, firstAid.name)); err != nil {
			return err
		}
		t := c.attempt(skillOf(intelligence, medicine)).plus(d.Mod()).roll(d, testWord)
		trial{throw: t, tn: givenTN(d, c.st.Setting(firstAidTN).Number()), other: patient.ID}.conclude(d, firstAid)
		return nil
	},
}
