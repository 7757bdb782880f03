package card

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// The Go fonts have Latin, Greek and Cyrillic letters.
var regular, bold = typeface(goregular.TTF), typeface(gobold.TTF)

func typeface(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // it is compiled in
		}
		return parsed
	})
}

// pen writes in one font and size, for one goroutine.
type pen struct{ font.Face }

func newPen(typeface *opentype.Font, pixels float64) pen {
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingFull}) // it never fails
	return pen{face}
}

// largestPen is the first of some sizes at which text fits, or else the last.
func largestPen(typeface *opentype.Font, s string, room int, sizes ...float64) (p pen) {
	for _, size := range sizes {
		if p = newPen(typeface, size); p.width(s) <= room {
			break
		}
	}
	return p
}

// legible keeps to the font. A letter that it lacks becomes a question mark, and an ornament such as an emoji is left out.
func (p pen) legible(s string) string {
	kept := strings.Map(func(r rune) rune {
		switch _, has := p.GlyphAdvance(r); {
		case unicode.IsSpace(r):
			return ' '
		case has && unicode.IsGraphic(r):
			return r
		case unicode.IsLetter(r) || unicode.IsNumber(r):
			return '?'
		default:
			return -1
		}
	}, norm.NFC.String(s))
	if kept = strings.Join(strings.Fields(kept), " "); kept == "" && s != "" {
		return "?"
	}
	return kept
}

func (p pen) width(s string) int { return font.MeasureString(p, p.legible(s)).Ceil() }

// fitted cuts text short with an ellipsis if it must.
func (p pen) fitted(s string, room int) string {
	if s = p.legible(s); p.width(s) <= room {
		return s
	}
	used := fixed.I(p.width("…"))
	for i, r := range s {
		advance, _ := p.GlyphAdvance(r)
		if used += advance; used > fixed.I(room) {
			return strings.TrimRight(s[:i], " ") + "…"
		}
	}
	return s
}

// write starts on the baseline at a point, and keeps within its room.
func (p pen) write(on draw.Image, at image.Point, room int, ink color.Color, s string) {
	(&font.Drawer{Dst: on, Src: image.NewUniform(ink), Face: p, Dot: fixed.P(at.X, at.Y)}).DrawString(p.fitted(s, room))
}
