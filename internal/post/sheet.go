package post

import (
	"fmt"

	"letopis/internal/text"
	"letopis/internal/view"
)

var (
	conditionsLabel = text.T("Conditions", "Состояния")
	traitsLabel     = text.T("Traits", "Особенности")
	itemsLabel      = text.T("Items", "Предметы")
	keptSecret      = text.Say("only the GM sees its numbers", "числа видит только мастер")
	asOf            = text.Say("as of entry", "на момент записи")
)

// Sheet is a whole sheet, now or in the past.
type Sheet struct {
	Name string
	Past view.Past
}

func (q Sheet) layOut(w *writer) error {
	s, err := w.teller.Sheet(q.Name, q.Past)
	if err != nil {
		return err
	}
	heading := line{w.sheetLink(s), plain("· " + join(" · ", s.KindLabel, s.Player, w.secrecy(s)))}
	w.blocks = append(w.blocks, block{lines: []line{heading}, code: s.Notation})

	var conditions, items []string
	for _, c := range s.Conditions {
		conditions = append(conditions, join(" ", c.Label, wrapped("(", join("; ", c.Effect, c.Until), ")")))
	}
	for _, item := range s.Items {
		about := join(", ", append(traits(item.Traits), item.Effect, item.Until)...)
		items = append(items, join(" ", fmt.Sprintf("%s ×%d", item.Name, item.Qty), wrapped("(", about, ")")))
	}
	lines := append(figureLines(s.Figures),
		listed(traitsLabel.In(w.lang), "; ", traits(s.Traits)),
		listed(conditionsLabel.In(w.lang), "; ", conditions),
		listed(itemsLabel.In(w.lang), "; ", items))
	for _, note := range s.Notes {
		lines = append(lines, line{plain(note)})
	}
	at := q.Past.At
	if at == 0 {
		at = w.teller.Campaign().Head.Seq
	}
	w.add(append(lines, line{faint(w.say(asOf)), w.entryLink(at)})...)
	return nil
}

func (w *writer) secrecy(s view.Sheet) string {
	if s.Secret && len(s.Figures) == 0 {
		return w.say(keptSecret)
	}
	return ""
}

func traits(all []view.Trait) (written []string) {
	for _, t := range all {
		written = append(written, t.Label+": "+t.Value)
	}
	return written
}

func figure(f view.Figure) string {
	amount := fmt.Sprint(f.Value)
	if f.Max != 0 {
		amount += fmt.Sprint("/", f.Max)
	}
	return join(" ", f.Label, amount, wrapped("(", join(", ", f.Holds, f.StateLabel), ")"))
}

// figureLines gives each group a line. Of a grid it lists only the slots that hold something or are damaged.
func figureLines(figures []view.Figure) []line {
	var groups []string
	written := map[string][]string{}
	for _, f := range figures {
		if f.Drawn && f.Holds == "" && f.Value >= f.Max {
			continue
		}
		if written[f.GroupLabel] == nil {
			groups = append(groups, f.GroupLabel)
		}
		written[f.GroupLabel] = append(written[f.GroupLabel], figure(f))
	}
	lines := make([]line, len(groups))
	for i, group := range groups {
		lines[i] = listed(group, " · ", written[group])
	}
	return lines
}

// Signature is a sheet's status on one line.
type Signature struct{ Sheet string }

func (q Signature) layOut(w *writer) error {
	s, err := w.teller.Sheet(q.Sheet, view.Past{})
	if err != nil {
		return err
	}
	w.bare = true
	w.add(w.status(s))
	return nil
}

func (w *writer) status(s view.Sheet) line {
	var figures, conditions []string
	for _, f := range s.Figures {
		if f.Status {
			figures = append(figures, figure(f))
		}
	}
	for _, c := range s.Conditions {
		conditions = append(conditions, c.Label)
	}
	return line{w.sheetLink(s), plain(wrapped("· ", join(" · ", append(figures, w.secrecy(s), join(", ", conditions...))...), ""))}
}
