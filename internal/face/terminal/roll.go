package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	totalLabel   = text.T("total", "итог")
	targetLabel  = text.T("target: the dice must not exceed it", "порог: на кубиках должно быть не больше")
	criticalFrom = text.Say("critical from {1}", "крит от {1}")
	poolResult   = text.Say("{1} {1|success|successes} at difficulty {2}", "{1} {1|успех|успеха|успехов} при сложности {2}")
	poolNeeds    = text.Say("difficulty {1}", "сложность {1}")
)

func faces(dice []int) string {
	parts := make([]string, len(dice))
	for i, face := range dice {
		parts[i] = strconv.Itoa(face)
	}
	return strings.Join(parts, ", ")
}

// summand is one line of a sum.
type summand struct {
	figure string
	label  cell
}

func summands(terms []client.Term) []summand {
	var all []summand
	for _, t := range terms {
		all = append(all, summand{t.Figure(), cell{plain(t.Label), faint(number(t.Entry))}})
	}
	return all
}

// sum writes figures flush right, as on paper.
func (p *Page) sum(indent int, lines []summand) {
	width := 0
	for _, l := range lines {
		width = max(width, len(l.figure))
	}
	var rows []row
	for _, l := range lines {
		rows = append(rows, row{{plain(fmt.Sprintf("%*s", width, l.figure))}, l.label})
	}
	p.table(indent, rows)
}

// pool takes one line, since a turn rolls several.
func (p *Page) pool(r client.Roll) {
	result, source := poolNeeds.In(p.Lang, *r.Difficulty), ""
	if len(r.Faces) > 0 {
		result, source = poolResult.In(p.Lang, *r.Total, *r.Difficulty), r.SourceLabel
	}
	var terms []string
	if len(r.Modifiers) > 1 {
		terms = signed(r.Modifiers)
	}
	p.line(body, plain(text.Join(" · ", r.Sheet, r.Label, r.Dice+":")), bold(faces(r.Faces)), faint(bracket(source)),
		plain("→ "+result), faint(bracket(text.Join(", ", terms...))))
}

// roll writes one formula as one sum.
func (p *Page) roll(formula client.Formula) {
	r := formula.Last()
	if r.Difficulty != nil {
		p.pool(r)
		return
	}
	if r.Dice == "" && !r.IsDiceless() {
		p.line(body, faint(working(r)))
		return
	}
	critical := ""
	if r.Critical != 0 {
		critical = "(" + criticalFrom.In(p.Lang, r.Critical) + ")"
	}
	p.line(body, plain(text.Join(" · ", r.Sheet, formula.Label())), faint(critical))

	lines := summands(r.Modifiers)
	if r.Target != nil {
		p.sum(body+2, append(lines, summand{fmt.Sprintf("= %d", *r.Target), cell{plain(targetLabel.In(p.Lang))}}, diceOf(r)))
		return
	}
	if sum := r.Sum(); sum != nil && len(formula)+len(lines) > 1 {
		lines = append(lines, summand{fmt.Sprintf("= %d", *sum), cell{bold(totalLabel.In(p.Lang))}})
	}
	var dice []summand
	for _, group := range formula {
		if formula.Label() == "" {
			group.Dice = text.Join(" · ", group.Label, group.Dice)
		}
		if !group.IsDiceless() {
			dice = append(dice, diceOf(group))
		}
	}
	p.sum(body+2, append(dice, lines...))
}

func diceOf(r client.Roll) summand {
	if len(r.Faces) == 0 {
		return summand{"?", cell{plain(r.Dice)}}
	}
	return summand{kept(r), cell{plain(r.Dice + ":"), bold(strings.Join(r.FaceTexts(), ", ")), faint("(" + r.SourceLabel + ")")}}
}

// kept is in brackets for dice that are not added themselves, as such a term's figure is.
func kept(r client.Roll) string {
	if r.Aside {
		return fmt.Sprintf("(%d)", r.Kept)
	}
	return strconv.FormatInt(r.Kept, 10)
}

func signed(terms []client.Term) (written []string) {
	for _, t := range terms {
		written = append(written, t.Figure()+" "+t.Label)
	}
	return written
}

// working is a roll on one line.
func working(r client.Roll) string {
	if r.Dice == "" && !r.IsDiceless() {
		return r.Label + ": " + r.SourceLabel
	}
	terms := signed(r.Modifiers)
	thrown := fmt.Sprintf("%s [%s; %s]", r.Dice, strings.Join(r.FaceTexts(), ", "), r.SourceLabel)
	if r.IsDiceless() {
		thrown = r.Label + ":"
	}
	if r.Difficulty != nil {
		return fmt.Sprintf("%s ≥ %d (%s) = %d", thrown, *r.Difficulty, text.Join(" ", terms...), *r.Total)
	}
	if r.Target != nil {
		return fmt.Sprintf("%s = %d / %d (%s)", thrown, r.Kept, *r.Target, text.Join(" ", terms...))
	}
	if thrown = text.Join(" ", thrown, text.Join(" ", terms...)); r.Sum() == nil {
		return thrown
	}
	return fmt.Sprintf("%s = %d", thrown, *r.Sum())
}
