package answers

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/speech"
	"letopis/rules"
)

var (
	howToType = text.Say("Write one action to a line, as you would say it. A bare +2 or -2 is a modifier, and any story goes after a #.",
		"Пишите по одному действию в строке, своими словами. Просто +2 или -2 — это модификатор, а описание пишется после знака #.")
	canDo     = text.Say("{1} can: {2}", "{1} — действия: {2}")
	tableDoes = text.Say("At the table: {1}", "За столом: {1}")
	howToAsk  = text.Say("Ask for a status, one value, why it is so, whose turn it is, what is owed, or the odds of a roll. For one action, write help and its name.",
		"Можно спросить статус, одно значение, почему оно такое, чей ход, кого ждут и каковы шансы. Справка об одном действии: «помощь» и его название.")
	questions   = []text.Text{text.T("status", "статус"), text.T("whose turn?", "чей ход?"), text.T("what is owed?", "кого ждём?")}
	forExample  = text.Say("For example: {1}", "Например: {1}")
	mustSay     = text.Say("It needs: {1}", "Нужно указать: {1}")
	maySay      = text.Say("It can take: {1}", "Можно добавить: {1}")
	alsoSaid    = text.Say("Verbs: {1}", "Глаголы: {1}")
	choicesFor  = text.Say("{1}: {2}", "{1}: {2}")
	onlyTheGM   = text.T("the GM's", "для мастера")
	mostActions = 3
)

func (pr Presenter) help(q speech.Question) (lines, next []string) {
	if q.Actions != nil {
		for _, a := range q.Actions[:min(len(q.Actions), mostActions)] {
			lines = append(lines, pr.helpWith(a)...)
		}
		return lines, nil
	}
	lines = []string{pr.Say(howToType)}
	var kinds []rules.Word
	for _, id := range q.Sheets {
		if s := pr.Now.Sheet(id); !slices.Contains(kinds, s.Kind) {
			kinds, lines = append(kinds, s.Kind), append(lines, pr.Say(canDo, s.Name, pr.actionsOf(s.Kind)))
		}
	}
	for _, question := range questions {
		next = append(next, question.In(pr.Lang))
	}
	return append(lines, pr.Say(tableDoes, pr.actionsOf("")), pr.Say(howToAsk)), next
}

// actionsOf lists what the viewer can do with a kind of sheet, its own actions first, or with no kind at the table.
func (pr Presenter) actionsOf(kind rules.Word) []string {
	var own, general []string
	for _, a := range pr.Registry.Actions() {
		switch name := a.Words.Spell(a.Name, pr.Lang); {
		case pr.Registry.Action(a.Name, kind) != a || (a.GM && !pr.IsGM()):
		case a.Kinds != nil:
			own = append(own, name)
		default:
			general = append(general, name)
		}
	}
	return append(own, general...)
}

func (pr Presenter) helpWith(a *rules.Action) []string {
	var about, needs, options, verbs []string
	for _, kind := range a.Kinds {
		about = append(about, pr.Registry.Kind(kind).Words.Label(kind, pr.Lang))
	}
	if a.GM {
		about = append(about, onlyTheGM.In(pr.Lang))
	}
	lines := []string{noted(a.Words.Label(a.Name, pr.Lang), about...) + ". " + a.Help.In(pr.Lang)}
	for _, p := range a.Params {
		forGM := p.GM || p.Name == rules.ForceParam.Name
		switch name := strings.ReplaceAll(a.Words.Spell(p.Name, pr.Lang), "-", " "); {
		case p.Hidden || (forGM && !pr.IsGM()):
		case p.Required:
			needs = append(needs, name)
		default:
			options = append(options, name)
		}
		if p.Required && p.Choices != nil {
			var choices []string
			for _, w := range text.Abridged(p.Choices) {
				choices = append(choices, a.Words.Spell(w, pr.Lang))
			}
			lines = append(lines, pr.Say(choicesFor, a.Words.Label(p.Name, pr.Lang), choices))
		}
	}
	for _, saying := range a.Speech {
		if first, _, _ := strings.Cut(saying.Words.In(pr.Lang), ","); first != "" && !slices.Contains(verbs, first) && (saying.Part == rules.Does || saying.Part == rules.DoneTo) {
			verbs = append(verbs, first)
		}
	}
	lines = slices.Concat(lines, pr.listed(mustSay, needs), pr.listed(maySay, options), pr.listed(alsoSaid, verbs))
	return append(lines, pr.Say(forExample, a.Example.In(pr.Lang)))
}
