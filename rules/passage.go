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
