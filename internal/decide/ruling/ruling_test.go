package ruling_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

// duel has a hit in entry 4, its wound in 5, and money paid in 6 and passed on in 7.
func duel(t *testing.T) *recorder.Recorder {
	return recorder.New(t, "Duel", "add spark Jazz money=100", "add spark Foe money=0",
		"Foe: attack Jazz shooting mod=4 dice=20", "Jazz: hurt 30", "Jazz: pay Foe 80", "Foe: pay Jazz 50")
}

type statuses = map[rules.Seq]events.Status

func revised(e *events.Entry) statuses {
	all := statuses{}
	for _, r := range e.Body.Ruling.Revisions {
		all[r.Seq] = r.Status
	}
	return all
}

func TestEachRulingRevisesWhatRestsOnIt(t *testing.T) {
	for typed, want := range map[string]struct {
		revised       statuses
		health, money int64
	}{
		"void 4":                             {statuses{4: events.Voided, 5: events.Lapsed}, 100, 70},
		"amend 4 mod=0":                      {statuses{4: events.Standing, 5: events.Lapsed}, 100, 70},
		"amend 5 amount=10":                  {statuses{5: events.Standing}, 90, 70},
		"amend 6 sum=40":                     {statuses{6: events.Standing, 7: events.Lapsed}, 70, 60},
		`insert before=6 "Jazz: pay Foe 30"`: {statuses{6: events.Lapsed, 7: events.Lapsed}, 70, 70},
		"reorder 6 before=4":                 {statuses{}, 70, 70},
		"rewind 5":                           {statuses{6: events.Rewound, 7: events.Rewound}, 70, 100},
		"uphold 4":                           {statuses{}, 70, 70},
	} {
		t.Run(typed, func(t *testing.T) {
			r := duel(t)
			assert.Equal(t, want.revised, revised(r.Do(typed)))
			assert.Equal(t, want.health, recorder.Value(t, r.Reader(), "Jazz", "health"))
			assert.Equal(t, want.money, recorder.Value(t, r.Reader(), "Jazz", rules.Money))

			r.Do("overturn 8")
			assert.EqualValues(t, 70, recorder.Value(t, r.Reader(), "Jazz", "health"))
			assert.EqualValues(t, 70, recorder.Value(t, r.Reader(), "Jazz", rules.Money))
		})
	}
}

func TestARulingThatCannotStandIsRefused(t *testing.T) {
	r := duel(t)
	r.Do("void 7", "overturn 8")
	for typed, why := range map[string]string{
		"void 99":                    "there is no entry 99; the last is 9",
		"void 1":                     "entry 1 is not play",
		"amend 4 mod=4":              "changes nothing",
		"amend 6 sum=500":            "entry 6 would then not be allowed",
		"reroll 5":                   "no dice that count",
		"reorder 5 before=4":         "entry 5 rests on entry 4",
		"reorder 7 before=6":         "entry 7 would then not be allowed",
		"overturn 4":                 "is not a ruling",
		"overturn 8":                 "already overturned by entry 9",
		"overturn 9":                 "cannot be overturned",
		"rewind 7":                   "nothing was played",
		`insert before=4 "uphold 4"`: "only play can be inserted",
	} {
		assert.ErrorContains(t, r.Try(typed), why, typed)
	}
}

func faces(t *testing.T, r *recorder.Recorder) []int {
	e, err := r.Reader().Entry(2)
	require.NoError(t, err)
	return e.Outcome.Rolls[0].Faces
}

func TestOnlyARerollChangesDice(t *testing.T) {
	r := recorder.New(t, "Dice", "roll 6d1000")
	first := faces(t, r)
	r.Do("void 2", "overturn 3", "amend 2 mod=3")
	assert.Equal(t, first, faces(t, r))

	r.Do("reroll 2")
	second := faces(t, r)
	assert.NotEqual(t, first, second)
	r.Do("overturn 5")
	assert.Equal(t, second, faces(t, r))
	r.Do("overturn 6")
	assert.Equal(t, first, faces(t, r))
}

func TestARulingStopsWithItsClient(t *testing.T) {
	gone, leave := context.WithCancel(t.Context())
	leave()
	_, err := duel(t).Decide(gone, "void 4")
	require.ErrorIs(t, err, context.Canceled)
}

func TestARulingGoesOnUntilItsEffectHasWornOff(t *testing.T) {
	r := recorder.New(t, "Long", "add spark Jazz", "Jazz: hurt 30")
	for range 300 {
		r.Do("roll 1d6")
	}
	healed := r.Do("adjust Jazz health=100").Seq
	r.Do("Jazz: hurt 5", "roll 1d6")
	assert.Equal(t, statuses{3: events.Standing, healed: events.Standing}, revised(r.Do("amend 3 amount=10")))
	assert.EqualValues(t, 95, recorder.Value(t, r.Reader(), "Jazz", "health"))
}

func TestARewindOfRollsGoesOnThoughNoStateDiffers(t *testing.T) {
	r := recorder.New(t, "Rolls", "roll 1d6", "roll 1d6", "roll 1d6", "roll 1d6")
	assert.Equal(t, statuses{3: events.Rewound, 4: events.Rewound, 5: events.Rewound}, revised(r.Do("rewind 2")))
	assert.Equal(t, statuses{3: events.Standing, 4: events.Standing, 5: events.Standing}, revised(r.Do("overturn 6")))
}
