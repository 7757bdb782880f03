package answers

import (
	"fmt"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/game/speech"
	"letopis/internal/view"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

var (
	noSheets       = text.Say("There are no sheets yet.", "Анкет пока нет.")
	withConditions = text.Say("Conditions: {1}", "Состояния: {1}")
	withItems      = text.Say("Items: {1}", "Предметы: {1}")
	owing          = text.Say("Owes: {1}", "Ожидается: {1}")
	madeOf         = text.Say("Made of: {1}", "Складывается из: {1}")
	earlierToo     = text.Say("Earlier entries changed it too.", "Были и более ранние изменения.")
	atFirst        = text.Say("{1} at first", "сначала {1}")
)

func (pr Presenter) sheet(id rules.ID) client.Sheet {
	return sheets.Of(pr.Presenter).SheetIn(pr.Now, pr.Now.Sheet(id))
}

// status tells some sheets in full, or with none the whole table in a line each.
func (pr Presenter) status(ids []rules.ID) (lines, next []string) {
	if ids == nil {
		all := slices.DeleteFunc(slices.Clone(pr.Now.Sheets), func(s *rules.Sheet) bool { return s.Archived })
		if len(all) == 0 {
			return []string{pr.Say(noSheets)}, nil
		}
		return short(pr, all, func(s *rules.Sheet) string { return pr.inBrief(pr.sheet(s.ID)) }), nil
	}
	for _, id := range ids[:min(len(ids), mostLines)] {
		s := pr.sheet(id)
		lines = append(lines, pr.inFull(s)...)
		for _, open := range s.Open {
			next = append(next, whole(open.Offers)...)
		}
	}
	return lines, few(next)
}

func (pr Presenter) inBrief(s client.Sheet) string {
	parts := []string{s.Name, pr.figures(s, func(f client.Figure) bool { return f.Status })}
	for _, c := range s.Conditions {
		parts = append(parts, c.Label)
	}
	return text.Join(" · ", parts...)
}

func (pr Presenter) inFull(s client.Sheet) []string {
	shown := func(f client.Figure) bool {
		return f.Status || (f.Group == rules.Belongings && (f.Value != 0 || f.Max != 0))
	}
	lines := []string{text.Join(" · ", s.Name, pr.figures(s, shown))}
	var conditions, items, owed []string
	for _, c := range s.Conditions {
		conditions = append(conditions, noted(c.Label, c.Effect, c.Until, entry(c.Entry)))
	}
	for _, item := range s.Items {
		price := ""
		if i := slices.IndexFunc(item.Traits, func(t client.Trait) bool { return t.Key == "price" }); i >= 0 && s.Kind == "trader" {
			price = item.Traits[i].Label + ": " + item.Traits[i].Value
		}
		items = append(items, noted(item.Name+strings.TrimSuffix(fmt.Sprintf(" ×%d", item.Qty), " ×1"), price))
	}
	for _, open := range s.Open {
		if open.Owes != "" {
			owed = append(owed, noted(open.Owes, open.Other, entry(open.Entry)))
		}
	}
	return slices.Concat(lines, pr.listed(withConditions, conditions), pr.listed(withItems, items), pr.listed(owing, owed), s.Notes)
}

// figures lists some of a sheet's numbers, or says that they are secret.
func (pr Presenter) figures(s client.Sheet, shown func(client.Figure) bool) string {
	if s.Secret && len(s.Figures) == 0 {
		return pr.Say(view.KeptSecret)
	}
	return strings.Join(view.Figures("", slices.DeleteFunc(slices.Clone(s.Figures), func(f client.Figure) bool { return !shown(f) })), " · ")
}

func entry(seq rules.Seq) string {
	if seq == 0 {
		return ""
	}
	return fmt.Sprintf("#%d", seq)
}

func (pr Presenter) values(q speech.Question) []string {
	return short(pr, q.Sheets, func(id rules.ID) string {
		s := pr.sheet(id)
		if q.Item != "" && !pr.Now.Sheet(id).Blank {
			item, _ := text.Named(s.Items, q.Item, func(item client.Item) string { return item.Name })
			var about []string
			for _, trait := range item.Traits {
				about = append(about, trait.Label+": "+trait.Value)
			}
			return noted(fmt.Sprintf("%s · %s ×%d", s.Name, q.Item, item.Qty), append(about, item.Effect, item.Until)...)
		}
		return s.Name + " · " + pr.figures(s, func(f client.Figure) bool { return slices.Contains(q.Keys, f.Key) })
	})
}

// mostSteps is how many of a number's latest changes an answer lists.
const mostSteps = 8

func (pr Presenter) why(q speech.Question) ([]string, error) {
	if pr.Now.Sheet(q.Sheets[0]).Blank {
		return pr.values(q), nil
	}
	why, err := sheets.Of(pr.Presenter).Why(q.Sheets[0].String(), string(q.Keys[0]), client.Past{})
	if err != nil {
		return nil, err
	}
	lines := pr.values(q)
	var terms []string
	for _, t := range why.Figure.Terms {
		terms = append(terms, noted(t.Figure()+" "+t.Label, entry(t.Entry)))
	}
	if terms != nil {
		lines = append(lines, pr.Say(madeOf, terms))
	}
	if why.More || len(why.Steps) > mostSteps {
		lines = append(lines, pr.Say(earlierToo))
	}
	for _, step := range why.Steps[max(0, len(why.Steps)-mostSteps):] {
		change := fmt.Sprintf("%d → %d (%+d)", step.From, step.To, step.To-step.From)
		if step.From == step.To {
			change = pr.Say(atFirst, step.To)
		}
		lines = append(lines, text.Join(" · ", entry(step.Seq), change, step.Headline))
	}
	return lines, nil
}
