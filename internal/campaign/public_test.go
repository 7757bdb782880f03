package campaign

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

func TestPlayersFollowACopyThatARulingOpensOrCloses(t *testing.T) {
	for _, lines := range []string{
		`add spark Jazz secret; copy Jazz 1; Jazz-2: hurt 10; insert before=3 "unveil Jazz" # sooner; Jazz-2: hurt 5; overturn 5 # no`,
		`add spark Jazz secret; unveil Jazz; copy Jazz 1; Jazz-2: hurt 10; void 3 # never; Jazz-2: hurt 5; overturn 6 # it was`,
		`add spark Jazz secret; copy Jazz 1; Jazz-2: hurt 10; unveil Jazz; void 4 # no; reorder 5 before=3 # sooner; overturn 6 # yes`,
		`add spark Jazz secret; add spark Grim secret; unveil Jazz; unveil Grim; copy Jazz 1; Jazz-2: hurt 10; amend 6 actor=Grim # him; void 5 # no; overturn 8 # no; overturn 9 # yes`,
		`add spark Jazz; add spark Grim secret; unveil Grim; copy Grim 1; Grim-2: hurt 10; void 5 # the other; insert before=5 "copy Jazz 1" # this; void 4 # never`,
	} {
		s := newSimulation(t, 0)
		for typed := range strings.SplitSeq(lines, "; ") {
			_, ok := s.attempt(typed, "") // which checks the public state
			require.True(t, ok, typed)
		}
		s.checkPast()
		s.checkPlayersView()
	}
}

func TestACopyDoesNotChangeWhetherItWasEverSecret(t *testing.T) {
	for from, to := range map[string]string{"Jazz": "Grim", "Grim": "Jazz"} {
		tb := newTable(t)
		for _, typed := range []string{"add spark Jazz", "add spark Grim secret", "unveil Grim", "copy " + from + " 1"} {
			tb.do(typed)
		}
		tb.fails(fault.CodeRefused, "amend 5 actor="+to+" # the other", "void entry 5 and insert the right copy")
		tb.do("amend 5 count=2 # more of them")
	}
}

// checkPublicState shows that players see every open sheet's numbers rightly, none of a secret one's,
// and nothing of an offstage sheet, a secret part or a GM's note.
func (s *simulation) checkPublicState() {
	whole := s.state().WithoutSecretParts()
	whole.Sheets = slices.DeleteFunc(whole.Sheets, func(sheet *rules.Sheet) bool { return sheet.Offstage })
	public := stored(s.table, func(r *projections.Reader) (*rules.State, error) { return r.Public().State() })
	require.Equal(s.t, whole.Games, public.Games)
	require.Len(s.t, public.Sheets, len(whole.Sheets))
	require.Equal(s.t, encoded(s.t, public.WithoutSecretParts()), encoded(s.t, public))
	for _, sheet := range whole.Sheets {
		shown := public.Sheet(sheet.ID)
		require.Equal(s.t, sheet.Name, shown.Name)
		require.Equal(s.t, []any{sheet.Scene, sheet.Visits, sheet.About, sheet.Secret}, []any{shown.Scene, shown.Visits, shown.About, shown.Secret}, shown.Name)
		if sheet.Secret {
			require.Zero(s.t, len(shown.Numbers)+len(shown.Traits)+len(shown.Items)+len(shown.Marks)+len(shown.Aliases), shown.Name)
		} else {
			require.Equal(s.t, encoded(s.t, rules.Sheet{Numbers: sheet.Numbers, Items: sheet.Items}), encoded(s.t, rules.Sheet{Numbers: shown.Numbers, Items: shown.Items}), shown.Name)
			require.Equal(s.t, s.figures(whole, sheet), s.figures(public, shown), shown.Name)
		}
	}
}

// figures leaves out what may rightly differ: stunt points can come of a secret roll, and
// a pilot's values take in those of a secret machine.
func (s *simulation) figures(st *rules.State, sheet *rules.Sheet) rules.Numbers {
	all := rules.Numbers{}
	if machine := st.Sheet(sheet.Traits["machine"].ID()); machine != nil && machine.Secret {
		return all
	}
	for _, f := range allGames.Read(st, sheet).Figures {
		all[f.Key] = f.Value
	}
	delete(all, "sp")
	return all
}

// checkPlayersView shows that the public bodies alone can be read and verified.
func (s *simulation) checkPlayersView() {
	s.do("permit public=yes")
	visitor, err := s.engine.Campaign(s.t.Context(), access.Visitor(text.Russian), "Test")
	require.NoError(s.t, err)
	for seq := rules.Seq(1); seq <= s.head(); seq++ {
		_, err := visitor.Entry(s.t.Context(), seq)
		require.NoError(s.t, err, "entry %d", seq)
		if seq%8 == 0 {
			_, err = visitor.State(s.t.Context(), Past{At: seq, AsSeen: seq%16 == 0})
			require.NoError(s.t, err, "state at %d", seq)
		}
	}
	_, err = visitor.Waiting(s.t.Context())
	require.NoError(s.t, err)
	var export bytes.Buffer
	require.NoError(s.t, visitor.Export(s.t.Context(), &export))
	_, err = events.Verify(&export, nil)
	require.NoError(s.t, err)
}
