package campaign

import (
	"encoding/json"
	"flag"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/testkit/improv"
	"letopis/projections"
	"letopis/rules"
)

// enoughSeeds come upon every case that [TestRandomCampaigns] asks for.
const enoughSeeds = 8

var (
	seeds     = flag.Uint64("seeds", enoughSeeds, "random campaigns to play")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first of them")
	steps     = flag.Int("steps", 160, "lines to try in each")
)

// TestRandomCampaigns plays random legal lines of every game, mixed with random rulings, versions and fixes.
// The seed fixes the choices and, through the test's own dice secret, the dice.
func TestRandomCampaigns(t *testing.T) {
	var (
		counting                    sync.Mutex
		accepted                    = map[rules.Word]int{}
		campaigns, entries, rulings int
		// Parallel subtests would do, but their parent keeps each one's campaign in memory until the last has ended.
		playing errgroup.Group
	)
	playing.SetLimit(runtime.GOMAXPROCS(0))
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		playing.Go(func() error {
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				t.Cleanup(func() {
					if t.Failed() {
						t.Logf("to play it alone: go test ./internal/campaign -run 'RandomCampaigns$' -first-seed %d -seeds 1 -steps %d", seed, *steps)
					}
				})
				s := playCampaign(t, seed)
				counting.Lock()
				defer counting.Unlock()
				campaigns, entries, rulings = campaigns+1, entries+len(s.oracle.log), rulings+s.rulings()
				for what, n := range s.counts {
					accepted[what] += n
				}
			})
			return nil
		})
	}
	require.NoError(t, playing.Wait())
	t.Log(accepted)
	t.Logf("%d campaigns passed, with %d entries, of which %d are rulings", campaigns, entries, rulings)
	if *seeds < enoughSeeds {
		return
	}
	for _, answer := range slices.Concat(answersToProposals, casesOfGames()) {
		assert.Positive(t, accepted[answer], "the campaigns never had a case of %q", answer)
	}
	for _, verb := range []rules.Word{"void", "amend", "reroll", "insert", "reorder", "rewind", "overturn", "uphold", "concede", "dispute", "scene", "enter", "unveil", rules.Overdue} {
		assert.Positive(t, accepted[verb], "no %s was ever accepted", verb)
	}
}

func TestTheOracleKnowsWhatARewindLeavesForAnotherScene(t *testing.T) {
	s := newSimulation(t, 0)
	for _, typed := range []string{"add spark Jazz", "add spark Bee", "add spark Prowl", "copy Bee 1", "Jazz: hurt 5", "scene Kaon Bee-2"} {
		_, ok := s.attempt(typed, "")
		require.True(t, ok, typed)
	}
	require.NotEmpty(t, s.rule("rewind 2")) // which asks the oracle
	for seq, status := range map[rules.Seq]events.Status{3: events.Standing, 4: events.Rewound, 5: events.Standing, 6: events.Rewound} {
		assert.Equal(t, status, s.show(seq).Status, "entry %d", seq)
	}
}

// playCampaign takes its steps, and more if there has been no ruling yet.
func playCampaign(t *testing.T, seed uint64) *simulation {
	s := newSimulation(t, seed)
	for step := 0; step < *steps || s.rulings() == 0; step++ {
		s.stepOfGames()
		s.note(s.step())
		s.note(s.stepOfProposals())
		s.note(s.stepOfDeadlines())
	}
	s.checkPast()
	s.verify()
	s.checkPlayersView()
	s.keepExports(seed)
	s.checkRebuild()
	return s
}

type simulation struct {
	*table
	player *improv.Player
	oracle *naive
	// seen is the state just after each entry was recorded.
	seen map[rules.Seq]string
	// faces are the dice that have been drawn, by the entry that drew them.
	faces map[drawnDie]int
	lines []string
	// proposer is a player, once one is needed.
	proposer *table
	// files are the games that it adds, and counts what has come up in it.
	files  []string
	counts map[rules.Word]int
}

func (s *simulation) note(what rules.Word) { s.counts[what]++ }

func (s *simulation) rulings() (n int) {
	for _, e := range s.oracle.log {
		if e.Body.Ruling != nil {
			n++
		}
	}
	return n
}

type drawnDie struct {
	dice.Address
	entry, from rules.Seq
}

