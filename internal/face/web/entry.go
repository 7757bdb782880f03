package web

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/view/entries"
	"letopis/internal/view/forms"
	"letopis/rules"
)

type entryPage struct {
	client.Entry
	Verbs          []forms.Verb
	Proof          entries.Proof
	Previous, Next rules.Seq
}

// Disputing reports that one of the entry's open disputes is the viewer's.
func (p entryPage) Disputing() bool {
	return slices.ContainsFunc(p.OpenDisputes, func(d client.Proposal) bool { return d.Mine })
}

func showEntry(req *request) error {
	seq, err := parseSeq(req.r.PathValue("seq"))
	if err != nil {
		return err
	}
	page := entryPage{Previous: seq - 1}
	if page.Entry, err = req.campaign.Entry(req.ctx, seq); err != nil {
		return err
	}
	if page.Proof, err = req.campaign.Proof(req.ctx, seq); err != nil {
		return err
	}
	if seq < req.outline.Head.Seq {
		page.Next = seq + 1
	}
	if page.Verbs, err = req.campaign.Verbs(req.ctx, ""); err != nil {
		return err
	}
	page.Verbs = slices.DeleteFunc(page.Verbs, func(verb forms.Verb) bool { return !hasButton(verb.Action, page.Entry) })
	return req.render("entry", page)
}

// hasButton reports whether an entry's page has a button for a ruling or a record. The desk settles disputes.
func hasButton(action rules.Word, e client.Entry) bool {
	stands := e.Status == events.Standing || e.Status == events.Lapsed
	switch play := e.IsPlay() && stands; action {
	case "amend":
		return play && !e.FromFile()
	case "void", "reorder", "rewind":
		return play
	case "reroll":
		return play && len(e.Rolls) > 0 && !e.FromFile()
	case "overturn":
		return e.Type == client.RulingEntry && stands && e.Action != action
	case "dispute":
		return e.Type != client.RecordEntry && e.Dispute == 0 && e.Status != events.Rewound
	case "reveal":
		return e.Veil != "" && !e.Revealed
	case "post":
		return play && e.Post == ""
	default:
		return false
	}
}

// tone is a class of the style sheet, which gives it both a colour and a sign.
type tone string

const (
	plain tone = "plain"
	good  tone = "good"
	poor  tone = "poor"
	bad   tone = "bad"
)

// toneOf goes by the ids that games share.
func toneOf(result rules.Word) tone {
	switch id := string(result); {
	case strings.HasSuffix(id, string(rules.Success)), id == "hit":
		return good
	case strings.HasSuffix(id, string(rules.Failure)), id == "miss":
		return bad
	default:
		return plain
	}
}

// lineParts is an entry's sentence cut around its actor, who is set in bold.
type lineParts struct{ Before, Actor, After string }

func linePartsOf(e client.Entry) lineParts {
	for at := range e.Headline {
		before := e.Headline[:at]
		if after, found := strings.CutPrefix(e.Headline[at:], e.Actor); found && e.Actor != "" {
			last, _ := utf8.DecodeLastRuneInString(before)
			next, _ := utf8.DecodeRuneInString(after)
			if !unicode.IsLetter(last) && !unicode.IsLetter(next) {
				return lineParts{before, e.Actor, after}
			}
		}
	}
	return lineParts{Before: e.Headline}
}

// longestLine is the most of a line that shows without a tap. A pasted profile's can fill a phone's screen.
const longestLine = 160

// beginningOf is empty for a line that is short enough to show whole.
func beginningOf(line string) string {
	if utf8.RuneCountInString(line) <= longestLine {
		return ""
	}
	return text.Excerpt(line, longestLine/2)
}

// factsOf leaves out a total that the entry's rolls already show, and the idle facts.
func factsOf(e client.Entry) (facts []client.Term) {
	for _, key := range slices.Sorted(maps.Keys(e.Facts)) {
		if (key != rules.Total || len(e.Rolls) == 0) && !slices.Contains(e.IdleFacts, key) {
			facts = append(facts, client.Term{Label: e.FactLabels[key], Value: e.Facts[key]})
		}
	}
	return facts
}

func changesBySheet(changes []client.Change) (groups [][]client.Change) {
	for i, c := range changes {
		if i == 0 || changes[i-1].Sheet != c.Sheet {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	return groups
}

// ownChanges are those on one side of a revision that the other side lacks.
func ownChanges(side, other client.Standing) []client.Change {
	return slices.DeleteFunc(slices.Clone(side.Changes), func(c client.Change) bool { return slices.Contains(other.Changes, c) })
}
