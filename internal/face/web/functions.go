package web

import (
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/view"
)

// functions are what templates can call. None returns markup, so users' text is always escaped.
func functions(lang text.Lang) template.FuncMap {
	return template.FuncMap{
		"t":                 func(en, ru string, args ...any) string { return text.Say(en, ru).In(lang, args...) },
		"in":                func(t text.Text) string { return t.In(lang) },
		"percent":           func(p float64) string { return percent(p, lang) },
		"size":              func(bytes int64) string { return sizeOf(bytes, lang) },
		"segment":           url.PathEscape,
		"static":            staticAddress,
		"command":           uuid.NewString,
		"query":             withQuery,
		"capital":           text.Capital,
		"signed":            signed,
		"join":              strings.Join,
		"has":               slices.Contains[[]string],
		"instant":           func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
		"moment":            func(t time.Time) string { return t.UTC().Format(view.MomentLayout) },
		"left":              func(due time.Time) string { return view.Left(due, time.Now()).Roughly(lang) },
		"tone":              toneOf,
		"beginning":         beginningOf,
		"lineParts":         linePartsOf,
		"marked":            markedOf,
		"isSum":             isSum,
		"formulas":          client.Formulas,
		"facts":             factsOf,
		"bySheet":           changesBySheet,
		"own":               ownChanges,
		"share":             share,
		"number":            number,
		"after":             func(i int) int { return i + 1 },
		"offerRuns":         offerRuns,
		"lastingConditions": lastingConditions,
	}
}

// withQuery adds keys and values to an address, leaving out the empty ones.
func withQuery(address string, pairs ...any) string {
	path, raw, _ := strings.Cut(address, "?")
	query, _ := url.ParseQuery(raw) // what cannot be read is dropped
	for pair := range slices.Chunk(pairs, 2) {
		if key, value := fmt.Sprint(pair[0]), fmt.Sprint(pair[1]); value == "" {
			query.Del(key)
		} else {
			query.Set(key, value)
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// number reads an optional figure.
func number(n *int64) int64 {
	if n == nil {
		return 0
	}
	return *n
}

func signed(n int64) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// percent never rounds a chance to a certainty.
func percent(p float64, lang text.Lang) string {
	digits := 1
	if p < 0.1 || p > 99.9 {
		digits = 2
	}
	s := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(p, 'f', digits, 64), "0"), ".")
	return text.WithDecimalMark(s, lang) + "%"
}

// share is how much of a bar to fill, from 0 to 100.
func share(value, whole int64) int64 {
	if whole <= 0 {
		return 0
	}
	return min(max(100*value/whole, 0), 100)
}
