package chatstore

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

func TestQuietHoursAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"23-8 UTC+3":                   "23:00–08:00 UTC+03:00",
		" 22:30 – 7.15  Europe/Berlin": "22:30–07:15 Europe/Berlin",
		"from 22 to 24, gmt":           "22:00–00:00 UTC",
		"23 8 +5:30":                   "23:00–08:00 UTC+05:30",
		"1-9 UTC−0330":                 "01:00–09:00 UTC-03:30",
		"с 23 до 8 по мск":             "23:00–08:00 UTC+03:00",
		"С 23 ДО 8 по Москве":          "23:00–08:00 UTC+03:00",
		"23—8 МСК+4":                   "23:00–08:00 UTC+07:00",
		"0-7 MSK-1":                    "00:00–07:00 UTC+02:00",
		"13-15":                        "13:00–15:00 Asia/Tokyo",
	} {
		q, err := ParseQuiet(typed, "Asia/Tokyo")
		require.NoError(t, err, typed)
		assert.Equal(t, want, q.String(), typed)
		again, err := ParseQuiet(want, "")
		require.NoError(t, err, want)
		assert.Equal(t, q, again)
	}
}

func TestBadQuietHoursNameTheirFault(t *testing.T) {
	for want, all := range map[string][]string{
		"quiet hours look like": {"", "night", "23", "8-8 UTC", "0-24 UTC", "25-8 UTC", "23-24:01 UTC", "22:60-8 UTC", "11pm-8am UTC"},
		"there is no time zone": {"23-8 Mars/Olympus", "23-8 UTC+15", "23-8 Local", "23-8 Europe"},
		"add your time zone":    {"23-8"},
	} {
		for _, typed := range all {
			_, err := ParseQuiet(typed, "")
			require.True(t, fault.Is(err, fault.CodeInvalid), typed)
			assert.Contains(t, fault.From(err).Message.In(text.English), want, typed)
		}
	}
}

func TestWhenTheQuietEnds(t *testing.T) {
	for _, c := range []struct{ why, hours, now, want string }{
		{"before", "23-8 МСК", "2026-06-01T22:59:59+03:00", ""},
		{"the first moment", "23-8 МСК", "2026-06-01T23:00:00+03:00", "2026-06-02T08:00:00+03:00"},
		{"the last moment", "23-8 МСК", "2026-06-02T04:59:59Z", "2026-06-02T08:00:00+03:00"},
		{"the end", "23-8 МСК", "2026-06-02T08:00:00+03:00", ""},
		{"within a day", "13-15 UTC+5:45", "2026-06-01T14:10:30+05:45", "2026-06-01T15:00:00+05:45"},
		{"a short night", "23-8 Europe/Berlin", "2026-03-28T23:30:00+01:00", "2026-03-29T08:00:00+02:00"},
		{"a long night", "23-8 Europe/Berlin", "2026-10-24T23:30:00+02:00", "2026-10-25T08:00:00+01:00"},
		{"beyond the zone's table", "23-8 Europe/Berlin", "2040-12-31T23:30:00+01:00", "2041-01-01T08:00:00+01:00"},
		{"the end is skipped", "23-2:30 America/New_York", "2026-03-08T01:45:00-05:00", "2026-03-08T03:00:00-04:00"},
		{"the end comes twice, first", "23-1:30 America/New_York", "2026-11-01T01:10:00-04:00", "2026-11-01T01:30:00-04:00"},
		{"the end comes twice, second", "23-1:30 America/New_York", "2026-11-01T01:10:00-05:00", "2026-11-01T01:30:00-05:00"},
		{"the clocks go back at the end", "23-3 Europe/Berlin", "2026-10-25T02:30:00+02:00", "2026-10-25T03:00:00+01:00"},
	} {
		q, err := ParseQuiet(c.hours, "")
		require.NoError(t, err)
		now, err := time.Parse(time.RFC3339, c.now)
		require.NoError(t, err)
		if end := q.Until(now); c.want == "" {
			assert.Zero(t, end, c.why)
		} else {
			assert.Equal(t, c.want, end.Format(time.RFC3339), c.why)
		}
	}
	assert.Zero(t, Quiet{}.Until(time.Now()))
	assert.Zero(t, Quiet{Zone: "Europe/Berlin"}.Until(time.Now()))
}
