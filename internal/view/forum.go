package view

import (
	"fmt"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/dice"
	"letopis/internal/intake/forum"
	"letopis/rules"
)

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
func (pr *Presenter) ForumImport(seq rules.Seq, thread forum.Thread, sifted forum.Sifted, scheme rules.Word) client.ForumImport {
	problems := slices.Concat(thread.Problems, sifted.Unread)
	slices.SortStableFunc(problems, func(a, b fault.Problem) int { return a.Line - b.Line })
	told := client.ForumImport{
		Seq: seq, Imported: len(sifted.Rolls), Skipped: len(thread.Sightings) - len(sifted.Rolls) - len(sifted.Unread),
		Problems: Remarks(problems, pr.lang), Notes: Remarks(sifted.Notes, pr.lang), Rolls: pr.Thread(seq, sifted.Rolls),
	}
	if sample, ok := thread.Sample(); ok {
		told.Sample = pr.schemeSample(sample, scheme)
	}
	return told
}

func (pr *Presenter) schemeSample(s forum.Sighting, inUse rules.Word) *client.SchemeSample {
	told := &client.SchemeSample{Message: pr.say(compareSchemes, text.Typed(inUse)), Dice: pr.notation(s.Roll(0)), Origin: originOf(s.ForumRoll)}
	for _, scheme := range Schemes(pr.lang) {
		reading := client.SchemeReading{Scheme: rules.Word(scheme.Value), Label: scheme.Label, InUse: scheme.Value == string(inUse)}
		if reading.Faces, _ = s.Shown(dice.Scheme(scheme.Value)); reading.Faces == nil {
			reading.Lacks = pr.say(lacksPost)
		}
		told.Readings = append(told.Readings, reading)
	}
	return told
}

func originOf(f rules.ForumRoll) client.Origin {
	return client.Origin{Line: f.Line, Thread: f.Thread, Author: f.Author, Time: f.Time, Link: f.Link}
}

// Thread tells the rolls that an entry imported. For a preview, seq is 0.
func (pr *Presenter) Thread(seq rules.Seq, thread []rules.ForumRoll) []client.Roll {
	claimers := map[rules.TagID]rules.Seq{}
	for _, claim := range pr.now.Claims {
		claimers[claim.Tag] = claim.Entry
	}
	told := make([]client.Roll, len(thread))
	for i, f := range thread {
		told[i] = pr.rolls(nil, []rules.Roll{f.Roll(i)})[0]
		told[i].Origin = new(originOf(f))
		told[i].Origin.Claimed = claimers[f.ID]
		if seq != 0 {
			told[i].Origin.Ref = fmt.Sprintf("%d/%d", seq, i+1)
		}
	}
	return told
}

// ForumRolls lists the imported rolls that are still free.
func (pr *Presenter) ForumRolls() (client.ForumRolls, error) {
	imports, err := pr.reader.Imports()
	free := client.ForumRolls{Rolls: []client.Roll{}}
	for _, imported := range imports {
		rolls := pr.Thread(imported.Seq, imported.Rolls)
		free.Rolls = append(free.Rolls, slices.DeleteFunc(rolls, func(r client.Roll) bool { return r.Origin.Claimed != 0 })...)
	}
	return free, err
}
