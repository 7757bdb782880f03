package frame_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/game/line"
	"letopis/internal/testkit/frametest"
	"letopis/internal/testkit/improv"
	"letopis/rules"
)

// TestRandomPlay shows that in any state a frame is sound, its notation reads back, and its offers are legal.
func TestRandomPlay(t *testing.T) {
	for seed := range uint64(4) {
		tb := newTable(t, strings.Join(frametest.Opening, "\n"))
		player := improv.New(tb.Registry(), seed)
		for step := range 150 {
			if _, err := tb.Try(frametest.Line(player)); err != nil {
				continue
			}
			for _, s := range tb.State().Sheets {
				frametest.RequireSound(t, tb.Registry(), tb.State(), s)
				for _, offer := range offered(tb, s.Name) {
					l, err := line.Parse(offer)
					require.NoError(t, err)
					command, err := l.Resolve(tb.Registry(), tb.State())
					require.NoError(t, err)
					_, err = tb.Registry().Decide(tb.State(), rules.Question{Seq: tb.Seq() + 1, Intent: command.Intent, Dice: rules.Dice{Draw: func(rules.Roll, bool) {}}})
					require.NoError(t, err, offer)
				}
				if step%5 == 0 {
					requireRoundTrip(t, tb, s.Name)
				}
			}
		}
	}
}
