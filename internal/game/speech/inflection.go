package speech

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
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
	// prepositional is a case that only follows a preposition, or else a misspelt woman's name: "Яне".
	prepositional
	instrumental
	sameStem
)

// formOf compares two folded words.
func formOf(typed, base string, like likeness) form {
	switch {
	case typed == base:
		return same
	case like == asWritten || (like != asName && start(typed) != start(base)) || isSmall(typed) || (like != asName && isSmall(base)):
		return unlike
	}
	if f := caseOf(typed, base); f != unlike || like == asName {
		return f
	}
	if isSlip(typed, base, like) {
		return unlike
	}
	if infinitive.MatchString(base) && !strings.HasSuffix(base, "сть") { // "сбита" is no form of "сбить" that does anything
		like = asVerb
	}
	if (like == asNoun && sameNoun(typed, base)) || (like == asVerb && sameVerb(typed, base)) {
		return sameStem
	}
	return unlike
}

// droppedVowel finds an ending that no word has, as in "жестокй".
var droppedVowel = regexp.MustCompile(`[^аеиоуыэюя]й$`)

// isSlip keeps the stemmer from mending a typo in an ending. A word that only lacks its last letters
// is one, unless it is a plural's singular, a Russian genitive such as "ракет", or an imperative.
func isSlip(typed, base string, like likeness) bool {
	if lacking, cut := strings.CutPrefix(base, typed); cut && (like == asNoun || !isRussian(typed)) {
		return !slices.Contains([]string{"s", "es", "а", "о", "ы", "и"}, lacking)
	}
	return droppedVowel.MatchString(typed)
}

// isSmall is true of words that have no other forms, or else "не" would be a case of "на".
func isSmall(folded string) bool {
	return utf8.RuneCountInString(folded) < 3 || slices.Contains([]string{"нет", "без", "если", "not"}, folded)
}

// start is a word's first two letters, which its other forms keep. Comparing them spares nearly every word the stemmer.
func start(folded string) string {
	_, first := utf8.DecodeRuneInString(folded)
	_, second := utf8.DecodeRuneInString(folded[first:])
	return folded[:first+second]
}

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
	if pastTense.MatchString(typed) && !strings.HasSuffix(stem(base), "л") { // whoever "ранил" is not "ранен"
		return false
	}
	root := stem(typed)
	return root == base || fleeting.ReplaceAllString(root, "$1") == fleeting.ReplaceAllString(stem(base), "$1")
}

var (
	infinitive = regexp.MustCompile(`(?:ть|ти|чь)(?:с[яь])?(?:-|$)`)
	pastTense  = regexp.MustCompile(`л[аои]?(?:с[яь])?$`)
	reflexive  = regexp.MustCompile(`с[яь]$`)
	participle = regexp.MustCompile(`(?:[аяе]н[аоы]?|(?:нн|вш|ющ|ящ|ем|им)(?:ый|ий|ая|ое|ее|ые|ие|ого|его|ому|ему|ую))$`)
	// ovat is the suffix that the present tense replaces: атаковать and атакует.
	ovat, ovatEnding = regexp.MustCompile(`[ое]вать$`), regexp.MustCompile(`[ую](?:ю|ешь|ет|ем|ете|ют|й)$`)
	// verbEnding is for the short verbs that the stemmer leaves whole, such as даёт and снял.
	verbEnding = regexp.MustCompile(`(?:вать|ть|ю|ешь|ет|ем|ют|й|л[аои]?)$`)
)

func sameVerb(typed, base string) bool {
	if !isRussian(typed) {
		return stem(typed) == stem(base)
	}
	bare, declared := reflexive.ReplaceAllString(typed, ""), reflexive.ReplaceAllString(base, "")
	// The stem of лечь is that of лечить.
	if (bare == typed) != (declared == base) || isParticiple(bare, declared) || strings.HasSuffix(base, "чь") {
		return false
	}
	if root := ovat.ReplaceAllString(declared, ""); root != declared && root == ovatEnding.ReplaceAllString(bare, "") && root != bare {
		return true
	}
	return stem(bare) == stem(declared) || verbEnding.ReplaceAllString(bare, "") == verbEnding.ReplaceAllString(declared, "")
}

// isParticiple also knows "прикрыт" and "снята", which differ from "чинит" only by their vowel.
func isParticiple(typed, declared string) bool {
	root := strings.TrimRight(typed, "аоы")
	return participle.MatchString(typed) || (root+"ь" == declared && (root != typed || (!strings.HasSuffix(root, "ит") && !strings.HasSuffix(root, "ет"))))
}

// isTypo allows one wrong letter, two swapped, or two in a long word.
func isTypo(typed, base string) bool {
	a, b := []rune(typed), []rune(base)
	if gap := len(a) - len(b); len(b) < shortestTypo || max(gap, -gap) > 2 || (len(a) < shortestTypo && start(typed) != start(base)) {
		return false
	}
	distance := levenshtein.ComputeDistance(typed, base)
	slices.Sort(a)
	slices.Sort(b)
	return distance == 1 || (distance == 2 && (len(b) >= longWord || slices.Equal(a, b)))
}

// Small words are all an edit or two apart, so they are never taken for typos.
const shortestTypo, longWord = 4, 8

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
	pluralEnding = regexp.MustCompile(`(?:[юуяа]т|ли|те)(?:с[яь])?$`)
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
