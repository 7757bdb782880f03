package rules

import (
	"slices"
	"strconv"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// TagID names a forum roll by its tag's look and a number among the tags that look
// the same, as in "9f2c41d07ab3.2". It is the same whether the roll was imported
// first or played first, and whatever rulings do to either entry.
type TagID string

// ForumRoll is a tag of an imported thread, with what the page said of its post.
type ForumRoll struct {
	dice.Tag
	ID TagID `json:"id"`
	// Line is where the tag stood in the file.
	Line int `json:"line"`
	// Thread is the GM's name for the thread, and Post the forum's number for the post.
	Thread string `json:"thread,omitempty"`
	Post   string `json:"post,omitempty"`
	Author string `json:"author,omitempty"`
	// Time is in RFC 3339, or else as the page wrote it.
	Time string `json:"time,omitempty"`
	Link string `json:"link,omitempty"`
}

// Roll returns the roll as the entry that imported it holds it, at an index from 0.
func (f ForumRoll) Roll(index int) Roll {
	return Roll{
		Name: ForumImport.Dot(Word(strconv.Itoa(index + 1))), Label: f.Reason, Count: len(f.Faces), Sides: f.Sides,
		Modifiers: Modifiers{}.Plus(ModParam.Name, f.Modifier), Faces: f.Faces, Sources: slices.Repeat([]Source{Forum}, len(f.Faces)),
	}
}

// Tagged ties a given face to the forum roll that it comes from.
type Tagged struct {
	ID TagID `json:"id"`
	// Modifier is what the player added by hand, unless the tag is Bare.
	Modifier int64 `json:"modifier,omitempty"`
	Bare     bool  `json:"bare,omitempty"`
}

// Claim says that a forum roll is the dice of an entry.
type Claim struct {
	Tag   TagID `json:"tag"`
	Entry Seq   `json:"entry"`
}

// claimer returns the entry whose dice a forum roll is, or 0.
func (st *State) claimer(tag TagID) Seq {
	claim, _ := find(st.Claims, func(c Claim) bool { return c.Tag == tag })
	return claim.Entry
}

var (
	// ForumImport is the action that records a thread's rolls, and the name of each.
	ForumImport = words.Word("forum", "Forum", "Форум")
	// MultiplierSetting is what the tags of a campaign's forum multiply each face by.
	MultiplierSetting = Param{
		Name: words.Word("forum-multiplier", "Forum multiplier", "Множитель форума"), Type: Number,
		Min: 1, Max: dice.MaxMultiplier, Default: NumberValue(dice.UsualMultiplier),
		Help: text.T("what the forum's dice tags multiply each face by", "на что умножена каждая грань в форумных тегах кубиков"),
	}
	// SchemeSetting is how the script of a campaign's forum turns a tag's values into faces.
	SchemeSetting = Param{
		Name: words.Word("forum-scheme", "Forum scheme", "Схема форума"), Type: Choice, Default: WordValue(Word(dice.Plain)),
		Choices: []Word{
			words.Word(Word(dice.Plain), "Plain", "Простая"),
			words.Word(Word(dice.Scrambled), "Scrambled", "Перемешанная"),
			words.Word(Word(dice.ScrambledNoTime), "Scrambled no time", "Перемешанная без времени"),
		},
		Help: text.T("whether the forum mixes a post's number and time into a tag with no modifier, such as [dice=52272-1:40]",
			"подмешивает ли форум номер и время поста в тег без модификатора, такой как [dice=52272-1:40]"),
	}

	claimed = words.Phrase("claimed",
		"that forum roll is already the dice of entry {1}; for another that looks the same, import the thread again or add post= with its link",
		"этот форумный бросок уже использован в записи {1}; если это другой такой же, импортируйте тему заново или добавьте «пост=» со ссылкой").
		InForms("that forum roll is already the dice of entry {1}; for another that looks the same, import the thread again",
			"этот форумный бросок уже использован в записи {1}; если это другой такой же, импортируйте тему заново")
	otherSides = words.Phrase("tag-sides", "the tag rolled a d{1}, but this needs a d{2}", "в теге брошен к{1}, а здесь нужен к{2}")
	tooFewDice = words.Phrase("tag-count",
		"the forum roll gives {1} of the {2} dice that this needs; add a tag for the rest", "форумный бросок даёт кубиков: {1}, а здесь нужно {2}; добавьте тег для остальных")
	otherModifier = words.Phrase("tag-modifier",
		"the tag adds {1:+}, but the rules give {2:+}, and that is what counts", "в теге прибавлено {1:+}, а по правилам выходит {2:+}; считается по правилам")
)

// Recite records a thread's rolls, whose faces the intent itself holds.
func (d *Decision) Recite(rolls []ForumRoll) {
	for n, f := range rolls {
		r := f.Roll(n)
		for i, face := range f.Faces {
			d.bound = append(d.bound, Die{Address: r.Address(i), Face: face, Source: Forum})
		}
		d.outcome.Rolls = append(d.outcome.Rolls, r)
	}
}

// checkClaims runs before the action, since no refusal may follow a drawn die.
func (d *Decision) checkClaims() error {
	if d.step != nil { // its entry has checked them, and an earlier step may have claimed some since
		return nil
	}
	tags := slices.Clone(d.dice.LooseTags)
	for i, die := range d.dice.Given {
		if die.Tag.ID != "" && !slices.ContainsFunc(d.dice.Given[i+1:], func(later Die) bool { return later.Address == die.Address }) {
			tags = append(tags, LooseTag{Tagged: die.Tag})
		}
	}
	for _, tag := range tags {
		if by := d.draft.claimer(tag.ID); by != 0 {
			return fault.Refused(claimed, by)
		}
	}
	return nil
}

// checkTagsSuffice refuses a roll that a forum's dice would fill only in part: the player rolled something else.
func (d *Decision) checkTagsSuffice(r Roll) {
	left := d.dice.LooseTags[min(len(d.bound), len(d.dice.LooseTags)):]
	if d.badDice == nil && len(left) > 0 && len(left) < r.Count && left[0].Sides == r.Sides {
		d.badDice = fault.Invalid(tooFewDice, len(left), r.Count)
	}
}

// claim takes the forum rolls among a roll's dice, and points out a modifier that the player got wrong.
func (d *Decision) claim(r Roll, tags []Tagged) {
	var typed, due int64
	compare := false
	for _, tag := range tags {
		if d.draft.claimer(tag.ID) == 0 {
			d.Emit(Effect{Op: OpClaim, ID: ID{Entry: d.seq}, Value: TextValue(string(tag.ID))})
			typed, compare = typed+tag.Modifier, compare || !tag.Bare
		}
	}
	if !r.Under && !r.Pool { // there the modifiers make a target, and nothing is added to the dice
		due = r.Modifiers.Sum()
	}
	switch {
	case !compare || typed == due:
	case r.Secret:
		d.SecretNote(otherModifier, typed, due)
	default:
		d.Note(otherModifier, typed, due)
	}
}