func newSimulation(t *testing.T, seed uint64) *simulation {
	// One game at a time reaches deeper states; all together show that they mix.
	kinds := allGames.Kinds()
	if lead := int(seed) % (len(allGames.Kinds()) + 1); lead < len(allGames.Kinds()) {
		kinds = slices.DeleteFunc(slices.Clone(allGames.Kinds()), func(k *rules.Kind) bool { return k.Words != allGames.Kinds()[lead].Words })
	}
	s := &simulation{
		table: newSeededTable(t, seed), player: improv.New(allGames, seed, kinds...),
		oracle: &naive{registry: allGames, rewound: map[rules.Seq][]rules.Seq{}, scenes: map[rules.Seq]rules.ID{}},
		seen:   map[rules.Seq]string{}, faces: map[drawnDie]int{}, files: filesFor(seed, kinds[0].Name), counts: map[rules.Word]int{},
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("\n" + strings.Join(s.lines, "\n"))
		}
	})
	s.follow()
	return s
}

// step returns the action that was accepted, if one was.
func (s *simulation) step() rules.Word {
	if s.head() < 12 || !s.player.OneIn(3) {
		typed := s.player.Line(s.state())
		var preview client.Entry
		if s.head()%8 == 0 {
			preview = s.previewOf(typed)
		}
		e, ok := s.attempt(typed, preview.Expect())
		require.True(s.t, ok, "the rules allowed %q", typed)
		return e.Action
	}
	return s.rule(s.ruling())
}

// rule returns the ruling's action, if it was accepted.
func (s *simulation) rule(typed string) rules.Word {
	typed += " # because"
	before := s.standings()
	preview, err := s.send(typed, Request{Preview: true})
	e, ok := s.attempt(typed, preview.Expect())
	require.Equal(s.t, ok, err == nil, "the preview of %q: %v", typed, err)
	if !ok {
		return ""
	}
	if preview.Odds == nil {
		require.Equal(s.t, preview.Revised, e.Revised)
		require.Equal(s.t, preview.Changes, e.Changes)
	}
	s.checkOracle()
	if e.Type == client.RulingEntry && e.Action != "overturn" && s.player.OneIn(4) {
		_, ok := s.attempt(fmt.Sprint("overturn ", e.Seq, " # at once"), "")
		require.True(s.t, ok)
		after := s.standings()
		delete(after, e.Seq) // an inserted entry stays on the record
		require.Equal(s.t, before, after, "a ruling and its overturn cancel out")
	}
	return e.Action
}

func (s *simulation) ruling() string {
	plays := s.plays()
	recent := func() *projections.Entry {
		return plays[max(len(plays)-1-int(s.player.ExpFloat64()*12), s.player.IntN(3))]
	}
	target := recent()
	then := stored(s.table, func(r *projections.Reader) (*rules.State, error) { return r.Corrected(target.Place - 1) })
	switch verb := improv.Pick(s.player, strings.Fields("void void amend amend amend amend reroll reroll insert insert reorder reorder overturn overturn rewind dispute uphold concede")); verb {
	case "amend":
		return fmt.Sprint("amend ", target.Seq, " ", s.player.Amendment(then, target.Intent))
	case "insert":
		return fmt.Sprintf(`insert before=%d "%s"`, target.Seq, strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(s.player.Line(then)))
	case "reorder":
		return fmt.Sprint("reorder ", recent().Seq, " before=", target.Seq)
	case "rewind":
		return fmt.Sprint("rewind ", plays[len(plays)-2-s.player.IntN(5)].Seq, improv.Pick(s.player, []string{"", "", " all", fmt.Sprint(" keep=", plays[len(plays)-1].Seq)}))
	case "overturn":
		if old := improv.Pick(s.player, s.oracle.standing()); old != nil {
			return fmt.Sprint("overturn ", old.Seq)
		}
		return "overturn 1"
	default:
		return fmt.Sprint(verb, " ", target.Seq)
	}
}

func (s *simulation) attempt(typed string, expect events.Hash) (client.Entry, bool) {
	return s.attemptAs(s.table, typed, expect)
}

func (s *simulation) attemptAs(author *table, typed string, expect events.Hash) (client.Entry, bool) {
	head := s.head()
	e, err := author.send(typed, Request{Command: seededID(s.player), Expect: expect})
	s.lines = append(s.lines, fmt.Sprint(e.Seq, "\t", typed, "\t", err))
	if err != nil {
		require.Contains(s.t, []fault.Code{fault.CodeRefused, fault.CodeInvalid, fault.CodeUnknown}, fault.From(err).Code, "%s: %v", typed, err)
		require.Equal(s.t, head, s.head(), "a refusal records nothing")
		return e, false
	}
	s.follow()
	s.noteGames(e)
	return e, true
}

