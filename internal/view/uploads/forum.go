package uploads

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/intake/forum"
	"letopis/internal/view"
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
func Schemes(lang text.Lang) (all []view.Option) {
	var words *text.Glossary // any glossary will do
	for _, scheme := range rules.SchemeSetting.Choices {
		all = append(all, view.Option{Value: string(scheme), Label: words.Label(scheme, lang)})
	}
	return all
}

// ForumImport tells what a thread adds under a scheme. For a preview, seq is 0.
func (pr Presenter) ForumImport(seq rules.Seq, thread forum.Thread, sifted forum.Sifted, scheme rules.Word) client.ForumImport {
	problems := slices.Concat(thread.Problems, sifted.Unread)
	slices.SortStableFunc(problems, func(a, b fault.Problem) int { return a.Line - b.Line })
	told := client.ForumImport{
		Seq: seq, Imported: len(sifted.Rolls), Skipped: len(thread.Sightings) - len(sifted.Rolls) - len(sifted.Unread),
		Problems: view.Remarks(problems, pr.Lang), Notes: view.Remarks(sifted.Notes, pr.Lang), Rolls: pr.ThreadRolls(seq, sifted.Rolls),
	}
	if sample, ok := thread.Sample(); ok {
		told.Sample = pr.schemeSample(sample, scheme)
	}
	return told
}

func (pr Presenter) schemeSample(s forum.Sighting, inUse rules.Word) *client.SchemeSample {
	told := &client.SchemeSample{Message: pr.Say(compareSchemes, text.Typed(inUse)), Dice: pr.Notation(s.Roll(0)), Origin: view.OriginOf(s.ForumRoll)}
	for _, scheme := range Schemes(pr.Lang) {
		reading := client.SchemeReading{Scheme: rules.Word(scheme.Value), Label: scheme.Label, InUse: scheme.Value == string(inUse)}
		if reading.Faces, _ = s.Shown(dice.Scheme(scheme.Value)); reading.Faces == nil {
			reading.Lacks = pr.Say(lacksPost)
		}
		told.Readings = append(told.Readings, reading)
	}
	return told
}

// ForumRolls lists the imported rolls that are still free.
func (pr Presenter) ForumRolls() (client.ForumRolls, error) {
	imports, err := pr.Reader.Imports()
	free := client.ForumRolls{Rolls: []client.Roll{}}
	for _, imported := range imports {
		rolls := pr.ThreadRolls(imported.Seq, imported.Rolls)
		free.Rolls = append(free.Rolls, slices.DeleteFunc(rolls, func(r client.Roll) bool { return r.Origin.Claimed != 0 })...)
	}
	return free, err
}
