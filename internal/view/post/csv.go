package post

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"time"

	"letopis/internal/base/text"
)

// cell is a field that a spreadsheet reads as its writer meant it.
type cell string

var (
	// misread is text that would run as a formula, or turn into a number or a date.
	misread = regexp.MustCompile(`^[\s"']*[=+\-@＝＋－＠]|^[\d\s.,:/eE%+-]+$`)
	// laterFormula would start a cell in a spreadsheet that expects the other separator.
	laterFormula = regexp.MustCompile(`([,;])("*[=+\-@＝＋－＠])`)
)

func textCell(s string) cell {
	s = strings.TrimSpace(strings.Map(func(r rune) rune {
		if text.IsControl(r) {
			return ' '
		}
		return r
	}, s))
	if s = laterFormula.ReplaceAllString(s, "$1 $2"); misread.MatchString(s) {
		return cell("'" + s)
	}
	return cell(s)
}

func numberCell[T ~int64](n T) cell { return cell(fmt.Sprint(int64(n))) }

func optionalCell(n *int64) cell {
	if n == nil {
		return ""
	}
	return numberCell(*n)
}

func timeCell(t time.Time) cell { return cell(t.UTC().Format(time.DateTime)) }

// column is a heading, and how a row fills it.
type column[Row any] struct {
	heading text.Text
	cell    func(Row) cell
}

// CSVType is the media type of a table.
const CSVType = "text/csv; charset=utf-8"

// byteOrderMark is how Excel tells UTF-8 from the system's code page.
const byteOrderMark = "\uFEFF"

// tabulate writes CSV as Excel expects it in the language: in Russian the comma is the decimal mark, so fields end in semicolons.
func tabulate[Row any](lang text.Lang, columns []column[Row], rows []Row) ([]byte, error) {
	records := make([][]string, len(rows)+1)
	for _, c := range columns {
		records[0] = append(records[0], c.heading.In(lang))
		for i, row := range rows {
			records[i+1] = append(records[i+1], string(c.cell(row)))
		}
	}
	file := bytes.NewBufferString(byteOrderMark)
	out := csv.NewWriter(file)
	if out.UseCRLF = true; lang == text.Russian {
		out.Comma = ';'
	}
	err := out.WriteAll(records)
	return file.Bytes(), err
}
