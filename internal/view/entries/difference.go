package entries

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// difference says how a ruling changed an entry: its result if that did, or else its figures, such as a price,
// or else what it did to the sheets.
func (pr Presenter) difference(words *text.Glossary, r projections.Revised) string {
	before, after := pr.standing(words, r.Before), pr.standing(words, r.After)
	if before.Text != after.Text {
		return before.Text + " → " + after.Text
	}
	var figures []string
	for _, key := range r.After.Facts.Keys() {
		if was, now := r.Before.Facts[key], r.After.Facts[key]; was != now {
			figures = append(figures, fmt.Sprintf("%s %d → %d", words.Label(key, pr.Lang), was, now))
		}
	}
	if figures != nil {
		return strings.Join(figures, ", ")
	}
	if was := pr.ownChanges(r.Before, r.After); was != "" {
		return pr.Say(inPlaceOf, was)
	}
	return pr.ownChanges(r.After, r.Before)
}

var inPlaceOf = text.Say("before it: {1}", "до него: {1}")

// ownChanges writes what one side of a revision does to the sheets and the other does not, wherever their numbers started.
func (pr Presenter) ownChanges(side, other projections.Standing) string {
	var own []string
	for _, c := range side.Changes {
		alike := func(o rules.Change) bool {
			return o.Sheet == c.Sheet && o.What == c.What && o.Key == c.Key && o.Name == c.Name && o.To-o.From == c.To-c.From && o.Now.Equal(c.Now)
		}
		if told := pr.Change(c); !slices.ContainsFunc(other.Changes, alike) {
			own = append(own, told.Sheet+": "+told.Text)
		}
	}
	return strings.Join(own, ", ")
}

func (pr Presenter) history(e *projections.Entry) ([]client.Mention, error) {
	mentions, err := pr.Reader.Mentions(e.Seq)
	if err != nil {
		return nil, err
	}
	history := make([]client.Mention, len(mentions))
	for i, later := range mentions {
		if history[i], err = pr.Mention(later); err != nil {
			return nil, err
		}
		revised := later.Consequences.Revised
		if at := slices.IndexFunc(revised, func(r projections.Revised) bool { return r.Seq == e.Seq }); at >= 0 {
			history[i].Text = pr.difference(pr.Registry.Words(e.Intent), revised[at])
		}
	}
	return history, nil
}

func (pr Presenter) revised(all []projections.Revised, simulated []*projections.Entry) ([]client.Revised, error) {
	plays := map[rules.Seq]*projections.Entry{}
	for _, e := range simulated {
		plays[e.Seq] = e
	}
	told := make([]client.Revised, 0, len(all))
	for _, r := range all {
		e := plays[r.Seq]
		if e == nil {
			var err error
			if e, err = ruling.Find(pr.Reader, r.Seq); err != nil {
				return nil, err
			}
		}
		if e.Action == rules.AddGame && r.Before.Status == r.After.Status { // the file's own changes and the sheets' tell it better
			continue
		}
		then := Of(pr.AsOf(e))
		words := then.Registry.Words(e.Intent)
		told = append(told, client.Revised{Seq: r.Seq, Headline: then.Deed(e), Line: then.Played(e), Before: then.standing(words, r.Before), After: then.standing(words, r.After)})
	}
	return told, nil
}

var (
	totalOf = text.Say("total {1}", "итог {1}")
	diceOf  = text.Say("dice {1}", "кубики {1}")
)

func (pr Presenter) standing(words *text.Glossary, s projections.Standing) client.Standing {
	told := client.Standing{Status: s.Status, Result: s.Result, Faces: s.Faces, Changes: pr.Changes(s.Changes)}
	var parts []string
	if s.Result != "" {
		parts = append(parts, strings.ToLower(words.Label(s.Result, pr.Lang)))
	}
	if total, has := s.Facts[rules.Total]; has {
		told.Total, parts = &total, append(parts, pr.Say(totalOf, total))
	}
	if s.Faces != nil {
		faces := make([]string, len(s.Faces))
		for i, face := range s.Faces {
			faces[i] = strconv.Itoa(face)
		}
		parts = append(parts, pr.Say(diceOf, strings.Join(faces, " ")))
	}
	told.Text = cmp.Or(strings.Join(parts, ", "), view.StatusLabels[s.Status].In(pr.Lang))
	if steps := pr.stepStandings(words, s.Steps); steps != "" {
		told.Text = steps + "; " + pr.Say(diceOf, strings.Trim(fmt.Sprint(s.Faces), "[]"))
	}
	if s.Lapse != nil {
		if reason := pr.Message(*s.Lapse); strings.Contains(reason, ": ") {
			told.Text += " — " + reason
		} else {
			told.Text += ": " + reason
		}
	}
	return told
}
