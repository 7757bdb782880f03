// Package text holds what users read and type, in English and Russian: words,
// phrases, and the folding that lets a name match however it was typed.
//
// Both languages are declared side by side, next to the rule that uses them, so
// a string cannot exist in one language only.
package text

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Lang is a language of the product.
type Lang string

// The languages of the product.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

var matcher = language.NewMatcher([]language.Tag{language.English, language.Russian})

// Match picks the language for an Accept-Language header or a POSIX locale.
func Match(preference string) Lang {
	if !strings.Contains(preference, ";") {
		preference, _, _ = strings.Cut(preference, ".") // ru_RU.UTF-8
	}
	known := slices.DeleteFunc(strings.Split(preference, ","), func(entry string) bool {
		_, _, err := language.ParseAcceptLanguage(entry) // one that it does not know would fail the whole list
		return err != nil
	})
	tags, _, _ := language.ParseAcceptLanguage(strings.Join(known, ",")) // no tags means English
	if _, index, confidence := matcher.Match(tags...); index == 1 && confidence != language.No {
		return Russian
	}
	return English
}

// Text is one string in both languages.
type Text struct{ EN, RU string }

// T pairs an English string with its Russian.
func T(en, ru string) Text { return Text{EN: en, RU: ru} }

// In returns the string in one language.
func (t Text) In(lang Lang) string {
	if lang == Russian {
		return t.RU
	}
	return t.EN
}

// WithDecimalMark gives a number that was written with a point the language's own mark.
func WithDecimalMark(number string, lang Lang) string {
	return strings.Replace(number, ".", T(".", ",").In(lang), 1)
}
