// Package period reads and writes lengths of time, such as 48h and «2 дня», in both languages.
package period

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/text"
)

// Period is a length of time in seconds.
type Period int64

// The units. Off is no period at all.
const (
	Off    Period = 0
	Second Period = 1
	Minute        = 60 * Second
	Hour          = 60 * Minute
	Day           = 24 * Hour
	Week          = 7 * Day
)

// MostWords is the most that a reader of lines need try as one period.
const MostWords = 6

type unit struct {
	size   Period
	symbol text.Text
	name   *text.Phrase
	// spellings are folded, and have spaces between.
	spellings string
}

// units are the largest first. Weeks are read, and written as days.
var units = []unit{
	{size: Week, spellings: "w wk week weeks нед неделя неделю недели недель"},
	{Day, text.T("d", "д"), text.Say("{1} {1|day|days}", "{1} {1|день|дня|дней}"), "d day days д дн день дня дней сут сутки суток"},
	{Hour, text.T("h", "ч"), text.Say("{1} {1|hour|hours}", "{1} {1|час|часа|часов}"), "h hr hrs hour hours ч час часа часов"},
	{Minute, text.T("min", "мин"), text.Say("{1} {1|minute|minutes}", "{1} {1|минута|минуты|минут}"), "m min mins minute minutes м мин минута минуту минуты минут"},
	{Second, text.T("s", "с"), text.Say("{1} {1|second|seconds}", "{1} {1|секунда|секунды|секунд}"), "s sec secs second seconds с сек секунда секунду секунды секунд"},
}

var (
	offWords = strings.Fields("off none no нет выкл")
	offTyped = text.T("off", "нет")
	offName  = text.T("No deadline", "Без срока")
	halves   = map[string]Period{
		"half an hour": Hour / 2, "полчаса": Hour / 2, "полтора часа": 3 * Hour / 2,
		"half a day": Day / 2, "полдня": Day / 2, "полсуток": Day / 2, "полтора дня": 3 * Day / 2, "полтора суток": 3 * Day / 2,
	}
	// part has few enough digits that no sum of parts overflows.
	part = regexp.MustCompile(`^(\d{0,9})[ -]?(\pL+) ?`)
)

// Parse reads "48h", "1 day 12 hours", «сутки» or "off". Units go from the larger to the smaller.
func Parse(typed string) (sum Period, ok bool) {
	rest, smaller := strings.ToLower(strings.Join(strings.Fields(typed), " ")), units
	if slices.Contains(offWords, rest) {
		return Off, true
	}
	if half, ok := halves[rest]; ok {
		return half, true
	}
	for rest != "" {
		match := part.FindStringSubmatch(rest)
		if match == nil {
			return 0, false
		}
		i := slices.IndexFunc(smaller, func(u unit) bool { return slices.Contains(strings.Fields(u.spellings), match[2]) })
		n, err := strconv.ParseInt(match[1], 10, 64)
		if err != nil && sum == 0 && len([]rune(match[2])) > 2 { // a whole word alone is one of it
			n, err = 1, nil
		}
		if i < 0 || err != nil {
			return 0, false
		}
		sum, rest, smaller = sum+Period(n)*smaller[i].size, rest[len(match[0]):], smaller[i+1:]
	}
	return sum, sum > 0
}

// fitting returns the units in which a period is told. People count two days in hours.
func (p Period) fitting() []unit {
	if p < 3*Day {
		return units[2:]
	}
	return units[1:]
}

// whole returns the largest unit that leaves nothing over, and how many of it there are.
func (p Period) whole() (unit, int64) {
	all := p.fitting()
	u := all[slices.IndexFunc(all, func(u unit) bool { return p%u.size == 0 })]
	return u, int64(p / u.size)
}

// Typed writes the period as one word that [Parse] reads.
func (p Period) Typed(lang text.Lang) string {
	if p == Off {
		return offTyped.In(lang)
	}
	u, n := p.whole()
	return strconv.FormatInt(n, 10) + u.symbol.In(lang)
}

// In names the period: "48 hours".
func (p Period) In(lang text.Lang) string {
	if p == Off {
		return offName.In(lang)
	}
	u, n := p.whole()
	return u.name.In(lang, n)
}

// Roughly gives the largest unit and the next, rounded down: "47 h 59 min".
func (p Period) Roughly(lang text.Lang) string {
	var parts []string
	for _, u := range p.fitting() {
		if n := p / u.size; (n > 0 || parts != nil || u.size == Second) && len(parts) < 2 {
			parts, p = append(parts, strconv.FormatInt(int64(n), 10)+" "+u.symbol.In(lang)), p%u.size
		}
	}
	return strings.Join(parts, " ")
}
