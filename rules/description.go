package rules

import (
	"slices"

	"letopis/internal/base/fault"
)

// Description is what has been written about a sheet, an item or a scene.
type Description struct {
	// Text is for everyone who sees the thing.
	Text string `json:"text,omitempty"`
	// Note is for the GM alone. No public body holds one.
	Note string `json:"note,omitempty"`
}

// The parts of a description, as the Key of an [OpDescribe].
const (
	PublicText Word = "text"
	GMNote     Word = "gm"
)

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
