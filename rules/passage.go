package rules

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
		same := func(i Item) bool { return i.ID == e.ID }
		if item, held := find(s.Items, same); held {
			item.About = item.About.with(e.Key, e.Value.Text())
			s.Items = put(s.Items, item, same)
		}
	}
}
