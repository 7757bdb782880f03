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

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/intake/textfile"
	"letopis/rules"
)

var (
	noFile     = text.Say("there is no file {1}", "файла {1} нет")
	notAFile   = text.Say("{1} is a directory, not a file", "{1} — каталог, а не файл")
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
func scriptLines(data []byte, encoding string) ([]string, error) {
	source, err := textfile.Decode(data, encoding)
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines, err
}

func playable(line string) bool { return line != "" && !strings.HasPrefix(line, "#") }

// labels give names to entry numbers, which a file cannot know in advance.
type labels map[string]rules.Seq

var (
	leadingLabel = regexp.MustCompile(`^(@[\pL\pN_-]+)(?:\s+|$)`)
	labelUse     = regexp.MustCompile(`[\s=,]@[\pL\pN_-]+`)
	// lineParts tells labels from quoted text, dice tags and the note, where an @ may be the writer's own.
	lineParts = regexp.MustCompile(`"[^"]*"|«[^»]*»|\[[^\]]*\]|\s#.*|` + labelUse.String())
)

// expand puts numbers in place of labels. In quotes, which may hold a line to insert, an unknown label stays as it is.
func (l labels) expand(line string) (expanded string, err error) {
	expanded = lineParts.ReplaceAllStringFunc(line, func(part string) string {
		quoted := strings.HasPrefix(part, `"`) || strings.HasPrefix(part, "«")
		if !quoted && (part[0] == '[' || part[1] == '#') {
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
func (l labels) play(ctx context.Context, c client.CampaignClient, line string) (client.Entry, error) {
	var label string
	if found := leadingLabel.FindStringSubmatch(line); found != nil {
		if label, line = found[1], line[len(found[0]):]; !playable(line) {
			return client.Entry{}, fault.Invalid(onlyALabel, label)
		}
	}
	line, err := l.expand(line)
	if err != nil {
		return client.Entry{}, err
	}
	entry, err := c.Do(ctx, client.Submission{Line: line}, uuid.Nil)
	if err == nil && label != "" && entry.Answer == nil {
		l[label] = entry.Seq
	}
	return entry, err
}
