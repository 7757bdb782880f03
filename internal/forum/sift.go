package forum

import (
	"maps"
	"slices"

	"letopis/internal/fault"
	"letopis/internal/text"
	"letopis/rules"
)

// Sift returns the sightings that are new rolls, in the file's order and with their ids.
// Of tags that look the same, the known ones are matched off by post, or else in order.
func (k *Known) Sift(sightings []Sighting, thread string) ([]rules.ForumRoll, error) {
	byLook := map[string][]int{}
	for i, s := range sightings {
		look := s.Look()
		byLook[look] = append(byLook[look], i)
	}
	fresh := map[int]rules.ForumRoll{}
	for look, positions := range byLook {
		alike, err := k.alike(look)
		if err != nil {
			return nil, err
		}
		own := slices.DeleteFunc(slices.Clone(positions), func(i int) bool { return sightings[i].Quoted })
		if len(own)+len(alike) == 0 { // a quotation is the only trace of this roll
			own = positions[:1]
		}
		own, alike = matchOff(own, alike, func(i int, r *known) bool { return r.post != "" && r.post == sightings[i].Post })
		own, _ = matchOff(own, alike, func(i int, r *known) bool {
			return (r.post == "" || sightings[i].Post == "") && (r.thread == thread || !r.imported)
		})
		for _, i := range own {
			fresh[i] = sightings[i].ForumRoll
		}
		if len(fresh) > maxNew {
			return nil, TooMany()
		}
	}
	var rolls []rules.ForumRoll
	for _, i := range slices.Sorted(maps.Keys(fresh)) {
		roll := fresh[i]
		roll.ID, roll.Thread = k.another(roll.Look()).id, thread
		rolls = append(rolls, roll)
	}
	return rolls, nil
}

// matchOff pairs each sighting with the first roll that fits, and returns what is left of both.
func matchOff(sightings []int, rolls []*known, fits func(int, *known) bool) (unmatched []int, left []*known) {
	left = slices.Clone(rolls)
	for _, i := range sightings {
		if at := slices.IndexFunc(left, func(r *known) bool { return fits(i, r) }); at >= 0 {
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
