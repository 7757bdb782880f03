package view

import (
	"fmt"
	"maps"
	"slices"

	"letopis/rules"
)

// FactTexts writes each fact with its label. It leaves out a total that a roll's working shows.
func (e Entry) FactTexts() []string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(e.Facts)) {
		shown := slices.ContainsFunc(e.Rolls, func(r Roll) bool { return r.Total != nil && *r.Total == e.Facts[key] })
		if key != rules.Total || !shown {
			parts = append(parts, fmt.Sprintf("%s %d", e.FactLabels[key], e.Facts[key]))
		}
	}
	return parts
}
