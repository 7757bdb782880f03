package projections

import (
	"errors"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/testkit/recorder"
)

// spoilt calls check with a copy of the random campaign's file after each statement.
func spoilt(t *testing.T, statements []string, check func(t *testing.T, path string, log []Logged, sound Digest)) {
	log, path := logOf(randomLog(t)), newPath(t)
	s := openStore(t, path)
	project(t, s, log)
	sound := must(s.Digest(t.Context(), log[0].Campaign))
	require.NoError(t, s.Close())
	for _, statement := range statements {
		t.Run(statement, func(t *testing.T) {
			copied := newPath(t)
			require.NoError(t, os.WriteFile(copied, must(os.ReadFile(path)), 0o600))
			execute(t, copied, statement)
			check(t, copied, log, sound)
		})
	}
}

func TestAChangedOrMissingRowIsNeverBelieved(t *testing.T) {
	spoilt(t, []string{
		`UPDATE campaigns SET seq = seq - 1`,
		`UPDATE campaigns SET roster = '{"public":true}'`,
		`UPDATE campaigns SET bookmarks = NULL`,
		`UPDATE entries SET outcome = replace(outcome, '1', '9') WHERE seq = 2`,
		`UPDATE entries SET status = 'lapsed' WHERE seq = 2`,
		`UPDATE entries SET place = place + 1 WHERE seq = 2`,
		`UPDATE entries SET seq = 100000 WHERE seq = 2`,
		`UPDATE entries SET audience = 3 WHERE audience = 1`,
		`DELETE FROM entries WHERE seq = 2`,
		`DELETE FROM entries WHERE audience = 2`,
		`UPDATE snapshots SET state = (SELECT state FROM snapshots ORDER BY place DESC LIMIT 1)`,
		`UPDATE snapshots SET place = place - 1`,
		`UPDATE messages SET message = (SELECT message FROM messages WHERE seq = 3) WHERE seq = 2`,
		`DELETE FROM messages WHERE seq = 2`,
		`DELETE FROM snapshots WHERE as_seen`,
		`DELETE FROM campaigns`,
	}, func(t *testing.T, path string, log []Logged, _ Digest) {
		s, err := Open(t.Context(), path, recorder.Registry)
		if err == nil {
			defer s.Close()
			err = s.Read(t.Context(), log[0].Campaign, func(r *Reader) error {
				_, plays := r.Plays(0)
				_, original := r.Original(2)
				_, past := r.Corrected(events.PlaceOf(200))
				_, seen := r.AsSeen(200)
				return errors.Join(plays, original, past, seen)
			})
		}
		assert.True(t, Unusable(err), err)
	})
}

func TestADigestShowsAnyRowThatDiffers(t *testing.T) {
	spoilt(t, []string{
		`UPDATE sheets SET figures = replace(figures, '1', '9')`,
		`UPDATE search SET words = ' other' WHERE seq = 2`,
		`DELETE FROM search_blocks WHERE word = 'add'`,
		`DELETE FROM touches WHERE seq = 2`,
		`UPDATE moves SET key = key || 's'`,
		`INSERT INTO open_disputes VALUES (1, 2, 3)`,
		`INSERT INTO loose_ends VALUES (1, 2, '2', 'hit', 3, '{}')`,
		`DELETE FROM snapshots WHERE place = (SELECT min(place) FROM snapshots)`,
		`UPDATE entries SET note = 'other' WHERE seq = 2`,
	}, func(t *testing.T, path string, log []Logged, sound Digest) {
		found, err := openStore(t, path).Digest(t.Context(), log[0].Campaign)
		if err == nil {
			err = found.Compare(sound)
		}
		assert.True(t, Unusable(err), err)
	})
}

func TestACheckFindsWhatNobodyReads(t *testing.T) {
	spoilt(t, []string{`UPDATE messages SET message = x'00' WHERE seq = 300`, `UPDATE entries SET note = 'other' WHERE seq = 300`},
		func(t *testing.T, path string, _ []Logged, _ Digest) {
			assert.ErrorIs(t, openStore(t, path).Check(t.Context()), ErrDamaged)
		})
}
