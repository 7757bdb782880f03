package post

import (
	"fmt"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/intake/spreadsheet"
	"letopis/internal/view"
	"letopis/internal/view/sheets"
)

// Sheet is a whole sheet, now or in the past. Package spreadsheet reads its post back.
type Sheet struct {
	Name string
	Past client.Past
}

func (q Sheet) layOut(w *writer) error {
	s, err := sheets.Of(w.presenter).Sheet(q.Name, q.Past)
	if err != nil {
		return err
	}
	heading := line{w.sheetLink(s), plain("· " + text.Join(" · ", s.KindLabel, s.Player, w.secrecy(s)))}
	w.blocks = append(w.blocks, block{lines: []line{heading}, code: s.Notation})

	var stored, conditions, items []string
	for _, c := range s.Conditions {
		conditions = append(conditions, text.Join(" ", c.Label, wrapped("(", text.Join("; ", c.Effect, c.Until), ")")))
	}
	for _, item := range s.Items {
		about := text.Join(", ", append(traits(item.Traits), item.Effect, item.Until)...)
		items = append(items, text.Join(" ", fmt.Sprintf("%s ×%d", item.Name, item.Qty), wrapped("(", about, ")")))
	}
	base, err := sheets.Of(w.presenter).BaseValues(s.ID, q.Past)
	if err != nil {
		return err
	}
	for _, f := range base {
		stored = append(stored, fmt.Sprint(f.Label, " ", f.Value))
	}
	lines := append(figureLines(s.Figures),
		listed(spreadsheet.StoredLabel.In(w.lang), " · ", stored),
		listed(spreadsheet.TraitsLabel.In(w.lang), "; ", traits(s.Traits)),
		listed(spreadsheet.ConditionsLabel.In(w.lang), "; ", conditions),
		listed(spreadsheet.ItemsLabel.In(w.lang), "; ", items))
	for _, note := range s.Notes {
		lines = append(lines, line{plain(note)})
	}
	if s.Description != "" {
		lines = append(append(lines, line{strong(spreadsheet.DescriptionLabel.In(w.lang) + ":")}), proseLines(s.Description)...)
	}
	at := q.Past.At
	if at == 0 {
		at = w.presenter.Campaign().Head.Seq
	}
	w.add(append(lines, line{faint(spreadsheet.AsOfLabel.In(w.lang)), w.entryLink(at)})...)
	return nil
}

func (w *writer) secrecy(s client.Sheet) string {
	if s.Secret && len(s.Figures) == 0 {
		return w.say(view.KeptSecret)
	}
	return ""
}

func traits(all []client.Trait) (written []string) {
	for _, t := range all {
		written = append(written, t.Label+": "+t.Value)
	}
	return written
}

// figureLines gives each group a line. A grid of slots is left to the sheet's notation.
func figureLines(all []client.Figure) (lines []line) {
	all = slices.DeleteFunc(slices.Clone(all), func(f client.Figure) bool { return f.Drawn })
	for len(all) > 0 {
		group := all[0].GroupLabel
		end := slices.IndexFunc(all, func(f client.Figure) bool { return f.GroupLabel != group })
		if end < 0 {
			end = len(all)
		}
		lines, all = append(lines, listed(group, " · ", view.Figures(group, all[:end]))), all[end:]
	}
	return lines
}

// Signature is a sheet's status on one line.
type Signature struct{ Sheet string }

func (q Signature) layOut(w *writer) error {
	s, err := sheets.Of(w.presenter).Sheet(q.Sheet, client.Past{})
	if err != nil {
		return err
	}
	w.bare = true
	w.add(w.status(s))
	return nil
}

func (w *writer) status(s client.Sheet) line { return line{w.sheetLink(s), w.standing(s)} }

// standing is a status without the name.
func (w *writer) standing(s client.Sheet) span {
	shown := view.Figures("", slices.DeleteFunc(slices.Clone(s.Figures), func(f client.Figure) bool { return !f.Status }))
	var conditions []string
	for _, c := range s.Conditions {
		conditions = append(conditions, c.Label)
	}
	return plain(wrapped("· ", text.Join(" · ", append(shown, w.secrecy(s), text.Join(", ", conditions...))...), ""))
}
