package campaign

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/line"
	"letopis/internal/game/shipped"
	"letopis/internal/testkit/improv"
	"letopis/projections"
	"letopis/rules"
)

var exportsDir = flag.String("exports", "", "a directory to keep the random campaigns' exports in, for another verifier")

// What the campaigns that play game files must come upon, besides play in each game that ships.
const (
	newVersion       rules.Word = "a new version"
	fixOfARoll       rules.Word = "a fix that changes a roll"
	fixThatLapses    rules.Word = "a fix that lapses an entry"
	overturnedFix    rules.Word = "an overturned fix"
	rulingOnAGame    rules.Word = "a ruling on an add"
	rulingUnderOlder rules.Word = "a ruling under an older version"
)

func casesOfGames() []rules.Word {
	all := []rules.Word{newVersion, fixOfARoll, fixThatLapses, overturnedFix, rulingOnAGame, rulingUnderOlder, rules.Word(improv.RenamedField), rules.Word(improv.RenamedAction)}
	for _, name := range shipped.Names() {
		all = append(all, playIn(name))
	}
	return all
}

func playIn(game string) rules.Word { return rules.Word("play in " + game) }

// filesFor gives every other campaign two games that ship, and one that adds to a built-in kind.
func filesFor(seed uint64, extended rules.Word) (sources []string) {
	for i, names := 0, shipped.Names(); seed%2 == 1 && i < 2; i++ {
		source, _ := shipped.Source(names[(int(seed)-1+i)%len(names)])
		sources = append(sources, source)
	}
	if sources != nil {
		sources = slices.Compact(append(sources, improv.Extension(extended)))
	}
	return sources
}

// stepOfGames now and then adds a game, starts a new version of one or fixes it.
func (s *simulation) stepOfGames() {
	st := s.state()
	var missing []string
	for _, source := range s.files {
		if _, inPlay := gamefile.InPlay(st, gamefile.Summarize(allGames, source).ID); !inPlay {
			missing = append(missing, source)
		}
	}
	if missing != nil && (st.Games == nil || s.player.OneIn(10)) {
		s.sendGame(s.AddGame, missing[0], "an add")
		return
	}
	if st.Games == nil || !s.player.OneIn(8) {
		return
	}
	file := improv.Pick(s.player, st.Games)
	game := gamefile.Summarize(allGames, file.Source)
	played := slices.DeleteFunc(s.plays(), func(e *projections.Entry) bool { return e.Status != events.Standing || !improv.IsOf(game, e.Intent) })
	if len(played) == 0 {
		return
	}
	last := played[len(played)-1]
	mended, edit := s.player.Mended(file.Source, last.Action)
	if !s.player.OneIn(4) {
		s.fix(mended, edit)
	} else if added, ok := s.sendGame(s.AddGame, mended, edit); ok {
		s.note(newVersion)
		s.ruleOnEarlier(last, added.Seq)
	}
}

// ruleOnEarlier has a ruling on what was played by the version before, or on the new version's place.
func (s *simulation) ruleOnEarlier(e *projections.Entry, added rules.Seq) {
	then := stored(s.table, func(r *projections.Reader) (*rules.State, error) { return r.Corrected(e.Place - 1) })
	for _, typed := range []string{
		fmt.Sprint("amend ", e.Seq, " ", s.player.Amendment(then, e.Intent)),
		improv.Pick(s.player, []string{fmt.Sprint("reroll ", e.Seq), fmt.Sprint("insert before=", e.Seq, " ", line.Quote(s.show(e.Seq).Line, text.English))}),
	} {
		if s.rule(typed) != "" {
			s.note(rulingUnderOlder)
		}
	}
	if s.player.OneIn(2) {
		s.rule(improv.Pick(s.player, []string{fmt.Sprint("void ", added), fmt.Sprint("reorder ", added, " before=", e.Seq)}))
	}
}

func (s *simulation) fix(mended string, edit improv.Edit) {
	before := s.standings()
	fix, ok := s.sendGame(s.FixGame, mended, edit)
	if !ok {
		return
	}
	s.note(rules.Word(edit))
	for _, r := range fix.Revised {
		if r.After.Status == events.Lapsed {
			s.note(fixThatLapses)
		} else if r.Before.Faces != nil && r.Before.Text != r.After.Text {
			s.note(fixOfARoll)
		}
	}
	if s.player.OneIn(3) || (edit == improv.LostAction && s.player.OneIn(2)) {
		_, ok := s.attempt(fmt.Sprint("overturn ", fix.Seq, " # at once"), "")
		require.True(s.t, ok)
		require.Equal(s.t, before, s.standings(), "a fix and its overturn cancel out")
		s.note(overturnedFix)
	}
}

// sendGame holds an add or a fix to its preview, and the campaign to the oracle. A name may have been taken meanwhile.
func (s *simulation) sendGame(send func(context.Context, GameUpload, string) (client.Entry, error), source string, edit improv.Edit) (client.Entry, bool) {
	head := s.head()
	preview, refusal := send(s.t.Context(), previewing(source), "")
	u := gameOf(source)
	u.Command, u.Expect = seededID(s.player), preview.Expect()
	e, err := send(s.t.Context(), u, "because")
	s.lines = append(s.lines, fmt.Sprint(e.Seq, "\t", e.Line, "\t", edit, "\t", err, problemsIn(err), changedLinesOf(e)))
	require.Equal(s.t, refusal == nil, err == nil, "the preview: %v", refusal)
	if err != nil {
		require.True(s.t, fault.Is(err, fault.CodeInvalid), "%v", err)
		require.Equal(s.t, head, s.head(), "a refusal records nothing")
		return e, false
	}
	require.Equal(s.t, []any{preview.Game, preview.Revised, preview.Changes}, []any{e.Game, e.Revised, e.Changes})
	for _, r := range preview.Revised {
		require.Empty(s.t, r.Warning, "what a fix causes is not put down to a newer Letopis")
	}
	s.follow()
	s.checkOracle()
	return e, true
}

func changedLinesOf(e client.Entry) []string {
	if e.Game == nil {
		return nil
	}
	return changedLines(e)
}

// noteGames counts what an accepted line had to do with the game files.
func (s *simulation) noteGames(told client.Entry) {
	if s.files == nil {
		return
	}
	e := stored(s.table, func(r *projections.Reader) (*projections.Entry, error) {
		return ruling.Find(r, cmp.Or(told.Target, told.Seq))
	})
	if told.Type == client.RulingEntry && e.Action == rules.AddGame {
		s.note(rulingOnAGame)
	}
	for _, file := range s.state().Games {
		if told.Type == client.PlayEntry && improv.IsOf(gamefile.Summarize(allGames, file.Source), e.Intent) {
			s.note(playIn(file.ID))
		}
	}
}

// keepExports saves the GM's export and a player's, if the run asks for them.
func (s *simulation) keepExports(seed uint64) {
	if *exportsDir == "" {
		return
	}
	for who, reader := range map[string]*table{"gm": s.table, "player": s.as(s.invite("Reader", "player"))} {
		require.NoError(s.t, os.WriteFile(filepath.Join(*exportsDir, fmt.Sprintf("%d-%s.jsonl", seed, who)), []byte(reader.export()), 0o600))
	}
}
