package view

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

// difference says how a ruling changed an entry: its result if that did, or else its figures, such as a price,
// or else what it did to the sheets.
func (pr *Presenter) difference(words *text.Glossary, r projections.Revised) string {
	before, after := pr.standing(words, r.Before), pr.standing(words, r.After)
	if before.Text != after.Text {
		return before.Text + " → " + after.Text
	}
	var figures []string
	for _, key := range r.After.Facts.Keys() {
		if was, now := r.Before.Facts[key], r.After.Facts[key]; was != now {
			figures = append(figures, fmt.Sprintf("%s %d → %d", words.Label(key, pr.lang), was, now))
		}
	}
	if figures != nil {
		return strings.Join(figures, ", ")
	}
	if was := pr.ownChanges(r.Before, r.After); was != "" {
		return pr.say(inPlaceOf, was)
	}
	return pr.ownChanges(r.After, r.Before)
}

var inPlaceOf = text.Say("before it: {1}", "до него: {1}")

// ownChanges writes what one side of a revision does to the sheets and the other does not, wherever their numbers started.
func (pr *Presenter) ownChanges(side, other projections.Standing) string {
	var own []string
	for _, c := range side.Changes {
		alike := func(o rules.Change) bool {
			return o.Sheet == c.Sheet && o.What == c.What && o.Key == c.Key && o.Name == c.Name && o.To-o.From == c.To-c.From && o.Now.Equal(c.Now)
		}
		if told := pr.change(c); !slices.ContainsFunc(other.Changes, alike) {
			own = append(own, told.Sheet+": "+told.Text)
		}
	}
	return strings.Join(own, ", ")
}