// follow tells the oracle of the new entries.
func (s *simulation) follow() {
	for seq := rules.Seq(len(s.oracle.log)) + 1; seq <= s.head(); seq++ {
		s.oracle.add(stored(s.table, func(r *projections.Reader) (*events.Entry, error) { return r.Recorded(seq) }))
	}
	s.seen[s.head()] = encoded(s.t, s.state())
	s.checkInvariants()
	s.checkPublicState()
}

func (s *simulation) plays() []*projections.Entry {
	return stored(s.table, func(r *projections.Reader) ([]*projections.Entry, error) { return r.Plays(0) })
}

// standings is everything that a ruling can change, with the state under entry 0.
func (s *simulation) standings() map[rules.Seq]string {
	all := map[rules.Seq]string{0: encoded(s.t, s.state())}
	for _, e := range s.plays() {
		s.checkDice(e)
		if e.Status != events.Standing {
			e.Outcome = rules.Outcome{}
		}
		all[e.Seq] = encoded(s.t, []any{e.Status, e.Intent, e.Outcome, e.Changes, e.Lapse})
	}
	return all
}

// checkDice shows that a die changes only by a reroll or by a marked override.
func (s *simulation) checkDice(e *projections.Entry) {
	for _, roll := range e.Outcome.Rolls {
		for i, face := range roll.Faces {
			die := drawnDie{roll.Address(i), e.Seq, e.DiceFrom}
			if roll.Source(i) == rules.Overridden {
				continue
			}
			if s.faces[die] == 0 {
				s.faces[die] = face
			}
			require.Equal(s.t, s.faces[die], face, "entry %d, %v", e.Seq, die)
		}
	}
}

func (s *simulation) checkOracle() {
	want, outcomes := s.oracle.replay()
	var order []rules.Seq
	for _, e := range s.plays() {
		s.checkDice(e)
		outcome, stands := outcomes[e.Seq]
		require.Equal(s.t, stands, e.Status == events.Standing, "entry %d is %s", e.Seq, e.Status)
		if order = append(order, e.Seq); stands {
			require.Equal(s.t, encoded(s.t, outcome), encoded(s.t, e.Outcome), "entry %d", e.Seq)
		}
	}
	require.Equal(s.t, slices.DeleteFunc(s.oracle.order(), func(seq rules.Seq) bool { return s.oracle.log[seq-1].Body.Play == nil }), order)
	require.Equal(s.t, encoded(s.t, want), encoded(s.t, s.state()))
}

// checkPast compares both views of the past, which come from snapshots, with a plain fold.
func (s *simulation) checkPast() {
	s.checkOracle()
	st := rules.NewState()
	for _, e := range s.plays() {
		if st = rules.Apply(st, e.Effects()); s.player.OneIn(8) {
			corrected := stored(s.table, func(r *projections.Reader) (*rules.State, error) { return r.Corrected(e.Place) })
			require.Equal(s.t, encoded(s.t, st), encoded(s.t, corrected), "as corrected at %d", e.Seq)
		}
	}
	for seq, want := range s.seen {
		asSeen := stored(s.table, func(r *projections.Reader) (*rules.State, error) { return r.AsSeen(seq) })
		require.Equal(s.t, want, encoded(s.t, asSeen), "as seen at %d", seq)
	}
}

func (s *simulation) checkRebuild() {
	dump := func() map[string][][]string {
		db := s.database()
		defer db.Close()
		tables := map[string][][]string{}
		for _, name := range s.queryOn(db, `SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')`) {
			rows := s.queryOn(db, `SELECT * FROM `+name[0])
			slices.SortFunc(rows, slices.Compare)
			tables[name[0]] = rows
		}
		return tables
	}
	live := dump()
	require.ElementsMatch(s.t, s.query(`SELECT campaign, target, seq FROM unanswered_disputes`), live["open_disputes"])
	s.reopen(s.deleteProjections)
	for name, rows := range dump() {
		require.Equal(s.t, live[name], rows, name)
	}
}

// checkInvariants shows that no stored number leaves its range and no stack is empty.
func (s *simulation) checkInvariants() {
	st := s.state()
	for _, sheet := range st.Sheets {
		for key, n := range sheet.Numbers {
			low, high := allGames.RangeIn(st, sheet, key)
			require.True(s.t, low <= n && n <= high, "%s has %s = %d, outside %d..%d", sheet.Name, key, n, low, high)
		}
		for _, item := range sheet.Items {
			require.Positive(s.t, item.Qty, "%s has an empty stack of %s", sheet.Name, item.Name)
		}
	}
}

func encoded[T any](t testing.TB, value T) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}
