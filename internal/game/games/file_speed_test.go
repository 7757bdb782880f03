package games_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/game/odds"
	"letopis/internal/game/shipped"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

// BenchmarkLikeActions times each stage of an action of a file's game, and of a built-in one of the same kind.
func BenchmarkLikeActions(b *testing.B) {
	table := ruletest.New(b, games.Games()...)
	source, _ := shipped.Source("d20")
	_, err := table.Take(gamefile.Intent(source))
	require.NoError(b, err)
	table.Play(`add adventurer Anna dex=14 wis=12
		add monster Ogre
		item Anna Bow damage=1d8 bonus=dex_mod
		add age Naomi accuracy=2 perception=1 focuses=pistols
		add age Thug
		item Naomi Pistol class=pistol damage=2d6 focus=pistols
		add spark Jazz`)
	st, seq := table.State(), table.Seq()+1
	inForce := registry.For(st)
	for _, like := range []struct{ name, line string }{
		{"check/file", "Anna: check wis dc=11"}, {"check/built-in", "Jazz: check perception"},
		{"attack/file", "Anna: attack Ogre weapon=Bow mod=20"}, {"attack/built-in", "Naomi: attack Thug weapon=Pistol mod=20"},
		{"hurt/file", "Anna: hurt 3"}, {"hurt/built-in", "Jazz: hurt 3"},
	} {
		l, err := line.Parse(like.line)
		require.NoError(b, err)
		command, err := l.Resolve(inForce, st)
		require.NoError(b, err)
		q := rules.Question{Seq: seq, Intent: command.Intent, Dice: seededDice(seq)}
		verdict, err := registry.Decide(st, q)
		require.NoError(b, err)
		for _, stage := range []struct {
			name string
			run  func()
		}{
			{"resolve", func() { _, err = l.Resolve(inForce, st) }},
			{"decide", func() { _, err = registry.Decide(st, q) }},
			{"read", func() { registry.Read(st, st.Sheet(command.Intent.Actor)) }},
			{"changes", func() { registry.NewReadings().Changes(st, verdict.State) }},
			{"format", func() { line.Format(inForce, st, verdict.Intent, text.English) }},
			{"odds", func() { _, err = odds.Of(b.Context(), registry, st, q) }},
		} {
			b.Run(stage.name+"/"+like.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					stage.run()
				}
				require.NoError(b, err)
			})
		}
	}
}
