// Package sentence fills in a pattern such as "{actor} attacks {target}[ with {weapon}]".
//
// A gap is a name in braces. {name:style} asks for it in another form, and {name|die|dice} for the word
// that goes with its number; Russian lists the words for 1, 2 and 5. A part in square brackets
// is left out if one of its gaps is empty. If any other gap is, the pattern does not fit.
package sentence

import (
	"iter"
	"strings"

	"letopis/internal/base/text"
)

// Gap is a place in a pattern.
type Gap struct{ Name, Style string }

// Filling is what goes into a gap. It is never read as a pattern itself.
type Filling struct {
	Text string
	// Count chooses among a gap's words.
	Count int64
}

// Fill returns the sentence, or false if the pattern does not fit.
func Fill(pattern string, lang text.Lang, fill func(Gap) Filling) (string, bool) {
	var said strings.Builder
	for part, optional := range parts(pattern) {
		if filled, whole := fillPart(part, lang, fill); whole {
			said.WriteString(filled)
		} else if !optional {
			return "", false
		}
	}
	return said.String(), true
}

func fillPart(part string, lang text.Lang, fill func(Gap) Filling) (string, bool) {
	var said strings.Builder
	for piece, isGap := range enclosed(part, "{", "}") {
		if isGap {
			gap, forms := readGap(piece)
			filling := fill(gap)
			if piece = filling.Text; piece == "" {
				return "", false
			}
			if forms != "" {
				counted := "{1|" + forms + "}"
				piece = text.Say(counted, counted).In(lang, filling.Count)
			}
		}
		said.WriteString(piece)
	}
	return said.String(), true
}

// Gaps lists a pattern's gaps.
func Gaps(pattern string) (gaps []Gap) {
	for piece, isGap := range enclosed(pattern, "{", "}") {
		if isGap {
			gap, _ := readGap(piece)
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

// Constant returns the words that every sentence of a pattern has.
func Constant(pattern string) string {
	var constant []string
	for part, optional := range parts(pattern) {
		for piece, isGap := range enclosed(part, "{", "}") {
			if !optional && !isGap {
				constant = append(constant, piece)
			}
		}
	}
	return strings.Join(constant, " ")
}

func readGap(s string) (gap Gap, forms string) {
	s, forms, _ = strings.Cut(s, "|")
	gap.Name, gap.Style, _ = strings.Cut(s, ":")
	return gap, forms
}

func parts(pattern string) iter.Seq2[string, bool] { return enclosed(pattern, "[", "]") }

// enclosed yields the pieces of s, each with whether it stood between the marks. A mark without its pair is text.
func enclosed(s, opening, closing string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for rest := s; rest != ""; {
			before, after, _ := strings.Cut(rest, opening)
			inside, after, paired := strings.Cut(after, closing)
			if !paired {
				yield(rest, false)
				return
			}
			if rest = after; !yield(before, false) || !yield(inside, true) {
				return
			}
		}
	}
}
