package dice

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Tag is a roll as the forums of the mybb.ru family store it in a post.
type Tag struct {
	Faces    []int `json:"faces"`
	Sides    int   `json:"sides"`
	Modifier int64 `json:"modifier,omitempty"`
	// Bare marks the forms that have no place for a modifier.
	Bare   bool   `json:"bare,omitempty"`
	Reason string `json:"reason,omitempty"`
	// Scramblable marks the form whose faces depend on the [Scheme]. Entries store the faces that it led to.
	Scramblable bool `json:"-"`
}

const (
	// UsualMultiplier is what most forums multiply a face by.
	UsualMultiplier = 1936
	// MaxMultiplier bounds the others.
	MaxMultiplier = 1_000_000
	// maxReason is how many characters of a reason are kept.
	maxReason = 300
	// dash parts the values. Some scripts, and some forums' typography, write a long one.
	dash = `[\s\p{Zs}]*[-—–−][\s\p{Zs}]*`
)

var (
	// TagStart finds the start of a tag, in any letter case. It finds other forums' too, so that they get an answer.
	TagStart = regexp.MustCompile(`(?i)\[(?:dice|roll)\d?(?:\s*[=\]]|[\s:]+d?\d)`)
	ownStart = regexp.MustCompile(`(?i)^\[dice\s*=\s*\d+` + dash + `\d`)
	dashes   = regexp.MustCompile(dash)
	tagForm  = regexp.MustCompile(`(?is)^\[dice\s*=\s*((?:\d+` + dash + `)+)(\d+)(?::(\d+)(?::([^:\]]*)(?::([^\]]*))?)?)?\s*\]$`)

	otherFormat = text.Say("{1} is a tag of another format; only those of the mybb.ru family can be read, such as [dice=52272-1:40], so give this roll's faces by hand, as in dice=4,5",
		"{1} — тег другого формата; читаются только теги форумов семейства mybb.ru, например [dice=52272-1:40], поэтому введите грани этого броска вручную: кубики=4,5")
	notATag = text.Say("cannot read the tag {1}; it should look like [dice=52272-1:40:6:reason]",
		"не удаётся прочитать тег {1}; он должен выглядеть как [dice=52272-1:40:6:причина]")
	miscounted  = text.Say("the tag {1} has {2} {2|value|values}, but names another number of dice", "в теге {1} значений: {2}, а число кубиков указано другое")
	badModifier = text.Say("a tag's modifier is a whole number within ±{1}, not “{2}”", "модификатор в теге — целое число в пределах ±{1}, а не «{2}»")
	notAFace    = text.Say("{1} is no face of a d{2}: it should be 1 to {2} times the forum's multiplier, {3}",
		"{1} — не грань кубика к{2}: должно быть число от 1 до {2}, умноженное на множитель форума, {3}")
)

// OfOtherFormat reports that a tag does not even start as those of the mybb.ru family do.
func OfOtherFormat(source string) bool { return !ownStart.MatchString(source) }

// ParseTag reads one whole tag, in which each value is a face times the multiplier.
func ParseTag(source string, multiplier int64) (Tag, error) {
	at := tagForm.FindStringSubmatchIndex(source)
	if OfOtherFormat(source) {
		return Tag{}, fault.Invalid(otherFormat, text.Excerpt(source, 60))
	} else if at == nil {
		return Tag{}, fault.Invalid(notATag, text.Excerpt(source, 60))
	}
	part := func(n int) string { return source[max(at[2*n], 0):max(at[2*n+1], 0)] }
	values, count, sides := strings.Fields(dashes.ReplaceAllString(part(1), " ")), part(2), part(3)
	if sides == "" { // the oldest form runs the count and the sides together, and the values tell where to cut
		cut := min(len(strconv.Itoa(len(values))), len(count))
		count, sides = count[:cut], count[cut:]
	}
	t := Tag{Sides: number(sides), Bare: at[8] < 0, Scramblable: at[6] >= 0 && at[8] < 0, Reason: text.Excerpt(part(5), maxReason)}
	switch {
	case number(count) != len(values):
		return Tag{}, fault.Invalid(miscounted, text.Excerpt(source, 60), len(values))
	case len(values) > MaxDice:
		return Tag{}, fault.Invalid(badCount, MaxDice)
	case t.Sides < 2 || t.Sides > MaxSides:
		return Tag{}, fault.Invalid(badSides, MaxSides)
	}
	if modifier := text.PlainMinus(strings.Join(strings.Fields(part(4)), "")); modifier != "" {
		var err error
		if t.Modifier, err = strconv.ParseInt(modifier, 10, 64); err != nil || t.Modifier > MaxConstant || t.Modifier < -MaxConstant {
			return Tag{}, fault.Invalid(badModifier, MaxConstant, text.Excerpt(part(4), 20))
		}
	}
	for _, value := range values {
		n := int64(number(value))
		if n%multiplier != 0 || n < multiplier || n/multiplier > int64(t.Sides) {
			return Tag{}, fault.Invalid(notAFace, text.Excerpt(value, 20), t.Sides, multiplier)
		}
		t.Faces = append(t.Faces, int(n/multiplier))
	}
	return t, nil
}

// Expression writes the tag's dice and modifier as [Parse] reads them.
func (t Tag) Expression() string {
	if t.Modifier == 0 {
		return fmt.Sprintf("%dd%d", len(t.Faces), t.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", len(t.Faces), t.Sides, t.Modifier)
}

// Look is the same for tags that say the same, under any scheme. Entries store it, so its form must not change.
func (t Tag) Look() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%v %d %d %s", t.Faces, t.Sides, t.Modifier, text.Fold(t.Reason)))
	return fmt.Sprintf("%x", sum[:6])
}

// number reads digits, where none means one.
func number(digits string) int {
	if digits == "" {
		return 1
	}
	n, _ := strconv.Atoi(digits) // too many digits give the largest int, which every limit refuses
	return n
}
