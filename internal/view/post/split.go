package post

import (
	"context"
	"sort"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"letopis/internal/base/budget"
)

// A document is split before it is written, and each part is then written by itself.
// So no cut can fall inside a tag or an escape, and every part closes what it opens.

// seam is what parts a piece from the one before. A later one in this list is a better place to cut.
type seam int

const (
	withinWord seam = iota
	betweenWords
	betweenSpans
	betweenSentences
	betweenLines
	betweenBlocks
)

// piece is a word, a link or a line of code.
type piece struct {
	span
	before seam
	// opens means that it is the first of its span.
	opens bool
	code  bool
	// heading is the first row of the table that it is a later row of.
	heading string
}

type splitter struct {
	markup
	limit
	bare bool
}

// parts leaves a document whole if it fits.
func (s splitter) parts(ctx context.Context, d document) ([]string, error) {
	if whole := s.render(d); s.length(whole) <= s.most {
		return []string{whole}, nil
	}
	return s.split(ctx, d)
}

// split returns the parts of a document, each within the limit.
func (s splitter) split(ctx context.Context, d document) (parts []string, err error) {
	var pieces []piece
	for _, b := range d.blocks {
		if err := budget.Spend(ctx); err != nil {
			return nil, err
		}
		pieces = append(pieces, s.piecesOf(b)...)
	}
	for len(pieces) > 0 {
		if err := budget.Spend(ctx); err != nil {
			return nil, err
		}
		n := s.cut(pieces)
		parts, pieces = append(parts, s.written(pieces[:n])), pieces[n:]
	}
	return parts, nil
}

// cut returns how many pieces make the next part: it ends at the best seam that leaves it half full.
func (s splitter) cut(pieces []piece) int {
	// ends[n] is the length of the first n pieces without markup, so no part has more than these.
	ends := []int{0}
	for i := 0; i < len(pieces) && ends[i] <= s.most; i++ {
		ends = append(ends, ends[i]+max(1, chatLength(pieces[i].text)+len(pieces[i].link)))
	}
	most := max(1, sort.Search(len(ends)-1, func(i int) bool { return !s.fits(pieces[:i+1]...) }))
	if most == len(pieces) {
		return most
	}
	best := most
	for n := most - 1; n > 0 && (2*ends[n] >= ends[most] || pieces[best].before == withinWord); n-- {
		if pieces[n].before > pieces[best].before {
			best = n
		}
	}
	if !s.fits(pieces[:best]...) {
		return most
	}
	return best
}

func (s splitter) fits(pieces ...piece) bool { return s.length(s.written(pieces)) <= s.most }

func (s splitter) written(pieces []piece) string {
	d := document{bare: s.bare}
	for start := 0; start < len(pieces); {
		end := start + 1
		for end < len(pieces) && pieces[end].before != betweenBlocks {
			end++
		}
		d.blocks, start = append(d.blocks, blockOf(pieces[start:end])), end
	}
	return s.render(d)
}

func blockOf(pieces []piece) (b block) {
	var code, words strings.Builder
	code.WriteString(pieces[0].heading)
	for i, p := range pieces {
		if p.code {
			code.WriteString("\n" + p.text)
			continue
		}
		if i == 0 || p.before >= betweenLines {
			b.lines = append(b.lines, nil)
		}
		l := &b.lines[len(b.lines)-1]
		if i == 0 || p.opens {
			*l = append(*l, p.span)
			words.Reset()
		} else if p.before != withinWord {
			words.WriteByte(' ')
		}
		words.WriteString(p.text)
		(*l)[len(*l)-1].text = words.String()
	}
	b.code = code.String()
	return b
}

// piecesOf takes a block apart. Each piece fits a part by itself.
func (s splitter) piecesOf(b block) (all []piece) {
	next := betweenBlocks
	add := func(p piece) {
		p.before = next
		all, next = append(all, s.broken(p)...), betweenWords
		if strings.TrimRight(p.text, ".!?…") != p.text {
			next = betweenSentences
		}
	}
	for _, l := range b.lines {
		for _, sp := range l {
			for i, word := range s.wordsOf(sp) {
				add(piece{span: word, opens: i == 0})
			}
			next = max(next, betweenSpans)
		}
		next = max(next, betweenLines)
	}
	var heading string
	for row := range strings.Lines(defuseLines(b.code)) {
		row = strings.TrimSuffix(row, "\n")
		add(piece{span: plain(row), code: true, heading: heading})
		if next = betweenLines; b.headed && heading == "" && s.length(row) <= s.most/2 {
			heading = row
		}
	}
	return all
}

// wordsOf keeps a link whole, unless it is too long for any part. Then only its label is left.
func (s splitter) wordsOf(sp span) (words []span) {
	labels := strings.Fields(defuse(sp.text))
	if sp.link != "" && len(labels) > 0 && s.fits(piece{span: sp}) {
		return []span{sp}
	}
	for _, word := range labels {
		words = append(words, span{text: word, style: sp.style, own: sp.own})
	}
	return words
}

// markupRoom is more than the tags around one piece take, and markupGrowth than escapes multiply it by.
const markupRoom, markupGrowth = 64, 5

// broken cuts a word or a row that is too long for any part, between the characters that a reader sees.
func (s splitter) broken(p piece) []piece {
	if markupGrowth*len(p.text)+len(p.heading)+markupRoom <= s.most || s.fits(p) {
		return []piece{p}
	}
	characters, size := graphemes.FromString(p.text), (s.most-markupRoom)/markupGrowth
	var chunks []string
	for characters.Next() {
		units := []string{characters.Value()}
		if chatLength(units[0]) > size { // a letter under a tower of accents
			units = strings.Split(units[0], "")
		}
		for _, unit := range units {
			if last := len(chunks) - 1; last >= 0 && len(chunks[last])+len(unit) <= size {
				chunks[last] += unit
			} else {
				chunks = append(chunks, unit)
			}
		}
	}
	pieces := make([]piece, len(chunks))
	for i, chunk := range chunks {
		p.text, p.heading = chunk, ""
		pieces[i], p.before, p.opens = p, withinWord, false
	}
	return pieces
}
