package web

import (
	"slices"

	"letopis/api/client"
	"letopis/rules"
)

type bodyDiagram struct {
	// Parts gives the tone of each injured part, and Injuries name them.
	Parts    map[string]tone
	Injuries []injury
}

type injury struct {
	client.Condition
	Tone tone
}

func (l *layout) body(declared *rules.BodyDiagram) *bodyDiagram {
	if declared == nil {
		return nil
	}
	drawn := &bodyDiagram{Parts: map[string]tone{}}
	tones := map[rules.Word]tone{declared.Damaged: poor, declared.Destroyed: bad}
	for _, c := range l.sheet.Conditions {
		where, severity := rules.Word(c.ID).Cut()
		hurt, injured := tones[severity]
		if !injured || severity == "" {
			continue
		}
		drawn.Injuries = append(drawn.Injuries, injury{c, hurt})
		l.Conditions = slices.DeleteFunc(l.Conditions, func(other client.Condition) bool { return other == c })
		parts, several := declared.Covers[where]
		if !several {
			parts = []rules.Word{where}
		}
		for _, part := range parts {
			if drawn.Parts[string(part)] != bad {
				drawn.Parts[string(part)] = hurt
			}
		}
	}
	return drawn
}
