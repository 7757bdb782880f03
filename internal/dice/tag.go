package dice

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"letopis/internal/fault"
	"letopis/internal/text"
)

// Tag is a roll as the forums of the mybb.ru family store it in a post.
type Tag struct {
	Faces    []int `json:"faces"`
	Sides    int   `json:"sides"`
	Modifier int64 `json:"modifier,omitempty"`
	// Bare marks the forms that have no place for a modifier.
	Bare   bool   `json:"bare,omitempty"`
	Reason string `json:"reason,omitempty"`
}

const (
	// UsualMultiplier is what most forums multiply a face by.
	UsualMultiplier = 1936
	// MaxMultiplier bounds the others.
	MaxMultiplier = 1_000_000
	// maxReason is how many characters of a reason are kept.
	maxReason = 300
)

var (
	// TagStart finds the start of a tag, in any letter case.
	TagStart = regexp.MustCompile(`(?i)\[dice\s*=`)
	tagForm  = regexp.MustCompile(`(?is)^\[dice\s*=\s*((?:\d+-)+)(\d+)(?::(\d+)(?::([^:\]]*)(?::([^\]]*))?)?)?\s*\]$`)

	notATag = text.Say("cannot read the tag {1}; it should look like [dice=52272-1:40:6:reason]",
		"не удаётся прочитать тег {1}; он должен выглядеть как [dice=52272-1:40:6:причина]")
	miscounted  = text.Say("the tag {1} has {2} {2|value|values}, but names another number of dice", "в теге {1} значений: {2}, а число кубиков указано другое")
	badModifier = text.Say("a tag's modifier is a whole number within ±{1}, not “{2}”", "модификатор в теге — целое число в пределах ±{1}, а не «{2}»")
	notAFace    = text.Say("{1} is no face of a d{2}: it should be 1 to {2} times the forum's multiplier, {3}",
		"{1} — не грань кубика к{2}: должно быть число от 1 до {2}, умноженное на множитель форума, {3}")
)

// ParseTag reads one whole tag, in which each value is a face times the multiplier.
func ParseTag(source string, multiplier int64) (Tag, error) {
	at := tagForm.FindStringSubmatchIndex(source)
	if at == nil {
		return Tag{}, fault.Invalid(notATag, text.Excerpt(source, 60))
	}
	part := func(n int) string { return source[max(at[2*n], 0):max(at[2*n+1], 0)] }
	values, count, sides := strings.Split(strings.TrimSuffix(part(1), "-"), "-"), part(2), part(3)
	if sides == "" { // the oldest form runs the count and the sides together, and the values tell where to cut
		cut := min(len(strconv.Itoa(len(values))), len(count))
		count, sides = count[:cut], count[cut:]
	}
	t := Tag{Sides: number(sides), Bare: at[8] < 0, Reason: text.Excerpt(part(5), maxReason)}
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

// Look is the same for tags that say the same. Entries store it, so its form must not change.
func (t Tag) Look() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%v %d %d %s", t.Faces, t.Sides, t.Modifier, text.Fold(t.Reason)))
	return fmt.Sprintf("%x", sum[:6])
}
