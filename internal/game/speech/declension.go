package speech

import (
	"slices"
	"strings"
)

// declensions give the other cases of a Russian word by its ending. The stemmer
// cannot do this for names, whose last letters it takes for endings: it cuts Громила to гром and Иван to ива.
var declensions = []struct{ ending, genitive, other, prepositional, instrumental string }{
	{"ая", "ой ей", "ую", "", ""},
	{"яя", "ей", "юю", "", ""},
	{"ый", "ого", "ому ом", "", "ым"},
	{"ой", "ого", "ому ом", "", "ым им"},
	{"ий", "его ого", "ему ому ем ом", "", "им"},
	{"ое", "ого", "ому ом", "", "ым им"},
	{"ия", "ии", "ию", "", "ией"},
	{"ие", "ия", "ию ии", "", "ием"},
	{"ень", "ня", "ню", "не", "нем"},
	{"ок", "ка", "ку", "ке", "ком"},
	{"ек", "ка ька", "ку ьку", "ке ьке", "ком ьком"},
	{"ец", "ца ьца", "цу ьцу", "це ьце", "цом цем ьцом"},
	{"оец", "ойца", "ойцу", "ойце", "ойцом"},
	{"ел", "ла", "лу", "ле", "лом"},
	{"ев", "ьва", "ьву", "ьве", "ьвом евым"},
	{"ов", "", "", "", "овым"},
	{"ин", "", "", "", "иным"},
	{"а", "ы и", "е у", "", "ой ей"},
	{"я", "и", "е ю", "", "ей"},
	{"ь", "я и", "ю", "е", "ем ью"},
	{"й", "я", "ю", "е и", "ем"},
	{"о", "а", "у", "е", "ом"},
	{"ье", "ья", "ью", "", "ьем"},
	{"", "а", "у", "е", "ом ем"},
}

func caseOf(typed, base string) form {
	if !isRussian(base) || !strings.HasPrefix(typed, base[:len("я")]) {
		return unlike
	}
	for _, d := range declensions {
		root, fits := strings.CutSuffix(base, d.ending)
		ending, shares := strings.CutPrefix(typed, root)
		if !fits || !shares || (d.ending == "" && !endsInConsonant(base)) {
			continue
		}
		for i, endings := range []string{d.genitive, d.other, d.prepositional, d.instrumental} {
			if slices.Contains(strings.Fields(endings), ending) {
				return genitive + form(i)
			}
		}
	}
	return unlike
}

func endsInConsonant(folded string) bool {
	return strings.TrimRight(folded, "аеиоуыэюяьй") == folded
}

// hasCases is false for a name such as Арси or Jazz, which looks the same as an object and as a subject.
func hasCases(folded string) bool {
	return isRussian(folded) && strings.TrimRight(folded, "еиоуыэю") == folded
}
