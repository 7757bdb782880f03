package rules

import (
	"slices"

	"letopis/internal/base/fault"
)

// MaxPassage is the length of a description, a GM's note or a narration, in characters.
const MaxPassage = 4000

// The actions that write passages. The grammar must know them before it knows the games, since
// a passage may have line breaks and be longer than any line.
var (
	Describe = words.Word("describe", "Describe", "Описать", "описание")
	Narrate  = words.Word("narrate", "Narrate", "Рассказать", "рассказ")
)

// Passages are the arguments that hold one. They are [Prose] of up to [MaxPassage] characters.
var Passages = []Word{
	words.Word(PublicText, "Text", "Текст"),
	words.Word(GMNote, "GM", "Мастер", "мастеру"), // as the role of that id is labelled
}

// IsPassage reports whether the parameter is one of the [Passages].
func (p *Param) IsPassage() bool {
	return p.Type == Prose && !p.Many && (p.Name == PublicText || p.Name == GMNote)
}

// Passage returns the public prose that an intent of the action writes, if any.
func (a *Action) Passage(in Intent) string {
	if p, _ := a.Params.Find(PublicText); p.IsPassage() {
		return in.Args[PublicText].Text()
	}
	return ""
}

func (about Description) with(part Word, written string) Description {
	if part == GMNote {
		about.Note = written
	} else {
		about.Text = written
	}
	return about
}

func (d *draft) describe(e Effect) {
	s := d.sheet(e.Sheet)
	switch {
	case s == nil:
		if scene := d.scene(e.Scene); scene != nil && e.Sheet.IsZero() {
			scene.About = scene.About.with(e.Key, e.Value.Text())
		}
	case e.ID.IsZero():
		s.About = s.About.with(e.Key, e.Value.Text())
	default:
		s.changeItem(e.ID, func(item *Item) { item.About = item.About.with(e.Key, e.Value.Text()) })
	}
}

// maxWritten bounds what every snapshot of a campaign has to hold, in bytes.
const maxWritten = 2_000_000

var shelfFull = words.Phrase("description-limit",
	"a campaign has room for {1} bytes of descriptions, and as many of the GM's notes; shorten or clear some first",
	"в кампании помещается {1} байт описаний и столько же заметок мастера; сначала сократите или сотрите лишние")

// checkShelf counts what a player may read apart from the GM's notes, whose length is secret too.
func (d *Decision) checkShelf() error {
	if !slices.ContainsFunc(d.outcome.Effects, mayAddWriting) {
		return nil
	}
	texts, notes := d.draft.bytesWritten()
	hadTexts, hadNotes := d.draft.base.bytesWritten()
	if (texts > maxWritten && texts > hadTexts) || (notes > maxWritten && notes > hadNotes) {
		return fault.Refused(shelfFull, maxWritten)
	}
	return nil
}

func mayAddWriting(e Effect) bool {
	return e.Op == OpDescribe || (e.Item != nil && e.Item.About != Description{}) || (e.New != nil && (e.New.About != Description{} || e.New.Items != nil))
}

func (st *State) bytesWritten() (texts, notes int) {
	add := func(about Description) { texts, notes = texts+len(about.Text), notes+len(about.Note) }
	for _, scene := range st.Scenes {
		add(scene.About)
	}
	for _, s := range st.Sheets {
		add(s.About)
		for i := range s.Items {
			add(s.Items[i].About)
		}
	}
	return texts, notes
}
