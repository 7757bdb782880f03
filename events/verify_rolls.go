package events

import (
	"strconv"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// throw says whose rolls an outcome holds, and which entry's key and command id draw them.
type throw struct{ entry, diceFrom rules.Seq }

// view says how much of an outcome the verifier is looking at.
type view int

const (
	whole    view = iota
	excerpt       // the public part of an outcome whose sealed body is at hand
	censored      // the public part of an outcome whose sealed body may be withheld
)

// proof is what is known of a die. A roll takes the last, in this order, that any of its dice has.
type proof int

const (
	verified proof = iota
	sealed
	entered
	forum
	overridden
)

type countedRoll struct {
	throw
	name  rules.Word
	proof proof
}

var (
	inRoll    = text.Say("roll {1} of entry {2}: {3}", "бросок {1} из записи {2}: {3}")
	twinRolls = text.Say("two rolls have this name", "так названы два броска")
	badShape  = text.Say("its faces or their sources do not match its {1} {1|die|dice}",
		"значения или их источники не соответствуют числу кубиков ({1})")
	noSuchFace = text.Say("a d{2} cannot show {1}", "на кубике с {2} гранями не может выпасть {1}")
	badSource  = text.Say("die {1} has an unknown source", "у кубика {1} неизвестный источник")
	noKey      = text.Say("entry {1} does not disclose the key that drew it",
		"запись {1} не раскрывает ключ, по которому он сделан")
	wrongFace = text.Say("die {1} shows {2}, but the key gives {3}", "на кубике {1} записано {2}, а по ключу выпадает {3}")
	notGiven  = text.Say("die {1} is marked as given by hand, but nobody gave it the face {2}",
		"кубик {1} помечен как введённый вручную, но значение {2} никто не вводил")
)

func (v *verifier) checkRolls(at throw, rolls []rules.Roll, seen view) error {
	named := map[rules.Word]bool{}
	for _, roll := range rolls {
		if len(roll.Faces) == 0 && (seen != whole || roll.Count == 0) {
			if seen == censored {
				v.count(countedRoll{at, roll.Name, sealed})
			}
			continue
		}
		known, err := v.checkRoll(at, roll)
		if err == nil && named[roll.Name] {
			err = fault.Corrupt(twinRolls)
		}
		if err != nil {
			// The name comes from the file, and quoting keeps it from steering a terminal.
			return fault.Corrupt(inRoll, strconv.Quote(string(roll.Name)), at.entry, fault.From(err).Message)
		}
		named[roll.Name] = true
		v.count(countedRoll{at, roll.Name, known})
	}
	return nil
}

func (v *verifier) checkRoll(at throw, roll rules.Roll) (proof, error) {
	if len(roll.Faces) != roll.Count || (len(roll.Sources) != 0 && len(roll.Sources) != roll.Count) {
		return 0, fault.Corrupt(badShape, roll.Count)
	}
	known := verified
	for i, face := range roll.Faces {
		die, err := v.checkDie(at, rules.Die{Address: roll.Address(i), Face: face, Source: roll.Source(i)})
		if err != nil {
			return 0, err
		}
		known = max(known, die)
	}
	return known, nil
}

var byHand = map[rules.Source]proof{rules.Entered: entered, rules.Forum: forum, rules.Overridden: overridden}

func (v *verifier) checkDie(at throw, die rules.Die) (proof, error) {
	if die.Face < 1 || die.Face > die.Sides {
		return 0, fault.Corrupt(noSuchFace, die.Face, die.Sides)
	}
	if die.Source == rules.Drawn {
		return v.checkDrawn(at.diceFrom, die)
	}
	known, ok := byHand[die.Source]
	switch own := v.trace(at.entry); {
	case !ok:
		return 0, fault.Corrupt(badSource, die.Index+1)
	case own.given[die]:
		return known, nil
	case own.withheld:
		return sealed, nil
	default:
		return 0, fault.Corrupt(notGiven, die.Index+1, die.Face)
	}
}

func (v *verifier) checkDrawn(diceFrom rules.Seq, die rules.Die) (proof, error) {
	from := v.trace(diceFrom)
	switch {
	case from.key == "" && from.withheld:
		return sealed, nil
	case from.key == "":
		return 0, fault.Corrupt(noKey, diceFrom)
	}
	if face := from.key.Face(v.report.Campaign.String(), from.command.String(), die.Address); face != die.Face {
		return 0, fault.Corrupt(wrongFace, die.Index+1, die.Face, face)
	}
	return verified, nil
}

func (v *verifier) count(roll countedRoll) {
	if v.counted[roll] {
		return
	}
	v.counted[roll] = true
	switch roll.proof {
	case verified:
		v.report.Verified++
	case sealed:
		v.report.Sealed++
	case entered:
		v.report.Entered++
	case forum:
		v.report.Forum++
	case overridden:
		v.report.Overridden++
	}
}
