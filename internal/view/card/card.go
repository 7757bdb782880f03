// Package card draws a sheet's status as a picture, for a forum signature.
package card

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

// Face is all that a card says. It names no campaign, scene, player or other sheet.
type Face struct {
	Name string
	// Kind stands beside the name, and Remark in place of the figures.
	Kind, Remark string
	Figures      []Figure
	Conditions   []string
}

// Figure is one number, which has a bar if it has a top.
type Figure struct {
	Label           string
	Value, Min, Max int64
}

var archived = text.Say("in the archive", "в архиве")

// FaceOf words a sheet's card. It hides nothing: the presenter must be a spectator's.
func FaceOf(pr *view.Presenter, s *rules.Sheet) Face {
	told := sheets.Of(pr).SheetIn(pr.Now, s)
	if told.Secret {
		return Face{Name: told.Name, Remark: pr.Say(view.KeptSecret)}
	}
	face, family := Face{Name: told.Name}, ""
	for _, f := range told.Figures {
		_, counter := s.Counter(f.Key)
		if !f.Status && !counter {
			continue
		}
		// What labels such as "Structure: Left arm" start with is said once, in the heading.
		if start, own, found := strings.Cut(f.Label, ": "); found && !counter && (family == "" || family == start) {
			family, f.Label = start, own
		}
		face.Figures = append(face.Figures, Figure{Label: f.Label, Value: f.Value, Min: f.Min, Max: f.Max})
	}
	for _, c := range told.Conditions {
		face.Conditions = append(face.Conditions, c.Label)
	}
	if face.Kind = text.Join(" · ", told.KindLabel, family); told.Archived {
		face.Kind = pr.Say(archived)
	}
	return face
}

// design is raised when the same face is drawn differently, so that browsers fetch it again.
const design = 1

// ETag changes with what the card says and with nothing else, so it does not betray other play.
func (f Face) ETag() string {
	return fmt.Sprintf(`"%.12x"`, sha256.Sum256(fmt.Appendf(nil, "%d %#v", design, f)))
}
