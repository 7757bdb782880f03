// Package gamefiles tells the games that come from files: those in play with their versions, those that ship,
// and what an entry changed in one.
package gamefiles

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/gamefile"
	"letopis/internal/intake/gametext"
	"letopis/internal/view"
	"letopis/rules"
)

// Presenter tells a campaign's game files.
type Presenter struct{ *view.Presenter }

// Of returns the presenter of this job.
func Of(p *view.Presenter) Presenter { return Presenter{p} }

// Game tells what a file declares. One that cannot be read has only the id that it goes by.
func Game(id string, s gamefile.Summary, lang text.Lang) client.Game {
	labelled := func(ids []rules.Word) []client.GameWord {
		all := make([]client.GameWord, len(ids))
		for i, id := range ids {
			all[i] = client.GameWord{ID: id, Label: s.Words.Label(id, lang)}
		}
		return all
	}
	return client.Game{
		ID: id, Title: cmp.Or(s.Title.In(lang), id), About: s.About.In(lang), Unreadable: s.ID == "",
		Kinds: labelled(s.Kinds), Actions: labelled(s.Actions), Conditions: labelled(s.Conditions),
	}
}

func (pr Presenter) game(file rules.GameFile) client.Game {
	return Game(file.ID, gamefile.Summarize(pr.Registry, file.Source), pr.Lang)
}

// Check tells what checking a file against a state finds.
func Check(r *rules.Registry, st *rules.State, source string, lang text.Lang) client.GameCheck {
	summary, problems := gamefile.Check(r, st, source)
	inPlay, _ := gamefile.InPlay(st, summary.ID)
	told := client.GameCheck{
		Problems: view.Remarks(gametext.Shown(source, problems), lang), Version: inPlay.Version, Unchanged: inPlay.Source == source,
	}
	if problems == nil {
		told.Game = new(Game(summary.ID, summary, lang))
	}
	return told
}

// Games tells those in play, in the order that they came, and those that ship.
func (pr Presenter) Games() (client.Games, error) {
	told := Shipped(pr.Registry, pr.Lang)
	for _, file := range pr.Now.Games {
		game := client.GameInPlay{Game: pr.game(file)}
		for i, seq := range file.Entries() {
			version, err := pr.version(i+1, seq)
			if err != nil {
				return told, err
			}
			game.Versions = append(game.Versions, version)
		}
		told.InPlay = append(told.InPlay, game)
	}
	return told, nil
}

func (pr Presenter) version(number int, seq rules.Seq) (client.GameVersion, error) {
	told := client.GameVersion{Version: number, Entry: seq}
	added, err := pr.Reader.Entry(seq)
	if added == nil {
		return told, err
	}
	told.Time = added.Time
	mentions, err := pr.Reader.Entries(added.MentionedBy)
	for _, e := range mentions {
		if ruling.IsFix(e.Ruling) && e.Target == seq && e.OverturnedBy == 0 {
			fix, err := pr.Mention(e)
			if err != nil {
				return told, err
			}
			told.Fixes = append(told.Fixes, fix)
		}
	}
	return told, err
}

var (
	noGame    = text.Say("no game “{1}” is in play or ships with Letopis; there are: {2}", "игры «{1}» нет ни в кампании, ни среди готовых; есть: {2}")
	noVersion = text.Say("“{1}” has no version {2} here; its latest is {3}", "у игры «{1}» здесь нет версии {2}; последняя — {3}")
	noneHere  = text.Say("“{1}” is not in play here, so it has no versions", "игра «{1}» в этой кампании не идёт, поэтому версий у неё нет")
)

// File tells a version of a game in play, the latest if that is 0, or else a game that ships.
func (pr Presenter) File(name string, version int) (client.GameFile, error) {
	file, inPlay := gamefile.InPlay(pr.Now, name)
	if !inPlay {
		return pr.notInPlay(name, version)
	}
	entries := file.Entries()
	found := version >= 0 && version <= len(entries)
	if found && version != 0 && version != len(entries) {
		var err error
		if file, found, err = pr.Reader.GameFile(entries[version-1]); err != nil {
			return client.GameFile{}, err
		}
	}
	if !found {
		return client.GameFile{}, fault.Unknown(noVersion, name, version, len(entries))
	}
	return client.GameFile{Game: pr.game(file), Version: file.Version, Entry: file.Entry, Source: file.Source}, nil
}

func (pr Presenter) notInPlay(name string, version int) (client.GameFile, error) {
	file, err := ShippedFile(pr.Registry, name, pr.Lang)
	if err == nil && version != 0 {
		return client.GameFile{}, fault.Unknown(noneHere, file.ID)
	} else if err == nil {
		return file, nil
	}
	var known []string
	for _, game := range pr.Now.Games {
		known = append(known, game.ID)
	}
	known = append(known, slices.DeleteFunc(ShippedNames(), func(id string) bool { return slices.Contains(known, id) })...)
	return file, fault.Unknown(noGame, text.Excerpt(name, rules.MaxName), known)
}
