package speech_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/text"
	"letopis/internal/game/speech"
)

var (
	inBackticks = regexp.MustCompile("`([^`]+)`")
	onlyALine   = regexp.MustCompile("^ `([^`]+)` $")
	// A correction is read against its entry, so the pages' entry 12 has to be a real one.
	correction = regexp.MustCompile(`^(исправь|исправить|correct|amend) 12`)
)

// example is a line in the first column of a table. It has a meaning if the second column is just a line.
type example struct{ typed, meaning string }

// examples lists those of a page, up to a heading.
func examples(t *testing.T, page, until string) (all []example) {
	rows := linesOf(t, "../../../docs/playing/"+page)
	end := slices.Index(rows, until)
	assert.Positive(t, end, "%s has no heading %s", page, until)
	for _, row := range rows[:max(end, 0)] {
		if !strings.HasPrefix(row, "| `") {
			continue
		}
		cells := strings.Split(row, "|")
		var meaning string
		if found := onlyALine.FindStringSubmatch(cells[2]); found != nil {
			meaning = found[1]
		}
		for _, found := range inBackticks.FindAllStringSubmatch(cells[1], -1) {
			all = append(all, example{found[1], meaning})
		}
	}
	assert.Greater(t, len(all), 20, page)
	return all
}

func TestTheDocsExamplesAreUnderstood(t *testing.T) {
	for _, pages := range []struct {
		lang    text.Lang
		players []string
		attack  string
		until   map[string]string
	}{
		{text.English, []string{gm, "Jazz", "Naomi", "Wasp", "Ivan"}, "Jazz: attack Arcee melee",
			map[string]string{"guide.md": "## What next", "lines.md": "## What is never guessed"}},
		{text.Russian, []string{gm, "Джаз", "Наоми", "Оса", "Иван"}, "Джаз: attack Арси melee",
			map[string]string{"guide.ru.md": "## Что дальше", "lines.ru.md": "## Что никогда не угадывается"}},
	} {
		tb := newTable(t, pages.lang)
		itsNumber := fmt.Sprint("$1 ", tb.Do(pages.attack).Seq)
		for page, until := range pages.until {
			for _, e := range examples(t, page, until) {
				var readings []string
				for _, who := range pages.players {
					seat := tb.as(who)
					if m, err := speech.Understand(t.Context(), seat, correction.ReplaceAllString(e.typed, itsNumber)); err == nil {
						readings = append(readings, told(seat, m))
					}
				}
				if assert.NotEmpty(t, readings, "%s: %s", page, e.typed) && e.meaning != "" {
					meaning := expected(tb.as(gm), correction.ReplaceAllString(e.meaning, itsNumber))
					assert.NotContains(t, meaning, "not strict", "%s: %s", page, e.meaning)
					assert.Contains(t, readings, meaning, "%s: %s", page, e.typed)
				}
			}
		}
	}
}
