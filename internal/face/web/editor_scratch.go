package web

import (
	"net/url"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/rules"
)

// scratchPad is the part of the editor that tries lines.
type scratchPad struct {
	// Typed has one line each.
	Typed string
	client.Trial
	Refusal string
}

// scratchPadOf adds the lines of the example whose button was pressed.
func scratchPadOf(sent url.Values) scratchPad {
	pad := scratchPad{Typed: sent.Get("lines"), Trial: client.Trial{Seed: sent.Get("seed")}}
	if sent.Get("do") == "reroll" {
		pad.Seed = ""
	}
	if !sent.Has("example") {
		return pad
	}
	lines, example := linesIn(strings.TrimSpace(pad.Typed)), linesIn(sent.Get("example"))
	for i, l := range example {
		if i == len(example)-1 || !slices.Contains(lines, l) {
			lines = append(lines, l)
		}
	}
	pad.Typed = strings.TrimSpace(strings.Join(lines, "\n"))
	return pad
}

func linesIn(typed string) []string {
	return strings.Split(strings.ReplaceAll(typed, "\r\n", "\n"), "\n")
}

// Button is what an example's button sends: the lines that are needed once, and last the one to add each time.
func (scratchPad) Button(e client.Example) string { return strings.Join(e.Setup, "\n") + "\n" + e.Line }

// Latest has the last line first, where it is in sight of the buttons.
func (p scratchPad) Latest() []client.TriedLine {
	lines := slices.Clone(p.Lines)
	slices.Reverse(lines)
	return lines
}

// Rolled reports that some line has dice to throw again.
func (p scratchPad) Rolled() bool {
	return slices.ContainsFunc(p.Lines, func(l client.TriedLine) bool { return l.Odds != nil })
}

// Groups lays a sheet out plainly, as its kind is not among the campaign's.
func (scratchPad) Groups(sheet client.Sheet) []group {
	var groups []group
	for _, f := range sheet.Figures {
		if f.Key == rules.Money && f.Value == 0 { // most games never use it
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].Label != f.GroupLabel {
			groups = append(groups, group{Label: f.GroupLabel})
		}
		groups[len(groups)-1].Figures = append(groups[len(groups)-1].Figures, f)
	}
	return groups
}

func (req *request) tryLines(page *editorPage) {
	pad := &page.Scratch
	trial, err := req.campaign.TryGame(req.ctx, page.upload(), linesIn(pad.Typed), pad.Seed)
	if pad.Refusal = req.explain(err); err == nil {
		pad.Trial = trial
	}
}

// InScratch is [pageContext.With] for what a scratch copy holds. Its entries have numbers, but no pages.
func (pc *pageContext) InScratch(it any) templateData {
	scratch := *pc
	scratch.Unlinked = true
	return scratch.With(it)
}
