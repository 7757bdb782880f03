package post

import "strings"

// proseLines keeps a passage's line breaks.
func proseLines(passage string) (lines []line) {
	for l := range strings.Lines(passage) {
		lines = append(lines, line{plain(l)})
	}
	return lines
}

// prose adds a passage's paragraphs after some lines. It returns the last, for more to follow.
func (d *document) prose(lines []line, passage string) []line {
	for i, paragraph := range strings.Split(passage, "\n\n") {
		if i > 0 {
			d.add(lines...)
			lines = nil
		}
		lines = append(lines, proseLines(paragraph)...)
	}
	return lines
}
