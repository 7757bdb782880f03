package shipped_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/internal/game/shipped"
	"letopis/rules"
)

var cyrillic = regexp.MustCompile(`\p{Cyrillic}`)

// inBoth can tell, since a text that lacks a language is given the other's.
func inBoth(t *testing.T, said text.Text, of rules.Word) {
	t.Helper()
	assert.NotEmpty(t, said.EN, of)
	assert.NotRegexp(t, cyrillic, said.EN, of)
	assert.Regexp(t, cyrillic, said.RU, of)
}

func TestEveryIDHasBothLabels(t *testing.T) {
	for _, name := range shipped.Names() {
		t.Run(name, func(t *testing.T) {
			var file struct {
				Names map[rules.Word]map[string]yaml.Node
			}
			require.NoError(t, yaml.Unmarshal([]byte(source(t, name)), &file))
			words := read(t, name).Words
			ids := slices.DeleteFunc(slices.Clone(words.Declared()), func(id rules.Word) bool { return string(id) == name }) // it has a title
			require.NotEmpty(t, ids)
			for _, id := range ids {
				assert.Len(t, file.Names[id], 2, "the names of %s", id)
				inBoth(t, text.T(words.Label(id, text.English), words.Label(id, text.Russian)), id)
			}
		})
	}
}

func notesIn(effects []spec.Effect) (notes []text.Text) {
	for _, effect := range effects {
		switch e := effect.(type) {
		case *spec.Note:
			notes = append(notes, e.Phrase)
		case *spec.Branch:
			notes = append(notes, notesIn(slices.Concat(e.Then, e.Else))...)
		}
	}
	return notes
}

func TestEveryTextIsInBothLanguages(t *testing.T) {
	for _, name := range shipped.Names() {
		t.Run(name, func(t *testing.T) {
			game := read(t, name)
			inBoth(t, game.Title, game.ID)
			inBoth(t, game.About, game.ID)
			for _, a := range game.Actions {
				texts := append(notesIn(a.Then), a.Help, a.Says)
				for _, arg := range a.Args {
					if arg.Help != (text.Text{}) {
						texts = append(texts, arg.Help)
					}
				}
				for _, r := range a.Require {
					texts = append(texts, r.Else)
					assert.NotContains(t, r.Else.RU, r.That.Source, "%s leaves a refusal unworded", a.ID)
				}
				for _, result := range a.Results {
					texts = append(texts, notesIn(result.Then)...)
				}
				for _, said := range texts {
					inBoth(t, said, a.ID)
				}
			}
		})
	}
}
