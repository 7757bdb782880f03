package frame

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	sizeWord = words.Word("size", "Size", "Размер")
	orWord   = words.Word("or", "OR", "ИЛИ")
	oneArm   = text.T("Arm", "Рука")

	badSize = words.Phrase("bad-size",
		`cannot read the size "{1}": write it as in "2 Grid OR 1 Arm", with 1 to {2} of Grid, CPU, Engines, Psi or Arms, each named once`,
		"не удаётся прочитать размер «{1}»: пишите его как «2 Энергосеть ИЛИ 1 Рука» — от 1 до {2} слотов Энергосети, ЦПУ, Двигателей, Пси или Рук, без повторов")
	noSize = words.Phrase("no-size",
		`"{1}" has no size, so it cannot be installed; the GM gives one with size="2 Grid"`,
		"у предмета «{1}» нет размера, поэтому его не установить; мастер задаёт его так: размер=\"2 Энергосеть\"").
		InForms("“{1}” has no size, so it cannot be installed; the GM can give it one",
			"у предмета «{1}» нет размера, установить его нельзя; задать размер может мастер")
)

// room is so many slots of one place.
type room struct {
	place rules.Word
	slots int64
}

// size is the alternative rooms that a system can take.
type size []room

var (
	alternatives = regexp.MustCompile(` (?:or|или) | ?/ ?`)
	roomPattern  = regexp.MustCompile(`^(\d{1,3}) ?(\D+)$`)
)

func parseSize(written string) (size, error) {
	var sz size
	for _, part := range alternatives.Split(text.Fold(written), -1) {
		match := roomPattern.FindStringSubmatch(part)
		if match == nil {
			return nil, fault.Invalid(badSize, written, maxSlots)
		}
		n, _ := strconv.ParseInt(match[1], 10, 64) // the pattern allows three digits at most
		place, known := text.Find(places, match[2])
		if !known || n < 1 || n > maxSlots || sz.in(place) > 0 {
			return nil, fault.Invalid(badSize, written, maxSlots)
		}
		sz = append(sz, room{place, n})
	}
	return sz, nil
}

func sizeOf(item rules.Item) (size, error) {
	if item.Traits[sizeWord].IsZero() {
		return nil, fault.Refused(noSize, item.Name)
	}
	return parseSize(item.Traits[sizeWord].Text())
}

// in returns the slots taken in a place, or 0 if the system cannot go there.
func (sz size) in(place rules.Word) int64 {
	if i := slices.IndexFunc(sz, func(r room) bool { return r.place == place }); i >= 0 {
		return sz[i].slots
	}
	return 0
}

func (sz size) write(lang text.Lang) string {
	var parts []string
	for _, r := range sz {
		parts = append(parts, r.write(lang))
	}
	return strings.Join(parts, " "+words.Label(orWord, lang)+" ")
}

func (r room) write(lang text.Lang) string {
	if r == (room{arms, 1}) {
		return "1 " + oneArm.In(lang)
	}
	return string(numeral(r.slots)) + " " + words.Label(r.place, lang)
}

func (sz size) places() []rules.Word {
	var all []rules.Word
	for _, r := range sz {
		all = append(all, r.place)
	}
	return all
}
