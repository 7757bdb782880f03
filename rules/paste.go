package rules

import "letopis/internal/base/text"

// MaxNotation is the length of a pasted sheet, in characters.
const MaxNotation = 16_000

// NotationParam is on the action that makes a sheet. Its value is one line, with
// a | for each line break that it was pasted with.
var NotationParam = Param{
	Name: words.Word("notation", "Notation", "Нотация"), Type: Prose,
	Help: text.T("the sheet as its rulebook writes it, pasted from a post; without quotes it takes the rest of the line",
		"анкета в нотации правил, скопированная из поста; без кавычек занимает весь остаток строки"),
}

// Pasted is a sheet as read from its notation.
type Pasted struct {
	// Fields are within their declared ranges. Those that the line gives itself replace them.
	Fields Values
	// Complete adds what no field holds, after [Kind.Created].
	Complete func(d *Decision, s *Sheet) error
	// Unread are the pieces of text, in order, that are no part of the notation.
	Unread []string
}
