package card

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func drawn(t *testing.T, f Face) image.Image {
	data, err := f.PNG()
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	return picture
}

func count(picture image.Image, within image.Rectangle, c color.Color) (n int) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if color.RGBAModel.Convert(picture.At(x, y)) == c {
				n++
			}
		}
	}
	return n
}

func TestNothingRunsOffACard(t *testing.T) {
	for _, long := range []string{"Щ", "Щит", strings.Repeat("Щ", 17), strings.Repeat("Ш", 80), strings.Repeat("i ", 200)} {
		for _, many := range []int{0, 1, 2, 3, 12, 13, 200} {
			picture := drawn(t, Face{
				Name: long, Kind: "Трансформер", Conditions: slices.Repeat([]string{long}, many),
				Figures: slices.Repeat([]Figure{{Label: long, Value: math.MinInt64, Max: math.MaxInt64}}, many),
			})
			size := picture.Bounds().Size()
			assert.Equal(t, Width, size.X)
			assert.LessOrEqual(t, size.Y, MaxHeight)
			for _, margin := range []image.Rectangle{image.Rect(right+1, 1, Width-1, size.Y-1), image.Rect(left, size.Y-footHeight, right, size.Y-1)} {
				assert.Equal(t, margin.Dx()*margin.Dy(), count(picture, margin, paper), fmt.Sprint(many, long))
			}
		}
	}
}

func TestABarIsAsLongAsItsShare(t *testing.T) {
	for value, want := range map[int64]int{-5: 0, 0: 0, 1: 1, 500: cellWidth / 2, 1000: cellWidth, 5000: cellWidth} {
		picture := drawn(t, Face{Figures: []Figure{{Label: "Health", Value: value, Max: 1000}}})
		assert.Equal(t, want, count(picture, picture.Bounds(), barColour)/4, value)
	}
}

func TestTextKeepsToTheFont(t *testing.T) {
	p := newPen(bold(), 14)
	for typed, want := range map[string]string{
		"Ёж «Їжак» №2 — Ґрунт": "Ёж «Їжак» №2 — Ґрунт", "Маи\u0306я": "Майя", "🔥 Jazz\u202e\n2": "Jazz 2", "爵士": "??", "🔥": "?",
	} {
		assert.Equal(t, want, p.legible(typed))
	}
	assert.Equal(t, "Стар…", p.fitted("Старскрим", p.width("Стар…")))
}
