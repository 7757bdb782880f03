package forum

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Sifted is what a thread adds to a campaign.
type Sifted struct {
	// Rolls are the new ones, in the file's order and with their ids.
	Rolls []rules.ForumRoll
	// Unread are new rolls whose faces the scheme cannot tell from the file.
	Unread []fault.Problem
	// Notes point out known rolls that the scheme would read otherwise.
	Notes []fault.Problem
}

// Sift finds the sightings that are new rolls. Of tags that look the same, the known ones are matched off by post, or else in order.
func (k *Known) Sift(sightings []Sighting, thread string, scheme dice.Scheme) (Sifted, error) {
	matched, err := k.match(sightings, thread)
	if err != nil {
		return Sifted{}, err
	}
	var sifted Sifted
	for _, i := range slices.Sorted(maps.Keys(matched)) {
		s, old := sightings[i], matched[i]
		switch faces, readable := s.Shown(scheme); {
		case old == nil && !readable:
			sifted.Unread = append(sifted.Unread, fault.Problem{Line: s.Line, Message: needsPage.With(text.Typed(scheme))})
		case old == nil:
			s.ID, s.Thread = k.another(s.Look()).id, thread
			s.Faces = faces
			sifted.Rolls = append(sifted.Rolls, s.ForumRoll)
		case readable && old.imported != 0 && !slices.Equal(faces, old.faces):
			sifted.Notes = append(sifted.Notes, fault.Problem{Line: s.Line, Message: otherFaces.With(old.imported, spaced(old.faces), spaced(faces))})
		}
	}
	return sifted, nil
}

func spaced(faces []int) string { return strings.Trim(fmt.Sprint(faces), "[]") }

// match gives each sighting that is a roll the known one that it is, or nil if it is new.
func (k *Known) match(sightings []Sighting, thread string) (map[int]*known, error) {
	byLook := map[string][]int{}
	for i, s := range sightings {
		look := s.Look()
		byLook[look] = append(byLook[look], i)
	}
	matched, fresh := matches{}, 0
	for look, positions := range byLook {
		alike, err := k.alike(look)
		if err != nil {
			return nil, err
		}
		own := slices.DeleteFunc(slices.Clone(positions), func(i int) bool { return sightings[i].Quoted })
		if len(own)+len(alike) == 0 { // a quotation is the only trace of this roll
			own = positions[:1]
		}
		own, alike = matched.pair(own, alike, func(i int, r *known) bool { return r.post != "" && r.post == sightings[i].Post })
		own, _ = matched.pair(own, alike, func(i int, r *known) bool {
			return (r.post == "" || sightings[i].Post == "") && (r.thread == thread || r.imported == 0)
		})
		for _, i := range own {
			matched[i] = nil
		}
		if fresh += len(own); fresh > maxNew {
			return nil, TooMany()
		}
	}
	return matched, nil
}

type matches map[int]*known

// pair gives each sighting the first roll that fits, and returns what is left of both.
func (m matches) pair(sightings []int, rolls []*known, fits func(int, *known) bool) (unmatched []int, left []*known) {
	left = slices.Clone(rolls)
	for _, i := range sightings {
		if at := slices.IndexFunc(left, func(r *known) bool { return fits(i, r) }); at >= 0 {
			m[i] = left[at]
			left = slices.Delete(left, at, at+1)
		} else {
			unmatched = append(unmatched, i)
		}
	}
	return unmatched, left
}

var tooManyNew = text.Say("one import adds at most {1} rolls, in 1 MiB; import the start of the thread first, and then the whole",
	"за один импорт добавляется не больше {1} бросков, в 1 МиБ; сначала импортируйте начало темы, а затем её целиком")

// TooMany is the refusal of more new rolls than an entry holds.
func TooMany() error { return fault.Invalid(tooManyNew, maxNew) }
