package secrecy_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

func lair(t *testing.T) *recorder.Recorder {
	return recorder.New(t, "Lair", "add spark Jazz money=5", "add spark Boss money=777123 secret")
}

func written[T any](t *testing.T, value T) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func TestWhatIsSecretIsOnlyInASealedBody(t *testing.T) {
	for typed, want := range map[string]struct {
		veil     events.Veil
		secrets  []string
		keyShown bool
	}{
		"add spark Spy money=424242 secret # a plant":    {events.Closed, []string{"424242", "a plant"}, false},
		"adjust Boss money=424242 # a bribe":             {events.Closed, []string{"424242", "a bribe"}, false},
		"Boss: attack Jazz melee mod=873 # from behind":  {events.Closed, []string{":873", "from behind"}, false},
		"Jazz: check stealth mod=873 secret # an ambush": {events.Secret, []string{":873", "stealth", "an ambush"}, false},
		"Jazz: check stealth mod=873 # in the open":      {"", nil, true},
	} {
		t.Run(typed, func(t *testing.T) {
			r := lair(t)
			whole, err := r.Decide(t.Context(), typed)
			require.NoError(t, err)
			e, err := r.Entry(whole)
			require.NoError(t, err)
			assert.Equal(t, want.veil, e.Body.Play.Veil)
			assert.Equal(t, want.keyShown, e.Body.Key != "")
			for _, secret := range want.secrets {
				assert.NotContains(t, written(t, e.Body), secret)
				assert.Contains(t, written(t, e.Sealed), secret)
			}
			whole.Play.Veil = want.veil
			assert.JSONEq(t, written(t, whole), written(t, e.Whole()), "the two bodies together lose nothing")
		})
	}
}

func TestARulingSealsWhatItRevisesOfASecret(t *testing.T) {
	r := lair(t)
	r.Do("Boss: check melee mod=873")
	e := r.Do("amend 4 mod=519 # misread")
	assert.Equal(t, "misread", e.Body.Note, "a reason is for the table")
	assert.NotRegexp(t, `:(873|519)\b`, written(t, e.Body))
	assert.Regexp(t, `:519\b`, written(t, e.Whole()))

	r.Do("Boss: pay Jazz 700000")
	lapsed := r.Do("amend 3 money=424242").Body.Ruling.Revisions
	require.Equal(t, events.Lapsed, lapsed[len(lapsed)-1].Status)
	assert.Equal(t, secrecy.Unsaid.With(), *lapsed[len(lapsed)-1].Lapse)
}

func TestThePublicBodiesKeepOpenSheetsRight(t *testing.T) {
	r := lair(t)
	r.Do("Boss: pay Jazz 20")
	public := r.Reader().Public()
	assert.EqualValues(t, 25, recorder.Value(t, public, "Jazz", rules.Money))
	assert.Zero(t, recorder.Value(t, public, "Boss", rules.Money))
	assert.EqualValues(t, 777103, recorder.Value(t, r.Reader(), "Boss", rules.Money))
}

func TestARefusalIsShownOnlyIfNoSecretHasAPartInIt(t *testing.T) {
	r := lair(t)
	r.Do("Boss: hurt 100", "adjust Jazz energy=0")
	public, err := r.Reader().Public().State()
	require.NoError(t, err)
	shown := func(typed string, refusal error) error {
		l, err := line.Parse(typed)
		require.NoError(t, err)
		command, err := l.Resolve(recorder.Registry, public)
		require.NoError(t, err)
		return secrecy.Refusal(recorder.Registry, public, rules.Question{Seq: 6, Intent: command.Intent}, refusal)
	}
	const tooPoor = "Jazz: pay Boss 6"
	own := r.Try(tooPoor)
	require.True(t, fault.Is(own, fault.CodeRefused))
	assert.Equal(t, own, shown(tooPoor, own))

	const outCold = "Boss: attack Jazz melee"
	secret := r.Try(outCold)
	require.True(t, fault.Is(secret, fault.CodeRefused))
	assert.Equal(t, secrecy.ErrUnsaid, shown(outCold, secret))
}
