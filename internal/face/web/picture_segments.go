package web

import (
	"strings"

	"letopis/api/client"
	"letopis/rules"
)

// segment is placed in the diagram by its Name.
type segment struct {
	client.Figure
	Name rules.Word
	Part string
	Tone tone
}

func (l *layout) segments(declared rules.Word) (drawn []segment) {
	for _, f := range l.sheet.Figures {
		if first, name := f.Key.Cut(); first == declared && name != "" {
			drawn = append(drawn, segment{l.one(f.Key), name, strings.TrimPrefix(f.Label, f.GroupLabel+": "), wear(f)})
		}
	}
	return drawn
}
