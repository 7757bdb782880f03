package speech

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

var (
	unsure        = text.Say(`it is not certain that this means "{1}", so nothing was recorded`, "нет уверенности, что это значит «{1}», поэтому ничего не записано")
	eitherOr      = text.Say(`this could mean "{1}" or "{2}", so nothing was recorded`, "это может значить и «{1}», и «{2}», поэтому ничего не записано")
	manyWays      = text.Say("this can be read in {1} ways, so nothing was recorded", "у этой строки несколько прочтений ({1}), поэтому ничего не записано")
	notUnderstood = text.Say(`"{1}" is not understood here, so nothing was recorded; a line is one action, and any story goes after a #`,
		"не удалось понять «{1}», поэтому ничего не записано; в строке пишется одно действие, а описание — после знака #")
	misspelt   = text.Say(`"{1}" is not understood, so nothing was recorded; did you mean "{2}"?`, "не удалось понять «{1}», поэтому ничего не записано; может быть, «{2}»?")
	noSuchVerb = text.Say(`{1} ({2}) has no action that "{3}" could name`, "{1} ({2}): у такой анкеты нет действия «{3}»")
	noQuestion = text.Say("the question is not understood; help lists what can be asked", "вопрос не понят; о чём можно спросить, покажет «помощь»")
	noAction   = text.Say("the line names no action; help lists them", "в строке нет действия; их список покажет «помощь»")
	noSubject  = text.Say("the line does not say which sheet it is about; start it with a name",
		"из строки неясно, о какой анкете речь; начните её с имени")
)

// mostSuggestions is how many whole lines a refusal offers. They must fit on a phone.
const mostSuggestions = 4

func (h *hearer) ambiguity(actions []candidate, questions []Question) error {
	lines := h.lines(actions)
	for _, q := range questions {
		lines = append(lines, q.Written)
	}
	switch len(lines) {
	case 1:
		return fault.WithSuggestions(fault.Invalid(unsure, lines[0]), lines)
	case 2:
		return fault.WithSuggestions(fault.Invalid(eitherOr, lines[0], lines[1]), lines)
	default:
		return fault.WithSuggestions(fault.Invalid(manyWays, len(lines)), few(lines))
	}
}

func few(lines []string) []string { return lines[:min(len(lines), mostSuggestions)] }

// lines writes candidates as whole lines, which ask for odds if the sentence did.
func (h *hearer) lines(candidates []candidate) (all []string) {
	for _, c := range candidates {
		written := withNote(c.written, h.note)
		if h.hoping {
			written = cueOf(Odds, h.Lang) + " " + written
		}
		if !slices.Contains(all, written) {
			all = append(all, written)
		}
	}
	return all
}

// refusal explains a sentence that has no reading. The strict grammar's refusal stays wherever it names the same cause.
func (h *hearer) refusal(strict error) error {
	strict = h.pastShortNames(strict)
	if refused := h.best(false); refused != nil && !refused[0].doubtful {
		cause := refused[0].refusal
		if strict != nil && h.isStrict() {
			cause = strict
		}
		return fault.WithSuggestions(cause, few(h.completions(refused)))
	}
	if lines := h.withSomebody(); lines != nil {
		return fault.WithSuggestions(keeping(strict, noSubject.With(), h.isStrict()), few(lines))
	}
	if lines := h.mended(); lines != nil {
		typo := h.words[h.unknownWord()].text
		l, _ := line.Parse(h.typed) // with a colon, the strict grammar knows what the word should have been
		serves := h.isStrict() || (l.Actor != "" && strict != nil && strings.Contains(strict.Error(), typo))
		return fault.WithSuggestions(keeping(strict, misspelt.With(typo, lines[0]), serves), few(lines))
	}
	lines := few(h.withTailAsNote())
	if long, found := h.longName(); found {
		if lines = long.before(lines); long.strict && strict != nil {
			return fault.WithSuggestions(strict, lines)
		}
	}
	if err := h.notForKind(); err != nil && lines == nil && !h.isStrict() {
		return err
	}
	return fault.WithSuggestions(h.cause(strict), lines)
}

// pastShortNames finds the strict grammar's next objection, if its first is to a name that a sentence may cut short.
func (h *hearer) pastShortNames(strict error) error {
	whole := h.typed
	for at, w := range slices.Backward(h.words) {
		named := slices.DeleteFunc(slices.Clone(h.sheets), func(m sheetMention) bool { return at < m.at || at >= m.end })
		if len(named) == 1 && named[0].partial && named[0].nominative() && named[0].slips == 0 {
			whole = whole[:w.from] + line.Quote(named[0].sheet.Name, h.Lang) + whole[w.to:]
		}
	}
	if whole == h.typed || !fault.Is(strict, fault.CodeUnknown) {
		return strict
	}
	return cmp.Or(h.readStrictly(whole).err, strict)
}

func (h *hearer) cause(strict error) error {
	word := h.words[h.unknownWord()]
	switch {
	case h.isStrict():
		return keeping(strict, notUnderstood.With(word.text), true)
	case (asker{hearer: h}).surelyAsks() && !h.hoping && h.stuck == 0:
		return keeping(strict, noQuestion.With(), false)
	case h.verbFound:
		return keeping(strict, notUnderstood.With(word.text), false)
	case h.known&(1<<h.unknownWord()) != 0 || word.class != letters:
		return keeping(strict, noAction.With(), false)
	default: // with no verb at all, the strict grammar blames the first word, which is right unless that is a name
		return keeping(strict, notUnderstood.With(word.text), len(h.sheets) == 0 || (strict != nil && strings.Contains(strict.Error(), word.text)))
	}
}

// keeping returns the strict grammar's refusal if it serves, and otherwise a message with that refusal's code.
func keeping(strict error, message text.Message, serves bool) error {
	switch {
	case strict == nil:
		return &fault.Error{Code: fault.CodeInvalid, Message: message}
	case serves:
		return strict
	default:
		return &fault.Error{Code: fault.From(strict).Code, Message: message}
	}
}

// notForKind refuses a subject that no verb of the sentence suits, as in "Atlas shoots".
func (h *hearer) notForKind() error {
	i := slices.IndexFunc(h.sheets, func(m sheetMention) bool { return m.at == 0 && m.nominative() && !m.doubtful && !h.isSelf(m.span) })
	verbs := slices.DeleteFunc(h.verbs(), func(v verb) bool { return v.unspoken })
	if i < 0 || len(verbs) == 0 {
		return nil
	}
	s := h.sheets[i].sheet
	if slices.ContainsFunc(verbs, func(v verb) bool { return v.action.Kinds == nil || h.can(s, v.action) }) {
		return nil
	}
	first := slices.MinFunc(verbs, func(a, b verb) int { return a.at - b.at })
	return fault.Refused(noSuchVerb, s, h.Registry.Kind(s.Kind).Words.Labelled(s.Kind), h.words[first.at].text)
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
		// A player may have left their own sheet out, unless the action has none, or the line names one and has keys.
		lacksNobody := func(a *rules.Action) bool {
			return (a.Subject == rules.Table || (a.Subject == rules.Named && h.sheets != nil && strings.Contains(h.typed, "="))) && a.Words.SpeltAs(l.Verb)(a.Name)
		}
		return l.Actor != "" || h.Own == nil || slices.ContainsFunc(h.Registry.Actions(), lacksNobody)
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
