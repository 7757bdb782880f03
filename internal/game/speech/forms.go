package speech

import (
	"regexp"
	"slices"
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/russian"
)

// likeness says which forms of a word are taken for it.
type likeness int

const (
	// asWritten is for small words, whose stems are too short to tell apart.
	asWritten likeness = iota
	// asName takes the singular cases of a name, so that "дронов" is not Дрон.
	asName
	// asNoun takes any form with the same stem.
	asNoun
	// asVerb takes the active forms, so that "атакован" is not "атакует".
	asVerb
)

// form is how a typed word stands to the one that it is taken for. Of a phrase's words, the highest counts.
type form int

const (
	unlike form = iota - 1
	same
	// genitive is also the accusative of a man's name.
	genitive
	otherCase
	sameStem
)

// formOf compares two folded words.
func formOf(typed, base string, like likeness) form {
	switch {
	case typed == base:
		return same
	case like == asWritten || !sameStart(typed, base):
		return unlike
	}
	if f := caseOf(typed, base); f != unlike || like == asName {
		return f
	}
	if (like == asNoun && sameNoun(typed, base)) || (like == asVerb && sameVerb(typed, base)) {
		return sameStem
	}
	return unlike
}

// sameStart spares nearly every word the stemmer. Two bytes are one Russian letter.
func sameStart(a, b string) bool { return len(a) > 2 && len(b) > 2 && a[:2] == b[:2] }

func isRussian(folded string) bool { return folded != "" && (folded[0] == 0xd0 || folded[0] == 0xd1) }

func stem(folded string) string {
	env := snowballstem.NewEnv(folded)
	if isRussian(folded) {
		russian.Stem(env)
	} else {
		english.Stem(env)
	}
	return env.Current()
}

// fleeting finds the vowel that only some forms of a noun have: пушка and пушек, бросок and броска.
var fleeting = regexp.MustCompile(`[оеь]([кцг])$`)

func sameNoun(typed, base string) bool {
	root := stem(typed)
	return root == base || fleeting.ReplaceAllString(root, "$1") == fleeting.ReplaceAllString(stem(base), "$1")
}

var (
	reflexive  = regexp.MustCompile(`с[яь]$`)
	participle = regexp.MustCompile(`(?:[аяе]н[аоы]?|(?:нн|вш|ющ|ящ|ем|им)(?:ый|ий|ая|ое|ее|ые|ие|ого|его|ому|ему|ую))$`)
	// verbEnding is for the short verbs that the stemmer leaves whole, such as даёт and снял.
	verbEnding = regexp.MustCompile(`(?:вать|ть|ю|ешь|ет|ем|ют|й|л[аои]?)$`)
)

func sameVerb(typed, base string) bool {
	if !isRussian(typed) {
		return stem(typed) == stem(base)
	}
	bare, infinitive := reflexive.ReplaceAllString(typed, ""), reflexive.ReplaceAllString(base, "")
	// The stem of лечь is that of лечить.
	if (bare == typed) != (infinitive == base) || participle.MatchString(bare) || strings.HasSuffix(base, "чь") {
		return false
	}
	return stem(bare) == stem(infinitive) || verbEnding.ReplaceAllString(bare, "") == verbEnding.ReplaceAllString(infinitive, "")
}

// declensions give the other cases of a Russian word by its ending, the genitives first. The stemmer
// cannot do this for names, whose last letters it takes for endings: it cuts Громила to гром and Иван to ива.
var declensions = []struct {
	ending            string
	genitives, others []string
}{
	{"ая", []string{"ой", "ей"}, []string{"ую"}},
	{"яя", []string{"ей"}, []string{"юю"}},
	{"ый", []string{"ого"}, []string{"ому", "ым", "ом"}},
	{"ой", []string{"ого"}, []string{"ому", "ым", "им", "ом"}},
	{"ий", []string{"его", "ого"}, []string{"ему", "ому", "им", "ем", "ом"}},
	{"ое", []string{"ого"}, []string{"ому", "ым", "им", "ом"}},
	{"ия", []string{"ии"}, []string{"ию", "ией"}},
	{"ие", []string{"ия"}, []string{"ию", "ием", "ии"}},
	{"ень", []string{"ня"}, []string{"ню", "нем", "не"}},
	{"ок", []string{"ка"}, []string{"ку", "ком", "ке"}},
	{"ек", []string{"ка", "ька"}, []string{"ку", "ком", "ке", "ьку", "ьком", "ьке"}},
	{"ец", []string{"ца", "ьца"}, []string{"цу", "цом", "цем", "це", "ьцу", "ьцом", "ьце"}},
	{"оец", []string{"ойца"}, []string{"ойцу", "ойцом", "ойце"}},
	{"ел", []string{"ла"}, []string{"лу", "лом", "ле"}},
	{"ев", []string{"ьва"}, []string{"ьву", "ьвом", "ьве"}},
	{"ов", nil, []string{"овым"}},
	{"ев", nil, []string{"евым"}},
	{"ин", nil, []string{"иным"}},
	{"а", []string{"ы", "и"}, []string{"е", "у", "ой", "ей"}},
	{"я", []string{"и"}, []string{"е", "ю", "ей"}},
	{"ь", []string{"я", "и"}, []string{"ю", "ем", "е", "ью"}},
	{"й", []string{"я"}, []string{"ю", "ем", "е", "и"}},
	{"о", []string{"а"}, []string{"у", "ом", "е"}},
	{"ье", []string{"ья"}, []string{"ью", "ьем"}},
	{"", []string{"а"}, []string{"у", "ом", "ем", "е"}},
}

func caseOf(typed, base string) form {
	for _, d := range declensions {
		root, fits := strings.CutSuffix(base, d.ending)
		ending, shares := strings.CutPrefix(typed, root)
		switch {
		case !fits || !shares || (d.ending == "" && !endsInConsonant(base)):
		case slices.Contains(d.genitives, ending):
			return genitive
		case slices.Contains(d.others, ending):
			return otherCase
		}
	}
	return unlike
}

func endsInConsonant(folded string) bool {
	return isRussian(folded) && strings.TrimRight(folded, "аеиоуыэюяьй") == folded
}

// hasCases is false for a name such as Арси or Jazz, which looks the same as an object and as a subject.
func hasCases(folded string) bool {
	return isRussian(folded) && strings.TrimRight(folded, "еиоуыэю") == folded
}

// person is what a Russian verb's ending says of its subject.
type person int

const (
	anyPerson person = iota
	// third is "he" or "she", and the past tense, which may be "I" as well.
	third
	plural
)

var (
	thirdEnding  = regexp.MustCompile(`(?:[еи]т|л|ла|ло)(?:с[яь])?$`)
	pluralEnding = regexp.MustCompile(`(?:[юуяа]т|ли)(?:с[яь])?$`)
)

func personOf(folded string) person {
	switch {
	case pluralEnding.MatchString(folded):
		return plural
	case thirdEnding.MatchString(folded):
		return third
	default:
		return anyPerson
	}
}
