package events

import (
	"io"

	"github.com/google/uuid"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Report says what [Verify] checked. A roll that rulings repeat unchanged counts once.
type Report struct {
	Campaign uuid.UUID `json:"campaign"`
	Entries  int64     `json:"entries"`
	Head     Head      `json:"head"`
	// Verified rolls had every die drawn from a disclosed key.
	Verified int `json:"verified"`
	// Entered and Overridden rolls have a face that a person gave.
	Entered    int `json:"entered"`
	Overridden int `json:"overridden"`
	// Forum rolls have a face that was read from a forum's dice tag.
	Forum int `json:"forum"`
	// Sealed rolls cannot be checked without a body that the export withholds.
	Sealed int `json:"sealed"`
	// Withheld counts those bodies. They may hold rolls of which the export shows nothing.
	Withheld int `json:"withheld"`
}

// Verify checks an export's chain, keys and dice, and calls progress, if it is
// not nil, after each entry. An error names the first bad line; the report then
// covers what came before.
func Verify(r io.Reader, progress func(done Head)) (Report, error) {
	v := verifier{committed: map[Hash]rules.Seq{}, counted: map[countedRoll]bool{}}
	err := ReadExport(r, func(e *Entry) error {
		v.report.Campaign = e.Campaign
		if err := v.check(e); err != nil {
			return onLine(int(e.Seq), fault.Corrupt(inEntry, e.Seq, fault.From(err).Message))
		}
		v.report.Head = e.Head()
		v.report.Entries++
		v.report.Withheld += e.Withheld()
		if progress != nil {
			progress(e.Head())
		}
		return nil
	})
	return v.report, err
}

type verifier struct {
	report Report
	// next is the hash that the coming entry's key must have.
	next      Hash
	committed map[Hash]rules.Seq
	past      []trace
	counted   map[countedRoll]bool
}

// trace is what later rulings need to know of an entry.
type trace struct {
	command uuid.UUID
	key     dice.Key
	// given are the faces that its play and its amendments gave by hand.
	given map[rules.Die]bool
	// rerolls is the entry that it gives fresh dice, if it is a reroll.
	rerolls        rules.Seq
	play, withheld bool
}

func (t *trace) give(faces []rules.Die) {
	for _, die := range faces {
		if t.given == nil {
			t.given = map[rules.Die]bool{}
		}
		die.Tag = rules.Tagged{} // a roll does not repeat it
		t.given[die] = true
	}
}

var (
	inEntry  = text.Say("entry {1}: {2}", "запись {1}: {2}")
	wrongKey = text.Say("its dice key is not the one that the entry before committed to",
		"ключ кубиков не тот, который закрепила предыдущая запись")
	reusedKey = text.Say("it commits to the same dice key as entry {1}",
		"закреплён тот же ключ кубиков, что и в записи {1}")
	strayBody = text.Say("a sealed body marked for entry {1} is about another entry",
		"закрытая часть помечена записью {1}, но относится к другой")
	notRuling = text.Say("it revises entry {1} without being a ruling",
		"она пересматривает запись {1}, не будучи решением мастера")
	notPlay = text.Say("it revises entry {1}, which is not an earlier play entry",
		"она пересматривает запись {1}, но такой игровой записи перед ней нет")
	notReroll = text.Say("it takes the dice of entry {1} from entry {2}, which is not a reroll of it",
		"кубики записи {1} взяты из записи {2}, которая её не перебрасывает")
)

func (v *verifier) check(e *Entry) error {
	if err := v.remember(e); err != nil {
		return err
	}
	return v.checkOutcomes(e)
}

// remember checks the entry's key and commitment, and notes the dice that it gives.
func (v *verifier) remember(e *Entry) error {
	t := trace{command: e.Command, withheld: e.Withheld() > 0}
	keys, plays := []dice.Key{e.Body.Key}, []*Play{e.Body.Play}
	for _, s := range e.Sealed {
		if (s.Play != nil && s.Seq != e.Seq) || (s.Revision != nil && s.Seq != s.Revision.Seq) {
			return fault.Corrupt(strayBody, s.Seq)
		}
		keys, plays = append(keys, s.Key), append(plays, s.Play)
	}
	for _, key := range keys {
		if key == "" {
			continue
		}
		if t.key = key; Hash(key.Hash()) != v.next {
			return fault.Corrupt(wrongKey)
		}
	}
	// Comparing commitments finds a reused key even where it stays sealed.
	if first, used := v.committed[e.Next.Key]; used {
		return fault.Corrupt(reusedKey, first)
	}
	v.next, v.committed[e.Next.Key] = e.Next.Key, e.Seq

	for _, play := range plays {
		if play != nil {
			t.play = true
			t.give(play.Given)
		}
	}
	ruling := e.Whole().Ruling
	if ruling != nil && ruling.Verb == Reroll {
		t.rerolls = ruling.Target
	}
	v.past = append(v.past, t)
	if ruling != nil && ruling.Amendment != nil {
		target := v.playTrace(ruling.Target)
		if target == nil {
			return fault.Corrupt(notPlay, ruling.Target)
		}
		target.give(ruling.Amendment.Dice)
		target.withheld = target.withheld || t.withheld
	}
	return nil
}

// trace returns nil for an entry that has not been read.
func (v *verifier) trace(seq rules.Seq) *trace {
	if seq < 1 || seq > rules.Seq(len(v.past)) {
		return nil
	}
	return &v.past[seq-1]
}

// playTrace returns nil unless the entry has a play, or may have one in a withheld body.
func (v *verifier) playTrace(seq rules.Seq) *trace {
	if t := v.trace(seq); t != nil && (t.play || t.withheld) {
		return t
	}
	return nil
}

func (v *verifier) checkOutcomes(e *Entry) error {
	unsealed := map[rules.Seq]bool{}
	for _, s := range e.Sealed {
		if s.Play != nil || s.Revision != nil {
			unsealed[s.Seq] = true
		}
		if s.Revision != nil && e.Body.Ruling == nil {
			return fault.Corrupt(notRuling, s.Seq)
		}
		if err := v.checkPlay(e.Seq, s.Play, whole); err != nil {
			return err
		}
		if err := v.checkRevision(s.Revision, whole); err != nil {
			return err
		}
	}
	publicView := func(seq rules.Seq) view {
		switch {
		case unsealed[seq]:
			return excerpt
		case e.Withheld() > 0:
			return censored
		default:
			return whole
		}
	}
	if err := v.checkPlay(e.Seq, e.Body.Play, publicView(e.Seq)); err != nil || e.Body.Ruling == nil {
		return err
	}
	for _, revision := range e.Body.Ruling.Revisions {
		if err := v.checkRevision(&revision, publicView(revision.Seq)); err != nil {
			return err
		}
	}
	return nil
}

func (v *verifier) checkPlay(seq rules.Seq, play *Play, seen view) error {
	if play == nil {
		return nil
	}
	return v.checkRolls(throw{entry: seq, diceFrom: seq}, play.Outcome.Rolls, seen)
}

func (v *verifier) checkRevision(r *Revision, seen view) error {
	if r == nil {
		return nil
	}
	if v.playTrace(r.Seq) == nil {
		return fault.Corrupt(notPlay, r.Seq)
	}
	at := throw{entry: r.Seq, diceFrom: r.Seq}
	if r.DiceFrom != 0 && r.DiceFrom != r.Seq {
		// Otherwise a GM could pick, among all disclosed keys, one that rolls well.
		if from := v.trace(r.DiceFrom); from == nil || from.rerolls != r.Seq {
			return fault.Corrupt(notReroll, r.Seq, r.DiceFrom)
		}
		at.diceFrom = r.DiceFrom
	}
	if r.Outcome == nil {
		return nil
	}
	return v.checkRolls(at, r.Outcome.Rolls, seen)
}
