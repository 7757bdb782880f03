package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

var (
	ambiguous = text.Say("this can be read in more than one way, so nothing was recorded; it could mean: {1}",
		"это можно понять по-разному, поэтому ничего не записано; возможно, имелось в виду: {1}")
	unsure = text.Say("it is not certain what this means, so nothing was recorded; it could mean: {1}",
		"смысл строки неясен, поэтому ничего не записано; возможно, имелось в виду: {1}")
	notUnderstood = text.Say(`"{1}" is not understood here, so nothing was recorded; a line is one action, and any story goes after a #`,
		"не удалось понять «{1}», поэтому ничего не записано; в строке пишется одно действие, а описание — после знака #")
	noSubject = text.Say("the line does not say which sheet it is about; start it with a name",
		"из строки неясно, о какой анкете речь; начните её с имени")
)

// mostSuggestions is how many whole lines a refusal offers. They must fit on a phone.
const mostSuggestions = 4

func (h *hearer) ambiguity(actions []candidate, questions []Question) error {
	lines := h.lines(actions)
	for _, q := range questions {
		lines = append(lines, q.Written)
	}
	lines, message := few(lines), ambiguous
	if len(lines) == 1 {
		message = unsure
	}
	return fault.WithSuggestions(fault.Invalid(message, strings.Join(lines, "; ")), lines)
}

func few(lines []string) []string { return lines[:min(len(lines), mostSuggestions)] }

// lines writes candidates as whole lines, which ask for odds if the sentence did.
func (h *hearer) lines(candidates []candidate) (all []string) {
	for _, c := range candidates {
		written := withNote(c.written, h.note)
		if h.hoping {
			cue, _, _ := strings.Cut(cues[Odds].In(h.Lang), ",")
			written = cue + " " + written
		}
		if !slices.Contains(all, written) {
			all = append(all, written)
		}
	}
	return all
}

// refusal explains a sentence that has no reading. The strict grammar's refusal stays wherever it names the same cause.
func (h *hearer) refusal(strict error) error {
	if refused := h.best(false); refused != nil {
		cause := refused[0].refusal
		if strict != nil && h.isStrict() {
			cause = strict
		}
		return fault.WithSuggestions(cause, few(h.completions(refused)))
	}
	if lines := h.withSomebody(); lines != nil {
		return fault.WithSuggestions(keeping(strict, noSubject.With(), func(string) bool { return h.isStrict() }), few(lines))
	}
	lines := h.nearMisses()
	if !h.verbFound {
		return fault.WithSuggestions(h.noAction(strict), few(lines))
	}
	cause := h.words[h.unknownWord()].text
	names := func(said string) bool { return strings.Contains(said, cause) || h.isStrict() }
	return fault.WithSuggestions(keeping(strict, notUnderstood.With(cause), names), few(lines))
}

// keeping returns the strict grammar's refusal if it serves, and otherwise a message with that refusal's code.
func keeping(strict error, message text.Message, serves func(said string) bool) error {
	if strict == nil {
		return &fault.Error{Code: fault.CodeInvalid, Message: message}
	}
	if serves(strict.Error()) {
		return strict
	}
	return &fault.Error{Code: fault.From(strict).Code, Message: message}
}

// isStrict reports that the line keeps to the strict grammar as far as it goes, so that its refusal is the apt one.
func (h *hearer) isStrict() bool {
	l, err := line.Parse(h.typed)
	if err != nil {
		return strings.ContainsAny(h.typed, `="«“„`)
	}
	isBare := func(s span) bool { return !h.words[s.end-1].key }
	switch {
	case !slices.ContainsFunc(h.Registry.Actions(), func(a *rules.Action) bool { return a.Words.SpeltAs(l.Verb)(a.Name) }):
		return false
	case slices.ContainsFunc(h.sheets, func(m sheetMention) bool { return m.form != same }), slices.ContainsFunc(h.say(prepositions, asWritten), isBare):
		return false
	default:
		return l.Actor != "" || !slices.ContainsFunc(h.candidates, func(c candidate) bool { return c.implied })
	}
}

// unknownWord is the first word that is nothing at all, or else the one that no reading got past.
func (h *hearer) unknownWord() int {
	for at, w := range h.words {
		if at >= h.stuck && h.known&(1<<at) == 0 && w.class == letters {
			return at
		}
	}
	return min(h.stuck, len(h.words)-1)
}

// noAction blames the first word that is no sheet's name.
func (h *hearer) noAction(strict error) error {
	cause := h.words[h.unknownWord()].text
	return keeping(strict, notUnderstood.With(cause), func(said string) bool {
		return strings.Contains(said, cause) || !slices.ContainsFunc(h.sheets, func(m sheetMention) bool { return m.at == 0 && m.end < len(h.words) })
	})
}
