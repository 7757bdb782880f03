// Package post writes what happened as text to paste into a forum. Each subject
// is laid out once as a document, and a markup turns that into one format.
package post

import "letopis/internal/base/text"

// document is the paragraphs of a post. Its text is raw: only a markup escapes it.
type document struct {
	blocks []block
	// bare leaves out the quote around it, for a signature.
	bare bool
}

// block is a paragraph, or else lines that keep their columns.
type block struct {
	lines []line
	code  string
	// headed means that the code is a table, whose first row names its columns.
	headed bool
}

// line is spans with a space between each two. Empty ones are left out.
type line []span

type span struct {
	text  string
	style style
	link  string
	// own marks the product's own words, whose commands a chat may turn into links.
	own bool
}

type style int

const (
	plainStyle style = iota
	strongStyle
	asideStyle
	faintStyle
	goodStyle
	badStyle
)

func plain(s string) span        { return span{text: s} }
func strong(s string) span       { return span{text: s, style: strongStyle} }
func aside(s string) span        { return span{text: s, style: asideStyle} }
func faint(s string) span        { return span{text: s, style: faintStyle} }
func good(s string) span         { return span{text: s, style: goodStyle} }
func bad(s string) span          { return span{text: s, style: badStyle} }
func link(s, target string) span { return span{text: s, link: target} }

func (d *document) add(lines ...line) { d.blocks = append(d.blocks, block{lines: lines}) }

// wrapped puts text between two marks, unless there is none.
func wrapped(before, s, after string) string {
	if s == "" {
		return ""
	}
	return before + s + after
}

// listed is a label and its items on one line, or no line if there are none.
func listed(label, separator string, items []string) line {
	if len(items) == 0 {
		return nil
	}
	return line{strong(wrapped("", label, ":")), plain(text.Join(separator, items...))}
}
