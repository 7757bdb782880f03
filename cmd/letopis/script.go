package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"letopis/internal/client"
	"letopis/internal/client/wire"
	"letopis/internal/fault"
	"letopis/internal/text"
	"letopis/internal/view"
	"letopis/rules"
)

const maxScript = 16 << 20

var (
	noFile     = text.Say("there is no file {1}", "файла {1} нет")
	notAFile   = text.Say("{1} is a directory, not a file", "{1} — каталог, а не файл")
	bigScript  = text.Say("a file of lines must be at most {1} MiB", "файл со строками должен быть не больше {1} МиБ")
	badText    = text.Say("line {1}: the text is not UTF-8; save the file as UTF-8", "строка {1}: текст не в UTF-8; сохраните файл в UTF-8")
	noLabel    = text.Say("no earlier line has the label {1}", "выше нет строки с меткой {1}")
	onlyALabel = text.Say("the label {1} needs a line after it", "после метки {1} нужна строка")
)

// openFile takes "-" for standard input.
func (a *app) openFile(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(a.stdin), nil
	}
	switch info, err := os.Stat(name); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fault.Unknown(noFile, name)
	case err == nil && info.IsDir():
		return nil, fault.Invalid(notAFile, name)
	}
	return os.Open(name)
}

// scriptLines reads a whole file, so that a damaged one plays nothing.
func scriptLines(r io.Reader) ([]string, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxScript+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxScript {
		return nil, fault.Invalid(bigScript, maxScript>>20)
	}
	lines := strings.Split(string(data), "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) {
			return nil, fault.Invalid(badText, i+1)
		}
		lines[i] = strings.TrimSpace(line)
	}
	return lines, nil
}

func playable(line string) bool { return line != "" && !strings.HasPrefix(line, "#") }

// labels give names to entry numbers, which a file cannot know in advance.
type labels map[string]rules.Seq

var (
	leadingLabel = regexp.MustCompile(`^(@[\pL\pN_-]+)(?:\s+|$)`)
	labelUse     = regexp.MustCompile(`[\s=,]@[\pL\pN_-]+`)
	// lineParts tells labels from quoted text and the note, where an @ may be the writer's own.
	lineParts = regexp.MustCompile(`"[^"]*"|«[^»]*»|\s#.*|` + labelUse.String())
)

// expand puts numbers in place of labels. In quotes, which may hold a line to insert, an unknown label stays as it is.
func (l labels) expand(line string) (expanded string, err error) {
	expanded = lineParts.ReplaceAllStringFunc(line, func(part string) string {
		quoted := strings.HasPrefix(part, `"`) || strings.HasPrefix(part, "«")
		if !quoted && part[1] == '#' {
			return part
		}
		return labelUse.ReplaceAllStringFunc(part, func(use string) string {
			before, label := use[:1], use[1:]
			if seq, known := l[label]; known {
				return before + strconv.FormatInt(int64(seq), 10)
			}
			if !quoted && err == nil {
				err = fault.Suggesting(fault.Unknown(noLabel, label), label, slices.Sorted(maps.Keys(l)))
			}
			return use
		})
	})
	return expanded, err
}

// play records one line of a file, and remembers its label.
func (l labels) play(ctx context.Context, c client.Campaign, line string) (view.Entry, error) {
	var label string
	if found := leadingLabel.FindStringSubmatch(line); found != nil {
		if label, line = found[1], line[len(found[0]):]; !playable(line) {
			return view.Entry{}, fault.Invalid(onlyALabel, label)
		}
	}
	line, err := l.expand(line)
	if err != nil {
		return view.Entry{}, err
	}
	entry, err := c.Do(ctx, wire.Submission{Line: line}, uuid.Nil)
	if err == nil && label != "" {
		l[label] = entry.Seq
	}
	return entry, err
}
