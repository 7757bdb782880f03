package card

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
)

// The measures are in pixels. A card is as tall as what it says, up to MaxHeight.
const (
	Width     = 480
	MaxHeight = headingHeight + mostRows*rowHeight + mostChipRows*chipRowHeight + footHeight

	left, right   = 14, Width - 12
	gap           = 10
	headingHeight = 32
	footHeight    = 4

	columns, mostRows = 4, 3
	rowHeight         = 40
	cellWidth         = (right-left+gap)/columns - gap

	mostChipRows, chipRowHeight = 2, 22
	chipPadding, chipGap        = 6, 4
	// moreWidth is kept free in the last row of chips, for how many did not fit.
	moreWidth = 44
)

// The colours are the web table's. A card has its own paper, so it reads on a dark forum too.
var (
	paper, sunk, edge = rgb(0xfffdf8), rgb(0xece6d9), rgb(0xb9b09b)
	ink, quiet        = rgb(0x23201b), rgb(0x676050)
	rubric, rubricBed = rgb(0xa8351f), rgb(0xf8e4dc)
	barColour         = rgb(0x3a7ca8)
)

func rgb(hex uint32) color.Color {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

type canvas struct{ *image.RGBA }

func (c canvas) fill(r image.Rectangle, with color.Color) {
	draw.Draw(c, r, image.NewUniform(with), image.Point{}, draw.Src)
}

// PNG draws the face.
func (f Face) PNG() ([]byte, error) {
	c := canvas{image.NewRGBA(image.Rect(0, 0, Width, MaxHeight))}
	c.fill(c.Rect, paper)
	c.heading(f.Name, f.Kind)
	height := c.figures(headingHeight, f.Figures)
	if f.Remark != "" {
		newPen(regular(), 13).write(c, image.Pt(left, height+13), right-left, quiet, f.Remark)
		height += chipRowHeight
	}
	height = c.chips(height, f.Conditions) + footHeight

	for _, side := range []image.Rectangle{image.Rect(0, 0, Width, 1), image.Rect(0, height-1, Width, height), image.Rect(Width-1, 0, Width, height)} {
		c.fill(side, edge)
	}
	c.fill(image.Rect(0, 0, 4, height), rubric)
	var out bytes.Buffer
	err := png.Encode(&out, c.SubImage(image.Rect(0, 0, Width, height)))
	return out.Bytes(), err
}

// heading gives a long name the kind's room before it cuts the name short.
func (c canvas) heading(name, kind string) {
	const baseline = 23
	small := newPen(regular(), 12)
	beside := right - left - small.width(kind) - gap
	p := largestPen(bold(), name, beside, 18, 16, 14)
	if p.width(name) <= beside {
		small.write(c, image.Pt(right-small.width(kind), baseline), Width, quiet, kind)
	} else {
		p = largestPen(bold(), name, right-left, 16, 14, 12, 11)
	}
	p.write(c, image.Pt(left, baseline), right-left, ink, name)
}

// figures returns where its last row ends.
func (c canvas) figures(top int, all []Figure) int {
	cell := func(i int) image.Point { return image.Pt(left+i%columns*(cellWidth+gap), top+i/columns*rowHeight) }
	rows := min(mostRows, (len(all)+columns-1)/columns)
	if last := columns*mostRows - 1; len(all) > last+1 {
		newPen(bold(), 15).write(c, cell(last).Add(image.Pt(0, 27)), cellWidth, quiet, more(len(all)-last))
		all = all[:last]
	}
	for i, f := range all {
		c.figure(cell(i), f)
	}
	return top + rows*rowHeight
}

func more(n int) string { return fmt.Sprintf("+%d…", n) }

func (c canvas) figure(at image.Point, f Figure) {
	largestPen(regular(), f.Label, cellWidth, 12, 11, 10).write(c, at.Add(image.Pt(0, 11)), cellWidth, quiet, f.Label)
	amount := fmt.Sprint(f.Value)
	if f.Max > 0 {
		amount += fmt.Sprint("/", f.Max)
		bar := image.Rect(0, 31, cellWidth, 35).Add(at)
		c.fill(bar, sunk)
		if f.Value > f.Min { // the last point still shows
			bar.Max.X = bar.Min.X + max(1, int(cellWidth*min(1, float64(f.Value-f.Min)/float64(max(f.Max-f.Min, 1)))))
			c.fill(bar, barColour)
		}
	}
	largestPen(bold(), amount, cellWidth, 15, 13, 11, 9).write(c, at.Add(image.Pt(0, 27)), cellWidth, ink, amount)
}

// chips returns where its last row ends.
func (c canvas) chips(top int, labels []string) int {
	p := newPen(regular(), 12)
	for row := 1; len(labels) > 0; row, top = row+1, top+chipRowHeight {
		for x := left; len(labels) > 0; labels = labels[1:] {
			width, end := min(p.width(labels[0])+2*chipPadding, right-left-moreWidth), right
			if row == mostChipRows && len(labels) > 1 {
				end -= moreWidth
			}
			if x+width > end && row < mostChipRows {
				break
			} else if x+width > end {
				labels, width = []string{more(len(labels))}, min(p.width(more(len(labels)))+2*chipPadding, right-x)
			}
			c.fill(image.Rect(x, top, x+width, top+18), rubricBed)
			p.write(c, image.Pt(x+chipPadding, top+13), width-2*chipPadding, rubric, labels[0])
			x += width + chipGap
		}
	}
	return top
}
