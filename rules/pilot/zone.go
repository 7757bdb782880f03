package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// zone is where a shot can be aimed. The zero zone is an unaimed shot.
type zone struct {
	name    rules.Word
	penalty int64
	// struck lists the segments for a hit, then for a miss by 1 and by 2.
	struck [][]rules.Word
}

var (
	upperZone = words.Word("upper", "Upper zone", "Верхняя", "верх")
	lowerZone = words.Word("lower", "Lower zone", "Нижняя", "низ")

	zones = []zone{
		{upperZone, -3, [][]rules.Word{{cockpit, ct}, {lt, rt}, {la, ra}}},
		{words.Word("middle", "Middle zone", "Средняя", "середина"), -1, [][]rules.Word{{ra, la, ct, rt, lt}}},
		{lowerZone, -3, [][]rules.Word{{ll, rl}, {ct}, {lt, rt}}},
	}
	zoneParam = rules.Param{
		Name: words.Word("zone", "Zone", "Зона"), Type: rules.Choice, Choices: zoneNames(),
		Help: text.T("aimed fire: upper or lower at −3, middle at −1", "прицельный огонь: верхняя и нижняя зоны −3, средняя −1"),
		Form: &rules.Form{Main: true, Unset: text.T("Unaimed", "Без прицела")},
	}

	location = words.Word("location", "Hit location", "Место попадания")
	nearMiss = words.Word("near-miss", "Near miss", "Попадание рядом")
)

func zoneNames() (names []rules.Word) {
	for _, z := range zones {
		names = append(names, z.name)
	}
	return names
}

func zoneNamed(name rules.Word) zone {
	if i := slices.Index(zoneNames(), name); i >= 0 {
		return zones[i]
	}
	return zone{struck: [][]rules.Word{nil}}
}

// outcome returns the result of a shot with so many successes, and the segments that it can strike.
func (z zone) outcome(successes int64) (rules.Word, []rules.Word) {
	switch {
	case successes >= 0:
		return hit, z.struck[0]
	case -successes < int64(len(z.struck)):
		return nearMiss, z.struck[-successes]
	default:
		return miss, nil
	}
}

// locate picks one of some segments, or rolls on the unaimed table if there are none.
func locate(d *rules.Decision, among []rules.Word) rules.Word {
	st := d.State()
	if len(among) == 0 {
		total := d.Roll(rules.Roll{Name: location, Sheet: d.Actor().ID, Count: 2, Sides: 6}).Total()
		return st.Setting(unaimed[total-2]).Word()
	}
	if len(among) > 1 && st.Setting(zoneLocation).Word() == weighted {
		among = asOftenAsUnaimed(st, among)
	}
	if len(among) == 1 {
		return among[0]
	}
	return among[d.Roll(rules.Roll{Name: location, Sheet: d.Actor().ID, Count: 1, Sides: len(among)}).Total()-1]
}

// asOftenAsUnaimed repeats each segment once for every way that 2d6 strike it, and at least once.
func asOftenAsUnaimed(st *rules.State, among []rules.Word) (faces []rules.Word) {
	for _, segment := range among {
		ways := 0
		for i, setting := range unaimed {
			if st.Setting(setting).Word() == segment {
				ways += min(i+1, len(unaimed)-i)
			}
		}
		faces = append(faces, slices.Repeat([]rules.Word{segment}, max(ways, 1))...)
	}
	return faces
}
