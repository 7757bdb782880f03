package period

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/text"
)

func TestWhatIsTypedReadsBack(t *testing.T) {
	for typed, want := range map[string]Period{
		"48h": 48 * Hour, "2 Days": 48 * Hour, "1 day  12 hours": 36 * Hour, "1d12h": 36 * Hour, "week": 7 * Day, "90m": 90 * Minute, "3s": 3,
		"48 ЧАСОВ": 48 * Hour, "2 дня": 48 * Hour, "сутки": Day, "2 недели": 14 * Day, "5мин": 5 * Minute, "off": Off, "нет": Off,
	} {
		for _, written := range []string{typed, want.Typed(text.English), want.Typed(text.Russian)} {
			got, ok := Parse(written)
			assert.True(t, ok, written)
			assert.Equal(t, want, got, written)
		}
	}
	for _, typed := range []string{"", "48", "0h", "-5h", "1.5 days", "h", "5h day", "1h 1h", "1h 2d", "1 2h", "2 months", "9999999999w"} {
		_, ok := Parse(typed)
		assert.False(t, ok, typed)
	}
}

func TestWording(t *testing.T) {
	assert.Equal(t, "48 hours", (2 * Day).In(text.English))
	assert.Equal(t, "3 дня", (3 * Day).In(text.Russian))
	assert.Equal(t, "90 minutes", (90 * Minute).In(text.English))
	for p, want := range map[Period]string{0: "0 s", 59: "59 s", 61: "1 min 1 s", 2*Day - 1: "47 h 59 min", 7*Day - 1: "6 d 23 h", Hour: "1 h 0 min"} {
		assert.Equal(t, want, p.Roughly(text.English))
	}
}
