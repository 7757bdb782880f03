package web

import (
	"strings"

	"letopis/api/client"
	"letopis/rules"
)

type mechPicture struct{ Segments []segment }

// segment is placed in the diagram by its Name.
type segment struct {
	client.Figure
	Name rules.Word
	Part string
	Tone tone
}

func paintMech(e *easel) {
	e.Mech = &mechPicture{}
	for _, f := range e.sheet.Figures {
		if first, name := f.Key.Cut(); first == "structure" && name != "" {
			e.Mech.Segments = append(e.Mech.Segments, segment{e.one(f.Key), name, strings.TrimPrefix(f.Label, f.GroupLabel+": "), wear(f)})
			e.Charted = append(e.Charted, f)
		}
	}
	e.Glance = e.find("speed")
}
