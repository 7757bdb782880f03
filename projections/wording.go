package projections

import (
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/rules"
)

// Wording lets a search find entries by words that are shown with them and not stored. Its zero fields pick all.
type Wording struct {
	Words  string     `json:"-"`
	Action rules.Word `json:"action"`
	// Kinds are those of the actor.
	Kinds []rules.Word `json:"kinds,omitempty"`
	// Arg must be given, and as Is if that is set.
	Arg    rules.Word `json:"arg,omitempty"`
	Is     rules.Word `json:"is,omitempty"`
	Result rules.Word `json:"result,omitempty"`
}

// worded takes a list of wordings twice. The first test spares most entries the second.
const worded = `coalesce(e.action, e.verb) IN (SELECT value ->> 'action' FROM json_each(?)) AND EXISTS (
	SELECT 1 FROM json_each(?) w WHERE w.value ->> 'action' = coalesce(e.action, e.verb)
	AND (w.value ->> 'kinds' IS NULL OR e.intent ->> 'kind' IN (SELECT value FROM json_each(w.value, '$.kinds')))
	AND (w.value ->> 'arg' IS NULL OR iif(w.value ->> 'is' IS NULL, e.intent -> 'args' ->> (w.value ->> 'arg') != 0,
		CAST(e.intent -> 'args' ->> (w.value ->> 'arg') AS TEXT) = w.value ->> 'is'))
	AND (w.value ->> 'result' IS NULL OR e.status = 'standing' AND e.outcome ->> 'result' = w.value ->> 'result'))`

// shortestShown keeps a search for "a" or "в" from finding every sentence.
const shortestShown = 3

// shows reports whether a text has a word with the beginning.
func shows(shown, beginning string) bool {
	return utf8.RuneCountInString(beginning) >= shortestShown && strings.Contains(searchable(shown), " "+beginning)
}

// wordingsWith is never nil, which JSON would not write as a list.
func wordingsWith(all []Wording, beginning string) []Wording {
	return slices.DeleteFunc(append([]Wording{}, all...), func(w Wording) bool { return !shows(w.Words, beginning) })
}
