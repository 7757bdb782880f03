package spreadsheet

import (
	"slices"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// cellType is what a workbook knows of a cell beyond its text.
type cellType int

const (
	textCell cellType = iota
	numberCell
	// dateCell is a date, a time or a duration, whose stored number is not what was typed.
	dateCell
	percentCell
)

// builtInDates are the ranges of ECMA-376's number formats that show a date or a time, the East Asian and Thai ones included.
var builtInDates = [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}}

// typeOfNumber tells what a style makes of a number.
func typeOfNumber(style *excelize.Style) cellType {
	if style.CustomNumFmt != nil {
		return typeOfCode(*style.CustomNumFmt)
	}
	switch id := style.NumFmt; {
	case slices.ContainsFunc(builtInDates, func(ids [2]int) bool { return id >= ids[0] && id <= ids[1] }):
		return dateCell
	case id == 9 || id == 10:
		return percentCell
	default:
		return numberCell
	}
}

func typeOfCode(code string) cellType {
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(code) {
		for _, token := range section.Items {
			switch token.TType {
			case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
				return dateCell
			case nfp.TokenTypePercent:
				return percentCell
			}
		}
	}
	return numberCell
}
