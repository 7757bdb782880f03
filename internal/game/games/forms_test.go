package games_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	lineSyntax = regexp.MustCompile(`(?:^|[ «])[\pL{}\d]+\+?=|the flag|флаг|[Ww]rite "|пишите «|командой`)
	fieldNamed = regexp.MustCompile(`(?:tick|choose|under|отметьте|выберите|в поле) [“«]([^{”»]+)[”»]`)
)

func TestWhatAFormSaysHasNoLineSyntaxAndNamesRealFields(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Russian} {
		labels := map[string]bool{}
		eachParams(func(a *rules.Action, params rules.Params) {
			assert.NotRegexp(t, lineSyntax, a.Help.In(lang))
			for _, p := range params {
				assert.NotRegexp(t, lineSyntax, p.Help.In(lang))
				if form := p.Asking(); form.Title.In(lang) != "" {
					labels[form.Title.In(lang)], labels[form.None.In(lang)] = true, true
				} else {
					labels[a.Words.Label(p.Name, lang)] = true
				}
			}
		})
		for _, phrase := range text.FormPhrases() {
			assert.NotRegexp(t, lineSyntax, phrase.In(lang))
			for _, named := range fieldNamed.FindAllStringSubmatch(phrase.In(lang), -1) {
				assert.True(t, labels[named[1]], "no field is called %q: %s", named[1], phrase.In(lang))
			}
		}
	}
}

func TestEveryActionOfAGameIsListedUnderAHeading(t *testing.T) {
	for _, a := range registry.Actions() {
		if a.Kinds != nil {
			assert.Contains(t, rules.Groups, a.Group, a.Name)
		}
		assert.Equal(t, strings.TrimSpace(a.Title.EN) == "", strings.TrimSpace(a.Title.RU) == "", a.Name)
	}
}
