package dice_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var goodTags = map[string]dice.Tag{
	"[dice=52272-1:40:6:Атака 1.]":                  {Faces: []int{27}, Sides: 40, Modifier: 6, Reason: "Атака 1."},
	"[dice=50336-1:40:+6:a: b:  c]":                 {Faces: []int{26}, Sides: 40, Modifier: 6, Reason: "a: b: c"},
	"[DICE=1936-77440-2:40:−3:]":                    {Faces: []int{1, 40}, Sides: 40, Modifier: -3},
	"[dice=1936-1:40:+-3:\x1b[31m]":                 {Faces: []int{1}, Sides: 40, Modifier: -3, Reason: "[31m"},
	"[dice=1936-1:40::12]":                          {Faces: []int{1}, Sides: 40, Reason: "12"},
	"[dice=1936-1:40:2]":                            {Faces: []int{1}, Sides: 40, Modifier: 2},
	"[dice=3872-7744-2:6]":                          {Faces: []int{2, 4}, Sides: 6, Bare: true, Scramblable: true},
	"[dice=3872—7744 — 2:6]":                        {Faces: []int{2, 4}, Sides: 6, Bare: true, Scramblable: true},
	"[dice=3872–7744–2:6:1:a—b]":                    {Faces: []int{2, 4}, Sides: 6, Modifier: 1, Reason: "a—b"},
	"[dice=9680-5808-11616-36]":                     {Faces: []int{5, 3, 6}, Sides: 6, Bare: true},
	"[dice=193600-1100]":                            {Faces: []int{100}, Sides: 100, Bare: true},
	"[dice=" + strings.Repeat("1936-", 11) + "112]": {Faces: []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, Sides: 2, Bare: true},
}

var badTags = map[string]string{
	"[dice=52273-1:40:6:x]":                "52273 is no face of a d40",
	"[dice=79376-1:40:6:x]":                "79376 is no face of a d40",
	"[dice=0-1:40]":                        "0 is no face",
	"[dice=99999999999999999999999-1:40]":  "is no face",
	"[dice=1936-1936-3:6]":                 "has 2 values",
	"[dice=1936-1936-36]":                  "has 2 values",
	"[dice=1936-1]":                        "a die has 2 to 1000 sides",
	"[dice=1936-1:1001]":                   "a die has 2 to 1000 sides",
	"[dice=1936-1:6:two:x]":                "not “two”",
	"[dice=1936-1:6:-9223372036854775808]": "a tag's modifier",
	"[dice=1936-1:6:0:never closed":        "cannot read the tag",
	"[dice=3d6]":                           "another format",
	"[roll]":                               "another format",
	"[dice=1:40]":                          "another format",
	"[dice=" + strings.Repeat("1936-", 101) + "101:6]": "1 to 100 dice",
}

func TestTags(t *testing.T) {
	for source, want := range goodTags {
		got, err := dice.ParseTag(source, dice.UsualMultiplier)
		require.NoError(t, err, source)
		assert.Equal(t, want, got, source)
	}
	for source, want := range badTags {
		_, err := dice.ParseTag(source, dice.UsualMultiplier)
		require.ErrorContains(t, err, want, source)
	}
	other, err := dice.ParseTag("[dice=32211-1:40:6:Атака 1.]", 1193)
	require.NoError(t, err)
	assert.Equal(t, []int{27}, other.Faces)
	assert.Equal(t, "b6d5ac3b28c0", other.Look())
}

func TestSchemes(t *testing.T) {
	post := dice.Post{Number: 12345, Second: 37, HasTime: true}
	for source, want := range map[string][3][]int{
		"[dice=52272-1:40]":          {{27}, {9}, {24}},
		"[dice=9680-5808-11616-3:6]": {{5, 3, 6}, {3, 4, 3}, {2, 6, 2}},
		"[dice=52272-1:40:6:reason]": {{27}, {27}, {27}},
		"[dice=9680-5808-11616-36]":  {{5, 3, 6}, {5, 3, 6}, {5, 3, 6}},
	} {
		tag, err := dice.ParseTag(source, dice.UsualMultiplier)
		require.NoError(t, err)
		for i, scheme := range []dice.Scheme{dice.Plain, dice.Scrambled, dice.ScrambledNoTime} {
			faces, _ := tag.Shown(scheme, post)
			assert.Equal(t, want[i], faces, "%s %s", source, scheme)
			_, known := tag.Shown(scheme, dice.Post{Number: post.Number})
			assert.Equal(t, scheme != dice.Scrambled || !tag.Scramblable, known, "%s %s", source, scheme)
		}
	}
}

// FuzzTag shows that any text is refused with a reason, or is a roll that reads back the same.
func FuzzTag(f *testing.F) {
	for source := range goodTags {
		f.Add(source, uint16(dice.UsualMultiplier-1))
	}
	for source := range badTags {
		f.Add(source, uint16(0))
	}
	f.Fuzz(func(t *testing.T, source string, m uint16) {
		multiplier := int64(m) + 1
		tag, err := dice.ParseTag(source, multiplier)
		if err != nil {
			require.True(t, fault.Is(err, fault.CodeInvalid), err)
			return
		}
		_, err = dice.Parse(tag.Expression())
		require.NoError(t, err)
		require.False(t, strings.ContainsFunc(tag.Reason, text.IsControl))
		written := "[dice="
		for _, face := range tag.Faces {
			require.True(t, face >= 1 && face <= tag.Sides)
			written += fmt.Sprint(int64(face)*multiplier, "-")
		}
		again, err := dice.ParseTag(fmt.Sprintf("%s%d:%d:%d:%s]", written, len(tag.Faces), tag.Sides, tag.Modifier, tag.Reason), multiplier)
		require.NoError(t, err)
		require.Equal(t, tag.Look(), again.Look())
	})
}
