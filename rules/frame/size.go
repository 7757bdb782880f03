package frame

import (
	"regexp"
	"slices"
	"strconv"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	sizeWord = words.Word("size", "Size", "Размер")
	orWord   = words.Word("or", "OR", "ИЛИ")

	justOneArm   = words.Phrase("size-one-arm", "1 Arm", "1 Рука")
	slotsOfPlace = words.Phrase("size-slots", "{1} {2}", "{1} {2}")
	eitherRoom   = words.Phrase("size-either", "{1} {2} {3}", "{1} {2} {3}")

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

func (sz size) write(lang text.Lang) string { return sz.told().In(lang) }

// wordSize leaves a size that it cannot read as it is: a trader may hold a thing that no frame has checked.
func wordSize(v rules.Value, lang text.Lang) string {
	sz, err := parseSize(v.Text())
	if err != nil {
		return v.Text()
	}
	return sz.write(lang)
}

// told has no language until it is read, so a refusal can hold it.
func (sz size) told() rules.Message {
	first := slotsOfPlace.With(sz[0].slots, sz[0].place)
	if sz[0] == (room{arms, 1}) {
		first = justOneArm.With()
	}
	if len(sz) == 1 {
		return first
	}
	return eitherRoom.With(first, orWord, sz[1:].told())
}

func (sz size) places() []rules.Word {
	var all []rules.Word
	for _, r := range sz {
		all = append(all, r.place)
	}
	return all
}
