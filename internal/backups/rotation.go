package backups

import (
	"fmt"
	"slices"
	"time"
)

// How many backups stay. Only periods that have one count, so neither a long
// holiday nor a clock that jumps ahead removes more than a day's backup would.
const (
	keepLatest = 3
	keepDays   = 7
	keepWeeks  = 4
	keepMonths = 6
)

// minAge keeps a backup made late in the evening from being followed by another at midnight.
const minAge = 12 * time.Hour

// isDue goes by the last good backup alone, so it does not matter for how long, or how often, the server has run.
func isDue(last, now time.Time) bool {
	return now.Sub(last) >= minAge && dayOf(last.In(now.Location())) != dayOf(now)
}

func dayOf(t time.Time) string   { return t.Format(time.DateOnly) }
func weekOf(t time.Time) string  { return fmt.Sprint(t.ISOWeek()) }
func monthOf(t time.Time) string { return t.Format("2006-01") }

// expired picks what to remove from files that come newest first. A partial
// backup never takes a good one's place, and itself stays for a week of backups.
func expired(files []File, now time.Time) []File {
	rotated := slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !f.Own || f.Kept || f.Broken || f.ahead(now) })
	good := slices.DeleteFunc(slices.Clone(rotated), func(f File) bool { return f.Partial })
	stays := map[string]bool{}
	keepNewest := func(of []File, periods int, periodOf func(time.Time) string) {
		seen := map[string]bool{}
		for _, f := range of {
			if period := periodOf(f.Made.In(now.Location())); !seen[period] && len(seen) < periods {
				seen[period], stays[f.Name] = true, true
			}
		}
	}
	for _, series := range [][]File{good, rotated} {
		keepNewest(series, keepLatest, time.Time.String)
		keepNewest(series, keepDays, dayOf)
	}
	keepNewest(good, keepWeeks, weekOf)
	keepNewest(good, keepMonths, monthOf)
	return slices.DeleteFunc(rotated, func(f File) bool { return stays[f.Name] })
}
