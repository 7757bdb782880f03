package sentence

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/text"
)

func TestAPatternIsFilledAsFarAsItCanBe(t *testing.T) {
	fillings := map[Gap]Filling{
		{Name: "actor"}: {Text: "Jazz"}, {Name: "odd"}: {Text: "[{actor}]"}, {Name: "hexes"}: {"22", 22},
		{Name: "skill"}: {Text: "Stealth"}, {Name: "skill", Style: "lower"}: {Text: "stealth"},
	}
	for pattern, want := range map[string]string{
		"{actor} hides[ from {target}][ by {skill}]": "Jazz hides by Stealth",
		"{actor} tries {skill:lower}":                "Jazz tries stealth",
		"{actor} attacks {target}":                   "",
		"{odd} rests":                                "[{actor}] rests",
		"{hexes} {hexes|гекс|гекса|гексов}":          "22 гекса",
		"{actor} [is {unpaired":                      "Jazz [is {unpaired",
	} {
		got, fits := Fill(pattern, text.Russian, func(gap Gap) Filling { return fillings[gap] })
		assert.Equal(t, want, got, pattern)
		assert.Equal(t, want != "", fits, pattern)
	}
}

func TestAPatternIsTakenApart(t *testing.T) {
	const pattern = "{actor} moves[ {hexes} {hexes|hex|hexes}] over {terrain:lower}"
	assert.Equal(t, []Gap{{Name: "actor"}, {Name: "hexes"}, {Name: "hexes"}, {"terrain", "lower"}}, Gaps(pattern))
	assert.Equal(t, "moves over", text.Tidy(Constant(pattern)))
}
