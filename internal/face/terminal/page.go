// Package terminal lays views out as text for people. Colour only ever repeats
// what the words say, and all text passes through [Plain] on its way out.
package terminal

import (
	"io"
	"os"
	"strings"

	"github.com/fatih/color"
	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"letopis/internal/base/text"
)

// Page gathers text in one language.
type Page struct {
	Lang   text.Lang
	Colour bool
	// Width is where lines wrap. Zero leaves them whole, for grep.
	Width int

	out strings.Builder
}

// NewPage starts a page that suits the place it will be written to.
func NewPage(w io.Writer, lang text.Lang) *Page {
	p := &Page{Lang: lang}
	if descriptor, is := terminalOf(w); is {
		p.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		p.Width, _, _ = term.GetSize(descriptor) // an unknown width is zero
	}
	return p
}

// IsTerminal reports whether a person is watching the writer.
func IsTerminal(w io.Writer) bool {
	_, is := terminalOf(w)
	return is
}

func terminalOf(w io.Writer) (descriptor int, is bool) {
	switch w := w.(type) {
	case *os.File:
		return int(w.Fd()), term.IsTerminal(int(w.Fd()))
	case interface{ Unwrap() io.Writer }:
		return terminalOf(w.Unwrap())
	default:
		return 0, false
	}
}

func (p *Page) String() string { return p.out.String() }

// Plain replaces whatever could steer a terminal or reorder the text around it.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case text.IsControl(r):
			return '\uFFFD'
		}
		return r
	}, s)
}

// span is text in one style.
type span struct {
	text  string
	style color.Attribute
}

func plain(s string) span  { return span{text: s} }
func bold(s string) span   { return span{s, color.Bold} }
func faint(s string) span  { return span{s, color.Faint} }
func good(s string) span   { return span{s, color.FgGreen} }
func bad(s string) span    { return span{s, color.FgRed} }
func warn(s string) span   { return span{s, color.FgYellow} }
func typed(s string) span  { return span{s, color.FgCyan} }
func struck(s string) span { return span{s, color.CrossedOut} }

// cell is spans with a space between each two. Empty ones are left out.
type cell []span

func (c cell) width() int {
	total := 0
	for _, s := range c {
		if s.text != "" {
			total += runewidth.StringWidth(Plain(s.text)) + 1
		}
	}
	return max(total-1, 0)
}

func (p *Page) paint(s span) {
	if !p.Colour || s.style == color.Reset {
		p.out.WriteString(s.text)
		return
	}
	pen := color.New(s.style)
	pen.EnableColor()
	p.out.WriteString(pen.Sprint(s.text))
}

// narrowest is the least room worth wrapping into.
const narrowest = 24

// write puts a cell at a column. With wrap, it continues below at the same column.
func (p *Page) write(c cell, column int, wrap bool) {
	room, used := p.Width-column, 0
	for _, s := range c {
		if s.text == "" {
			continue
		}
		pieces := []string{Plain(s.text)}
		wraps := wrap && room >= narrowest
		if wraps && used+1+runewidth.StringWidth(pieces[0]) > room {
			pieces = strings.Split(pieces[0], " ")
		}
		for _, piece := range pieces {
			width := runewidth.StringWidth(piece)
			if used > 0 && wraps && used+1+width > room {
				p.out.WriteString("\n" + strings.Repeat(" ", column))
				used = 0
			} else if used > 0 {
				p.out.WriteByte(' ')
				used++
			}
			p.paint(span{piece, s.style})
			used += width
		}
	}
}

func (p *Page) line(indent int, spans ...span) { p.table(indent, []row{{spans}}) }

type row []cell

// cells makes a row with one span in each cell.
func cells(spans ...span) row {
	var r row
	for _, s := range spans {
		r = append(r, cell{s})
	}
	return r
}

const gutter = 2

// table aligns rows. A column that is empty throughout takes no room, and a row that is empty is left out.
func (p *Page) table(indent int, rows []row) {
	widths := map[int]int{}
	for _, r := range rows {
		for i, c := range r {
			widths[i] = max(widths[i], c.width())
		}
	}
	for _, r := range rows {
		for len(r) > 0 && r[len(r)-1].width() == 0 {
			r = r[:len(r)-1]
		}
		column, at := indent, 0
		for i, c := range r {
			if widths[i] == 0 {
				continue
			}
			p.out.WriteString(strings.Repeat(" ", column-at))
			p.write(c, column, i == len(r)-1)
			at, column = column+c.width(), column+widths[i]+gutter
		}
		if len(r) > 0 {
			p.out.WriteByte('\n')
		}
	}
}

// section writes a table under a heading, unless it has no rows.
func (p *Page) section(indent int, heading text.Text, rows []row) {
	if len(rows) > 0 {
		p.line(indent, bold(heading.In(p.Lang)))
		p.table(indent+2, rows)
	}
}

// Gap leaves one empty line, unless the page is empty or already ends with one.
func (p *Page) Gap() {
	if p.out.Len() > 0 && !strings.HasSuffix(p.String(), "\n\n") {
		p.out.WriteByte('\n')
	}
}

// Say writes a sentence.
func (p *Page) Say(phrase *text.Phrase, args ...any) { p.Text(phrase.In(p.Lang, args...)) }

// Text writes a paragraph.
func (p *Page) Text(s string) { p.line(0, plain(s)) }

// Heading writes a heading.
func (p *Page) Heading(s string) { p.line(0, bold(s)) }

// Command writes something to type. It is never wrapped, so it can be copied.
func (p *Page) Command(s string) {
	p.out.WriteString("  ")
	p.write(cell{typed(s)}, 0, false)
	p.out.WriteByte('\n')
}

// Definition is something to type, with its meaning.
type Definition struct{ Typed, Meaning string }

// Definitions writes an aligned list under a heading.
func (p *Page) Definitions(heading text.Text, list []Definition) {
	var rows []row
	for _, d := range list {
		rows = append(rows, cells(typed(d.Typed), plain(d.Meaning)))
	}
	p.Gap()
	p.section(0, heading, rows)
}

var errorLabel = text.T("Error:", "Ошибка:")

// Failure writes an error's message.
func (p *Page) Failure(message string) { p.line(0, bad(errorLabel.In(p.Lang)), plain(message)) }

var warningLabel = text.T("Warning:", "Внимание:")

// Warning writes what casts doubt on an answer.
func (p *Page) Warning(message string) { p.line(0, bad(warningLabel.In(p.Lang)), plain(message)) }

// Prompt writes a command as a shell would show it being run.
func (p *Page) Prompt(command string) { p.line(0, faint("$"), typed(command)) }
