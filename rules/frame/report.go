package frame

import "letopis/rules"

var (
	needsRepair = words.Phrase("needs-repair", "{1} needs repair: {2}", "{1}: требуют ремонта — {2}")
	slotLeftAt  = words.Phrase("slot-left-at", "{1} {2} at {3}/{4}", "{1} {2} ({3}/{4})")
	partLeftAt  = words.Phrase("part-left-at", "{1} at {2}/{3}", "{1} ({2}/{3})")
	slotLost    = words.Phrase("slot-lost", "{1} {2} destroyed", "{1} {2} (уничтожен)")
	leftToPlace = words.Phrase("left-to-place", "{1} has yet to place {3} damage in {2}", "{1}: в параметре «{2}» остался нераспределённый урон: {3}")
)

// reportDamage adds the points that each frame in the battle is missing. The table lists its broken systems, as conditions.
func reportDamage(d *rules.Decision, scene *rules.Scene) {
	for _, s := range d.Present(scene.ID) {
		if s.Kind != Kind || !scene.Battle.Involves(s.ID) {
			continue
		}
		if parts := missingParts(s); parts != nil {
			d.Note(needsRepair, s, parts)
		}
		for _, p := range parameters {
			if waiting(s, p) > 0 {
				d.Note(leftToPlace, s, p, waiting(s, p))
			}
		}
	}
}

func missingParts(s *rules.Sheet) []rules.Message {
	var parts []rules.Message
	for _, sl := range slotsOf(s, parameters...) {
		if sl.isDestroyed(s) {
			parts = append(parts, slotLost.With(sl.place, sl.number))
		} else if sl.points(s) < slotPoints {
			parts = append(parts, slotLeftAt.With(sl.place, sl.number, sl.points(s), slotPoints))
		}
	}
	for _, defence := range defences {
		if left, most := s.Numbers[defence], s.Numbers[full(defence)]; left < most {
			parts = append(parts, partLeftAt.With(defence, left, most))
		}
	}
	return parts
}
