package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	// longestFieldLine is the length past which a line of a profile can only be its story.
	longestFieldLine = 1000

	delimiters = ",;|·•"
	scoreLabel = `^(\pL[^\d()\[\]` + delimiters + `]{0,60}?)`
	aside      = `(?:\s*(?:\([^()]*\)|\[[^\[\]]*\]))`
)

var (
	// score is a label, perhaps its range, a separator, a number, and the remarks on that, perhaps with its top.
	score = regexp.MustCompile(scoreLabel + aside + `?([\s:=|.…_+—–−-]*)(\d+(?:[ .,'’]\d+)*)` +
		`((?:\s*(?:/|из|of|out of)\s*(\d+))?(?:\s*(?:балл\pL*|очк\pL*|points?))?` + aside + `*)`)
	// bracketed is "Strength (7)". It has the groups of score.
	bracketed = regexp.MustCompile(scoreLabel + `[\s:]*[(\[]([+−-]?)(\d+)[)\]]()()`)
	scoreEnd  = regexp.MustCompile(`^\s*(?:$|[/` + delimiters + `]|\.(?:\s|$))`)
	// bonus is the modifier that players write after a score: "Agility: 6 (+1)".
	bonus = regexp.MustCompile(`^\s*\((?:[-+−–]\s*\d+|0)[^)]*\)$`)

	keyed    = regexp.MustCompile(`^(\pL[^:=]*?)` + aside + `?\s*(?:[:=]|\s[-–—]\s|[–—])\s*(.*)$|^(\pL\D*?)[\s-]+(\d.*)$`)
	compound = strings.NewReplacer(": ", ".", ":", ".")
)

// field is a part of a profile's line. One that is not a key with a value has neither.
type field struct {
	key, value string
	written    string
	score      scoreRemarks
}

// scoreRemarks are what a profile writes around a number.
type scoreRemarks struct {
	// whole is the number with remarks that are worth a note, as in "9 (swords)", and top the 10 of "9 / 10".
	whole, top string
	// looseMinus marks "Strength -1", where the dash may only part the key from the number.
	looseMinus bool
}

// fieldCutter parts a line into fields, by the keys of every kind.
type fieldCutter struct {
	keys       []rules.Word
	vocabulary *text.Glossary
	// heading is the "Module" of "Module: Strength 2, Agility 1".
	heading string
}

func newFieldCutter(registry *rules.Registry) fieldCutter {
	keys := []rules.Word{nameParam, kindColumn}
	for _, kind := range registry.Kinds() {
		keys = append(keys, kind.Fields.Names()...)
	}
	return fieldCutter{keys: keys, vocabulary: registry.Words(rules.Intent{})}
}

func (c fieldCutter) isKey(label string) bool {
	return slices.ContainsFunc(c.keys, c.vocabulary.SpeltAs(label))
}

func (c fieldCutter) cut(line string) (fields []field) {
	if utf8.RuneCountInString(line) > longestFieldLine {
		return []field{{written: line}}
	}
	for line != "" {
		f, ok := c.score(line)
		if !ok {
			f = textField(line[:c.endOfText(line)])
		}
		fields, line = append(fields, f), strings.TrimLeft(line[len(f.written):], " ./"+delimiters)
	}
	return fields
}

// score reads the key and number that a line starts with, unless other words run on from them.
func (c *fieldCutter) score(line string) (field, bool) {
	found := score.FindStringSubmatch(line)
	if found == nil {
		if found = bracketed.FindStringSubmatch(line); found == nil {
			return field{}, false
		}
	}
	if rest := line[len(found[0]):]; !scoreEnd.MatchString(rest) && !c.startsNextScore(rest) {
		return field{}, false
	}
	key := strings.TrimRight(found[1], " :=-–—")
	if heading, own, ok := strings.Cut(key, ":"); ok {
		if key = strings.TrimSpace(own); !c.isKey(heading+"."+key) && (c.isKey(heading) || !c.isKey(key)) {
			return field{}, false // "Name: Drone 2"
		}
		c.heading = heading
	}
	if c.isKey(c.heading + "." + key) {
		key = c.heading + "." + key
	}
	f := field{key: key, value: found[3], written: found[0], score: scoreRemarks{top: found[5]}}
	separator := text.PlainMinus(found[2])
	if before, minus := strings.CutSuffix(separator, "-"); minus && !strings.HasSuffix(before, "-") && (before != "" || !score.MatchString(line)) {
		f.value, f.score.looseMinus = "-"+f.value, before == " "
	}
	if found[4] != "" && !bonus.MatchString(found[4]) {
		f.score.whole = f.value + found[4]
	}
	return f, true
}

// startsNextScore tells "7 Agility 6" and "7 Age 300" from "7 or 8".
func (c fieldCutter) startsNextScore(rest string) bool {
	next, spaced := strings.CutPrefix(rest, " ")
	found := score.FindStringSubmatch(next)
	first, _ := utf8.DecodeRuneInString(next)
	return spaced && found != nil && (unicode.IsUpper(first) || c.isKey(found[1]))
}

// endOfText finds where another field starts. Prose has commas and spaces of its own, so after those it takes a colon.
func (c fieldCutter) endOfText(line string) int {
	for i, r := range line {
		if i == 0 || (!strings.ContainsRune(delimiters, r) && (r != ' ' || !inValue(line[:i]))) {
			continue
		}
		rest := strings.TrimLeft(line[i+utf8.RuneLen(r):], " ")
		key, _, hasColon := strings.Cut(rest[:min(len(rest), 4*rules.MaxName)], ":")
		if hasColon && c.isKey(key) {
			return i
		}
		if f, ok := c.score(rest); ok && c.isKey(f.key) && r != ' ' && (r != ',' || strings.ContainsAny(f.written, ":=-–—")) {
			return i
		}
	}
	return len(line)
}

func inValue(start string) bool {
	_, value, _ := strings.Cut(start, ":")
	return strings.TrimSpace(value) != ""
}

func textField(written string) field {
	found := keyed.FindStringSubmatch(written)
	if found == nil {
		return field{written: written}
	}
	value := strings.TrimRight(found[2]+found[4], ".,; ")
	if isBlank(value) {
		return field{written: written}
	}
	return field{key: found[1] + found[3], value: value, written: written}
}

// TopOf returns the field that holds the top of a track, if there is one.
func TopOf(fields rules.Params, key rules.Word) (rules.Param, bool) {
	if _, part := key.Cut(); part != "" {
		return fields.Find(rules.Maximum.Dot(part))
	}
	own := text.FoldWord(string(key))
	names := []string{"max-" + own, own + "-max", "макс-" + own} // a game file spells it as it likes
	if i := slices.IndexFunc(fields, func(f rules.Param) bool { return slices.Contains(names, text.FoldWord(string(f.Name))) }); i >= 0 {
		return fields[i], true
	}
	return rules.Param{}, false
}
