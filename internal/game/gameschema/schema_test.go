package gameschema

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/gamefile/spec"
	"letopis/internal/game/games"
	"letopis/internal/game/shipped"
	"letopis/rules"
)

var registry = rules.NewRegistry(games.Games()...)

// compile also holds the schema to the draft's own.
func compile(t *testing.T, lang text.Lang) *jsonschema.Schema {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(JSON(lang)))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource(Path, document))
	compiled, err := compiler.Compile(Path)
	require.NoError(t, err)
	return compiled
}

// withTextKeys is how an editor sees a table's rows.
func withTextKeys(value any) any {
	switch v := value.(type) {
	case map[any]any:
		keyed := map[string]any{}
		for key, inner := range v {
			keyed[fmt.Sprint(key)] = inner
		}
		return withTextKeys(keyed)
	case map[string]any:
		for key := range v {
			v[key] = withTextKeys(v[key])
		}
	case []any:
		for i := range v {
			v[i] = withTextKeys(v[i])
		}
	}
	return value
}

func validate(t *testing.T, compiled *jsonschema.Schema, source string) error {
	var file any
	require.NoError(t, yaml.Unmarshal([]byte(source), &file), source)
	encoded, err := json.Marshal(withTextKeys(file))
	require.NoError(t, err)
	instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(encoded))
	require.NoError(t, err)
	return compiled.Validate(instance)
}

func problemsOf(source string) []gamefile.Problem {
	_, problems := gamefile.Check(registry, rules.NewState(), source)
	return problems
}

func everything(t *testing.T) string {
	source, err := os.ReadFile("testdata/everything.yaml")
	require.NoError(t, err)
	return string(source)
}

func TestSoundGamesPass(t *testing.T) {
	sources := map[string]string{"everything": everything(t)}
	require.NotEmpty(t, shipped.Names())
	for _, name := range shipped.Names() {
		sources[name], _ = shipped.Source(name)
	}
	for _, lang := range []text.Lang{text.English, text.Russian} {
		compiled := compile(t, lang)
		for name, source := range sources {
			require.Empty(t, problemsOf(source), name)
			assert.NoError(t, validate(t, compiled, source), name)
		}
	}
}

func TestTypicalMistakesFail(t *testing.T) {
	compiled, sound := compile(t, text.English), everything(t)
	for _, mistake := range [][2]string{
		{"game: lighthouse\n", ""}, {"game: lighthouse", "game: 7 seas"}, {"\nkinds:", "\nkind:"}, {"    fields:", "    field:"},
		{"grit: 2", "grit: [2]"}, {"grit: 2", "grit: 2.5"}, {"min: 0", "min: low"}, {"burden: yes", "burden: very"},
		{"{1: 1, 4: 2}", "{1-3: 1, 4: 2}"}, {"{1: 1, 4: 2}", "[1, 2]"}, {"until: turn", "until: dawn"}, {"swing: -2", "swing: -1d4"},
		{"group: combat", "group: fighting"}, {"foe: {type: sheet,", "foe: {type: creature,"}, {"brave: flag", "brave: boolean"},
		{"brave: flag", "brave:"}, {"- that: oil > 0\n        else", "- else"}, {"- oil -= 1", "- burn some oil"}, {"- if: brave\n        then", "- then"},
		{"{en: The Lighthouse, ru: Маяк}", "{en: The Lighthouse, de: Leuchtturm}"}, {"one_of: [grit, wit], of: foe", "of: foe"},
		{`"{actor} swings at {foe}"`, "{actor}"}, {"status: [oil, guard]", "status: {oil: guard}"},
	} {
		require.Contains(t, sound, mistake[0])
		source := strings.Replace(sound, mistake[0], mistake[1], 1)
		require.Error(t, validate(t, compiled, source), "%q", mistake)
		assert.NotEmpty(t, problemsOf(source), "%q", mistake)
	}
}

// sections lists the parts whose keys are fixed.
func sections(s *schema) (all []*schema) {
	if s.Properties != nil {
		all = append(all, s)
	}
	for _, inner := range slices.Concat(s.AnyOf, slices.Collect(maps.Values(s.Definitions))) {
		all = append(all, sections(inner)...)
	}
	return all
}

func TestTheSchemaAndTheCheckKnowTheSameKeys(t *testing.T) {
	file := writer{text.English}.file()
	assert.ElementsMatch(t, spec.GameKeys, slices.Collect(maps.Keys(file.Properties)))
	for name, keys := range map[definition][]string{
		kindRef: spec.KindKeys, fieldRef: spec.FieldKeys, conditionRef: spec.ConditionKeys, actionRef: spec.ActionKeys, argumentRef: spec.ArgumentKeys,
	} {
		assert.ElementsMatch(t, keys, slices.Collect(maps.Keys(sections(file.Definitions[string(name)])[0].Properties)), name)
	}

	// The check lists no keys of the smaller sections. It accepts a file that has them all, and both refuse each one misspelt.
	compiled, sound := compile(t, text.English), everything(t)
	for _, s := range sections(file) {
		for key := range s.Properties {
			places := regexp.MustCompile(`(?m)(?:^|[ {])`+key+`(:)`).FindAllStringSubmatchIndex(sound, -1)
			assert.NotEmpty(t, places, "add %s to the file", key)
			for _, at := range places {
				misspelt := sound[:at[2]] + "x" + sound[at[2]:]
				require.Error(t, validate(t, compiled, misspelt), key)
				assert.NotEmpty(t, problemsOf(misspelt), key)
			}
		}
	}
}

func TestEveryKeyIsDescribedInBothLanguages(t *testing.T) {
	for lang, letter := range map[text.Lang]string{text.English: `^[^а-я]+\.$`, text.Russian: `[а-я].*\.$`} {
		for _, s := range sections(writer{lang}.file()) {
			for key, part := range s.Properties {
				assert.Regexp(t, letter, part.Description, key)
			}
		}
	}
}
