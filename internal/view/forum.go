package view

import (
	"fmt"
	"slices"
	"time"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/dice"
	"letopis/internal/intake/forum"
	"letopis/rules"
)

// ForumImport is what importing a thread did, or would do.
type ForumImport struct {
	// Seq is the entry. There is none in a preview, or if no roll was new.
	Seq     rules.Seq `json:"seq,omitempty"`
	Preview bool      `json:"preview,omitempty"`
	// Digest is what expect takes, to record just what a preview showed.
	Digest   events.Hash `json:"digest,omitempty"`
	Imported int         `json:"imported"`
	// Skipped tags are already in the campaign, or quote another.
	Skipped  int      `json:"skipped"`
	Problems []Remark `json:"problems"`
	// Notes point out skipped tags that were imported with other faces.
	Notes []Remark `json:"notes,omitempty"`
	// Sample is there if the file has tags that some forums scramble.
	Sample *SchemeSample `json:"sample,omitempty"`
	// Hint says what to try, if the file gave no roll at all.
	Hint  string `json:"hint,omitempty"`
	Rolls []Roll `json:"rolls"`
}

// SchemeSample is one roll under each scheme, to compare with what the forum shows.
type SchemeSample struct {
	// Message names the scheme in use, and says what to do with the sample.
	Message  string          `json:"message"`
	Dice     string          `json:"dice"`
	Origin   Origin          `json:"origin"`
	Readings []SchemeReading `json:"readings"`
}

// SchemeReading is what one scheme makes of a tag.
type SchemeReading struct {
	Scheme rules.Word `json:"scheme"`
	Label  string     `json:"label"`
	InUse  bool       `json:"in_use,omitempty"`
	// Faces are missing if the scheme needs the post's number or time, and the file lacks it. Lacks then says so.
	Faces []int  `json:"faces,omitempty"`
	Lacks string `json:"lacks,omitempty"`
}

var (
	compareSchemes = text.Say("Some forums scramble a tag that has no modifier, and this file has such tags. They are read under the scheme {1}. "+
		"Compare this roll with its post. If another scheme matches, import with that one, and keep it with: set forum-scheme=…",
		"Некоторые форумы перемешивают теги без модификатора, а в этом файле такие есть. Они прочитаны по схеме «{1}». "+
			"Сверьте этот бросок с постом. Если совпадает другая схема, импортируйте с ней и запомните её: настроить схема-форума=…")
	lacksPost = text.Say("needs the page saved as “HTML only”", "нужна страница, сохранённая как «только HTML»")
)

// Schemes lists the schemes of forums' tags.
func Schemes(lang text.Lang) (all []Option) {
	var words *text.Glossary // any glossary will do
	for _, scheme := range rules.SchemeSetting.Choices {
		all = append(all, Option{Value: string(scheme), Label: words.Label(scheme, lang)})
	}
	return all
}

// ForumImport tells what a thread adds under a scheme. For a preview, seq is 0.
func (t *Teller) ForumImport(seq rules.Seq, thread forum.Thread, sifted forum.Sifted, scheme rules.Word) ForumImport {
	problems := slices.Concat(thread.Problems, sifted.Unread)
	slices.SortStableFunc(problems, func(a, b fault.Problem) int { return a.Line - b.Line })
	told := ForumImport{
		Seq: seq, Imported: len(sifted.Rolls), Skipped: len(thread.Sightings) - len(sifted.Rolls) - len(sifted.Unread),
		Problems: Remarks(problems, t.lang), Notes: Remarks(sifted.Notes, t.lang), Rolls: t.Thread(seq, sifted.Rolls),
	}
	if sample, ok := thread.Sample(); ok {
		told.Sample = t.schemeSample(sample, scheme)
	}
	return told
}

func (t *Teller) schemeSample(s forum.Sighting, inUse rules.Word) *SchemeSample {
	told := &SchemeSample{Message: t.say(compareSchemes, text.Typed(inUse)), Dice: t.notation(s.Roll(0)), Origin: originOf(s.ForumRoll)}
	for _, scheme := range Schemes(t.lang) {
		reading := SchemeReading{Scheme: rules.Word(scheme.Value), Label: scheme.Label, InUse: scheme.Value == string(inUse)}
		if reading.Faces, _ = s.Shown(dice.Scheme(scheme.Value)); reading.Faces == nil {
			reading.Lacks = t.say(lacksPost)
		}
		told.Readings = append(told.Readings, reading)
	}
	return told
}

// ForumRolls are the imported rolls that no action has claimed, oldest first.
type ForumRolls struct {
	Rolls []Roll `json:"rolls"`
}

// Origin is where on a forum an imported roll was made.
type Origin struct {
	// Ref is what dice= takes to claim the roll, such as 12/3. A preview has none.
	Ref    string `json:"ref,omitempty"`
	Line   int    `json:"line"`
	Thread string `json:"thread,omitempty"`
	Author string `json:"author,omitempty"`
	// Time is in RFC 3339, or else as the page wrote it.
	Time string `json:"time,omitempty"`
	Link string `json:"link,omitempty"`
	// Claimed is the entry whose dice it has become.
	Claimed rules.Seq `json:"claimed,omitempty"`
}

func originOf(f rules.ForumRoll) Origin {
	return Origin{Line: f.Line, Thread: f.Thread, Author: f.Author, Time: f.Time, Link: f.Link}
}

// Moment is zero unless the page gave an exact time.
func (o Origin) Moment() time.Time {
	t, _ := time.Parse(time.RFC3339, o.Time)
	return t
}

// Thread tells the rolls that an entry imported. For a preview, seq is 0.
func (t *Teller) Thread(seq rules.Seq, thread []rules.ForumRoll) []Roll {
	claimers := map[rules.TagID]rules.Seq{}
	for _, claim := range t.now.Claims {
		claimers[claim.Tag] = claim.Entry
	}
	told := make([]Roll, len(thread))
	for i, f := range thread {
		told[i] = t.rolls(nil, []rules.Roll{f.Roll(i)})[0]
		told[i].Origin = new(originOf(f))
		told[i].Origin.Claimed = claimers[f.ID]
		if seq != 0 {
			told[i].Origin.Ref = fmt.Sprintf("%d/%d", seq, i+1)
		}
	}
	return told
}

// ForumRolls lists the imported rolls that are still free.
func (t *Teller) ForumRolls() (ForumRolls, error) {
	imports, err := t.reader.Imports()
	free := ForumRolls{Rolls: []Roll{}}
	for _, imported := range imports {
		rolls := t.Thread(imported.Seq, imported.Rolls)
		free.Rolls = append(free.Rolls, slices.DeleteFunc(rolls, func(r Roll) bool { return r.Origin.Claimed != 0 })...)
	}
	return free, err
}
