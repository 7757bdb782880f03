package speech_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/speech"
)

// FuzzUnderstand holds any text to four things: an action is a strict line, a question means the same
// as it is written back, every suggestion is understood, and a refusal has a code that blames the line.
func FuzzUnderstand(f *testing.F) {
	for i, l := range corpus(f, "testdata/corpus*.txt") {
		if i%5 == 0 {
			f.Add(l.typed, uint8(i))
		}
	}
	f.Add("add spark \u3164 's", uint8(0)) // a letter that shows nothing
	ru, en := newTable(f, text.Russian), newTable(f, text.English)
	seats := []speech.Table{ru.as(gm), ru.as("Джаз"), ru.as("Иван,Атлас"), en.as(gm), en.as("Naomi"), en.as("Wasp")}
	f.Fuzz(func(t *testing.T, typed string, who uint8) {
		seat := seats[int(who)%len(seats)]
		meant, err := speech.Understand(t.Context(), seat, typed)
		if err != nil {
			require.Contains(t, []fault.Code{fault.CodeInvalid, fault.CodeUnknown, fault.CodeRefused}, fault.From(err).Code)
			suggested(t, seat, err)
			return
		}
		if meant.Question != nil && meant.Question.Topic != speech.Odds {
			again, err := speech.Understand(t.Context(), seat, meant.Question.Written)
			require.NoError(t, err, meant.Question.Written)
			require.Equal(t, told(seat, meant), told(seat, again), meant.Question.Written)
			return
		}
		if meant.Line.Is("amend") {
			return
		}
		_, err = meant.Line.Resolve(seat.Registry, seat.State)
		require.NoError(t, err)
		suggested(t, seat, speech.Suggest(t.Context(), seat, typed, meant, fault.Refused(text.Say("scene= weapon= Main Blaster", ""))))
	})
}
