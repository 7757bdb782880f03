// Package gamefile plays the games that groups write themselves. A file is added by an entry, lives in the
// campaign's state, and becomes kinds and actions like those of a built-in game. Package spec reads it.
package gamefile

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// MaxSize is a file's limit, in bytes.
const MaxSize = spec.MaxSize

// Problem is something wrong with a file.
type Problem = spec.Problem

var words = text.BuiltIn("gamefile")

// Game returns the action that adds a file, and brings each file in a state into its rules.
func Game() rules.Game {
	return rules.Game{Name: rules.AddGame, Words: words, Actions: []rules.Action{addAction}, Story: story, Brings: brings}
}

func brings(st *rules.State) []rules.AddedGame {
	if len(st.Games) == 0 {
		return nil
	}
	added := make([]rules.AddedGame, len(st.Games))
	for i := range st.Games {
		file := &st.Games[i]
		// The text stands for itself. An import may carry any hash, and the cache serves every campaign.
		added[i] = rules.AddedGame{Hash: file.Source, Build: func(base *rules.Registry) rules.Game { return build(file.Source, base) }}
	}
	return added
}

// build gives a file that cannot be read no kinds, so that its sheets say so and all else goes on.
func build(source string, base *rules.Registry) rules.Game {
	g, sound := read(source, base)
	if !sound {
		return rules.Game{}
	}
	game := rules.Game{Name: g.ID, Words: g.Words, Title: g.Title, About: g.About}
	for _, k := range g.Kinds {
		own := &kind{Kind: k, game: g}
		if k.Base != nil {
			game.Extensions = append(game.Extensions, rules.Extension{Kind: k.ID, Extend: own.extend})
			continue
		}
		declared := rules.Kind{Name: k.ID}
		own.extend(&declared)
		game.Kinds, game.Highlights = append(game.Kinds, declared), append(game.Highlights, own.highlights()...)
	}
	for _, a := range g.Actions {
		game.Actions = append(game.Actions, declare(g, a))
		if a.Says != (text.Text{}) {
			game.Story = append(game.Story, rules.Sentence{Action: a.ID, Text: a.Says})
		}
	}
	return game
}

func hashOf(source string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(source))) }

// recent holds the files that were last read without a problem. One write reads its file several
// times, and a ruling reads each file that it passes again.
var recent struct {
	sync.Mutex
	files []readFile
}

type readFile struct {
	source string
	base   *rules.Registry
	game   *spec.Game
}

const maxRecent = 16

// read returns a game only if it is fit to play.
func read(source string, base *rules.Registry) (*spec.Game, bool) {
	recent.Lock()
	files := recent.files
	recent.Unlock()
	if i := slices.IndexFunc(files, func(f readFile) bool { return f.base == base && f.source == source }); i >= 0 {
		return files[i].game, true
	}
	g, report := spec.Read(source, base)
	if report.Problems() != nil {
		return nil, false
	}
	recent.Lock()
	defer recent.Unlock()
	recent.files = append([]readFile{{source, base, g}}, recent.files[:min(len(recent.files), maxRecent-1)]...)
	return g, true
}

// Summary is what a file holds. Kinds are its own, and the built-in ones that it adds to.
type Summary struct {
	ID                         string
	Title, About               rules.Text
	Kinds, Actions, Conditions []rules.Word
	Words                      *text.Glossary
}

// Check lists all that keeps a file from being added to a state. The summary is of as much as could be read.
func Check(r *rules.Registry, st *rules.State, source string) (Summary, []Problem) {
	return check(r, st, source, false)
}

// CheckAgainstLater is for a state that comes after the file's place, whose counters its fields cannot take over.
func CheckAgainstLater(r *rules.Registry, st *rules.State, source string) []Problem {
	_, problems := check(r, st, source, true)
	return problems
}

func check(r *rules.Registry, st *rules.State, source string, later bool) (Summary, []Problem) {
	g, report := spec.Read(source, r.For(nil))
	if g != nil {
		findClashes(r, st, g, report, later)
	}
	return summaryOf(g), report.Problems()
}

// Summarize is for a file that is in play, or that ships.
func Summarize(r *rules.Registry, source string) Summary {
	g, _ := read(source, r.For(nil))
	return summaryOf(g)
}

func summaryOf(g *spec.Game) Summary {
	if g == nil {
		return Summary{}
	}
	s := Summary{ID: string(g.ID), Title: g.Title, About: g.About, Words: g.Words}
	for _, k := range g.Kinds {
		s.Kinds = append(s.Kinds, k.ID)
	}
	for _, a := range g.Actions {
		s.Actions = append(s.Actions, a.ID)
	}
	for _, c := range g.Conditions {
		if c.Mark.Class == rules.Condition {
			s.Conditions = append(s.Conditions, c.ID)
		}
	}
	return s
}

// InPlay finds the latest version of a game by its id, however that is typed.
func InPlay(st *rules.State, id string) (rules.GameFile, bool) {
	i := slices.IndexFunc(st.Games, func(f rules.GameFile) bool { return text.FoldWord(f.ID) == text.FoldWord(id) })
	if i < 0 {
		return rules.GameFile{}, false
	}
	return st.Games[i], true
}

func labelOf(g *spec.Game, id rules.Word) text.Text {
	return text.T(g.Words.Label(id, text.English), g.Words.Label(id, text.Russian))
}

// labelled keeps the game's own label in a message, where another game may have the same id.
func labelled(g *spec.Game, id rules.Word) rules.Message { return text.Quoted(labelOf(g, id)).With() }
