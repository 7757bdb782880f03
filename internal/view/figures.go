package view

import (
	"fmt"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
)

// KeptSecret stands in for the figures of a secret sheet.
var KeptSecret = text.Say("only the GM sees its numbers", "числа видит только мастер")

// Figures writes each with its label. It says once what a run of labels such as "Structure: Left arm" starts with, and not at all under that heading.
func Figures(heading string, all []client.Figure) (written []string) {
	for _, f := range all {
		label := f.Label
		if family, own, found := strings.Cut(label, ": "); !found {
			heading = ""
		} else if family == heading {
			label = own
		} else {
			heading = family
		}
		amount := fmt.Sprint(f.Value)
		if f.Max != 0 {
			amount += fmt.Sprint("/", f.Max)
		}
		written = append(written, label+" "+amount)
	}
	return written
}
