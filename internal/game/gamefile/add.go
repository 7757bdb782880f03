package gamefile

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// MaxGames is how many files a campaign can have in play.
const MaxGames = 20

var (
	// SourceArg holds the file in an intent.
	SourceArg = words.Word("file", "File", "Файл")
	// VersionFact counts a game's versions from 1.
	VersionFact = words.Word("version", "Version", "Версия")

	// IDArg and the titles let an entry be told and searched without reading its file. No file's own id has a dot.
	IDArg      = words.Word("game.id", "Game's id", "Код игры")
	titleArg   = words.Word("game.title", "Game's title", "Название игры")
	titleRuArg = words.Word("game.title-ru", "Game's Russian title", "Русское название игры")

	addAction = rules.Action{
		Name: rules.AddGame, Subject: rules.Table, GM: true, Bulk: true, Everywhere: true,
		Params: rules.Params{
			{Name: SourceArg, Type: rules.Prose, Hidden: true, Outdated: func(_, _ rules.Intent) bool { return false }},
			{Name: IDArg, Type: rules.Prose}, {Name: titleArg, Type: rules.Prose}, {Name: titleRuArg, Type: rules.Prose},
		},
		// The rules are everyone's, whatever secret sheets they give new fields.
		Overt:  []rules.Word{SourceArg, IDArg, titleArg, titleRuArg, VersionFact},
		Decide: add,
	}
	story = rules.Story{
		rules.Tell(rules.AddGame, "{author} brings in version {version:several} of the game “{game.title:translated}”", "{author} вводит версию {version:several} игры «{game.title:translated}»"),
		rules.Tell(rules.AddGame, "{author} brings in the game[ “{game.title:translated}”]", "{author} вводит игру[ «{game.title:translated}»]"),
	}

	badFile   = words.Phrase("bad-file", "the game's file has a problem on line {1}: {2}", "в файле игры ошибка в строке {1}: {2}")
	sameFile  = words.Phrase("same-file", `"{1}" is in play already, just as this file has it`, "игра «{1}» уже идёт ровно по этому файлу")
	manyGames = words.Phrase("game-limit", "a campaign has at most {1} games from files", "в кампании может быть не больше {1} игр из файлов")
)

// Intent adds a file, or starts a new version of its game.
func Intent(source string) rules.Intent {
	return rules.Intent{Action: rules.AddGame, Args: rules.Values{SourceArg: rules.TextValue(source)}}
}

// SourceIn returns the file among the arguments of an add, or of a fix.
func SourceIn(args rules.Values) string { return args[SourceArg].Text() }

// TitleIn returns the game's title among those arguments.
func TitleIn(args rules.Values) rules.Text {
	return text.T(args[titleArg].Text(), args[titleRuArg].Text())
}

func add(d *rules.Decision) error {
	source, base := d.Arg(SourceArg).Text(), d.Registry().For(nil)
	g, sound := read(source, base)
	// A game that was played stays, whatever a ruling or a newer version has since put in its way.
	if !sound || !d.Revising() {
		if _, problems := Check(base, d.State(), source); problems != nil {
			return fault.Invalid(badFile, problems[0].Line, problems[0].Quoted())
		}
	}
	old, known := InPlay(d.State(), string(g.ID))
	file := rules.GameFile{ID: cmp.Or(old.ID, string(g.ID)), Source: source, Hash: hashOf(source), Entry: d.Seq(), Version: old.Version + 1}
	switch {
	case d.Revising():
	case file.Source == old.Source:
		return fault.Refused(sameFile, text.Quoted(g.Title).With())
	case !known && len(d.State().Games) >= MaxGames:
		return fault.Refused(manyGames, MaxGames)
	}
	d.Pin(IDArg, rules.TextValue(file.ID))
	d.Pin(titleArg, rules.TextValue(text.Excerpt(g.Title.In(text.English), rules.MaxName)))
	d.Pin(titleRuArg, rules.TextValue(text.Excerpt(g.Title.In(text.Russian), rules.MaxName)))
	before := &spec.Game{}
	if known {
		file.Earlier = old.Entries()
		if was, sound := read(old.Source, base); sound {
			before = was
		}
	}
	d.Fact(VersionFact, int64(file.Version))
	d.Emit(rules.Effect{Op: rules.OpGame, Game: &file})
	migration{d, before, g}.run()
	return nil
}
