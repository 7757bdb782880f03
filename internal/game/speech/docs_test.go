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

var inBackticks = regexp.MustCompile("`([^`]+)`")

// examples lists the lines in the first column of a page's tables, up to a heading.
func examples(t *testing.T, page, until string) (all []string) {
	for _, row := range linesOf(t, "../../../docs/playing/"+page) {
		if row == until {
			break
		}
		if cells := strings.Split(row, "|"); strings.HasPrefix(row, "| `") {
			for _, found := range inBackticks.FindAllStringSubmatch(cells[1], -1) {
				all = append(all, found[1])
			}
		}
	}
	assert.Greater(t, len(all), 10, page)
	return all
}

func TestTheDocsExamplesAreUnderstood(t *testing.T) {
	ru, en := newTable(t, text.Russian), newTable(t, text.English)
	seats := []speech.Table{ru.as(gm), ru.as("Джаз"), ru.as("Наоми"), ru.as("Оса"), ru.as("Иван"), en.as(gm), en.as("Jazz")}
	attack := ru.Do("Джаз: attack Арси melee")
	for _, typed := range slices.Concat(examples(t, "guide.ru.md", "## Строгая запись"), examples(t, "lines.md", "## What is never guessed")) {
		typed = strings.Replace(typed, "исправь 12", fmt.Sprint("исправь ", attack.Seq), 1)
		assert.True(t, slices.ContainsFunc(seats, func(seat speech.Table) bool {
			_, err := speech.Understand(t.Context(), seat, typed)
			return err == nil
		}), typed)
	}
}
