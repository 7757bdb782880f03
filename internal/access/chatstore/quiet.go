package chatstore

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // a server may have no zones of its own

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Quiet is the hours of each day in which nudges wait. The zero Quiet has none.
type Quiet struct {
	// From and To are minutes after midnight.
	From int `json:"from"`
	To   int `json:"to"`
	// Zone is a name such as Europe/Moscow, or an offset such as UTC+3.
	Zone string `json:"zone"`
}

var (
	badQuiet = text.Say("quiet hours look like 23-8 UTC+3 or 22:30-07:00 Europe/Berlin, not “{1}”",
		"тихие часы пишутся как 23-8 МСК, 23-8 UTC+5 или 22:30-07:00 Europe/Berlin, а не «{1}»")
	badZone = text.Say("there is no time zone “{1}”; write one such as UTC+3 or Europe/Berlin",
		"нет часового пояса «{1}»; напишите, например, МСК, UTC+5 или Europe/Berlin")
	noZone = text.Say("add your time zone after the hours, such as UTC+3 or Europe/Berlin",
		"допишите после часов свой часовой пояс, например МСК, UTC+5 или Europe/Berlin")

	quietHours = regexp.MustCompile(`(?i)^(?:(?:from|с) )?(\d\d?)(?:[:.](\d\d))?(?: ?[-–—] ?| to | до | )(\d\d?)(?:[:.](\d\d))?(?:,? (?:по )?(.+))?$`)
	zoneOffset = regexp.MustCompile(`(?i)^(?:utc|gmt|(msk|мск|moscow|москв[аеы]))? ?(?:([+-]) ?(\d\d?)(?::?([0-5]\d))?)?$`)
)

// ParseQuiet reads hours as a person types them. Without a zone it takes the one that they had, if any.
func ParseQuiet(typed, zone string) (Quiet, error) {
	typed = text.Excerpt(typed, 80)
	found := quietHours.FindStringSubmatch(typed)
	if found == nil {
		return Quiet{}, fault.Invalid(badQuiet, typed)
	}
	q := Quiet{From: minutes(found[1], found[2]), To: minutes(found[3], found[4]), Zone: cmp.Or(found[5], zone)}
	if max(q.From, q.To) > day || max(minutes("0", found[2]), minutes("0", found[4])) >= 60 || q.From%day == q.To%day {
		return Quiet{}, fault.Invalid(badQuiet, typed)
	}
	if q.Zone == "" {
		return Quiet{}, fault.Invalid(noZone)
	}
	location, known := locate(q.Zone)
	if !known {
		return Quiet{}, fault.Invalid(badZone, q.Zone)
	}
	return Quiet{q.From % day, q.To % day, location.String()}, nil
}

const day = 24 * 60

// minutes takes digits that a pattern has matched, or none.
func minutes(hours, rest string) int {
	h, _ := strconv.Atoi(hours)
	m, _ := strconv.Atoi(rest)
	return 60*h + m
}

func locate(zone string) (_ *time.Location, known bool) {
	found := zoneOffset.FindStringSubmatch(strings.ReplaceAll(zone, "−", "-"))
	if found == nil {
		location, err := time.LoadLocation(zone)
		return location, err == nil && location != time.Local
	}
	east := minutes(found[3], found[4])
	if found[2] == "-" {
		east = -east
	}
	if found[1] != "" { // Moscow's time, from which Russia counts its other zones
		east += 3 * 60
	}
	offset := time.Time{}.In(time.FixedZone("", 60*east)).Format("UTC-07:00")
	return time.FixedZone(strings.TrimSuffix(offset, "+00:00"), 60*east), max(east, -east) <= 14*60
}

// String is what [ParseQuiet] reads back, or empty if there are no quiet hours.
func (q Quiet) String() string {
	if q.From == q.To {
		return ""
	}
	return fmt.Sprintf("%02d:%02d–%02d:%02d %s", q.From/60, q.From%60, q.To/60, q.To%60, q.Zone)
}

// Length is how long each day's quiet lasts.
func (q Quiet) Length() time.Duration { return time.Duration((q.To-q.From+day)%day) * time.Minute }

// Until returns when the quiet that a moment lies in ends, or the zero time if it lies in none.
func (q Quiet) Until(now time.Time) time.Time {
	location, known := locate(q.Zone)
	if !known {
		return time.Time{}
	}
	var end time.Time
	// A change of the clocks may skip the hour of the end or repeat it, so they are read again after one.
	for now = now.In(location); q.left(now) > 0; now = end {
		end = now.Truncate(time.Minute).Add(q.left(now))
		if _, change := now.ZoneBounds(); change.After(now) && change.Before(end) {
			end = change
		}
	}
	return end
}

// left is how much of the quiet a clock that shows a moment has still to run through, in whole minutes.
func (q Quiet) left(now time.Time) time.Duration {
	minute := 60*now.Hour() + now.Minute()
	if (minute-q.From+day)%day >= (q.To-q.From+day)%day {
		return 0
	}
	return time.Duration((q.To-minute+day)%day) * time.Minute
}
