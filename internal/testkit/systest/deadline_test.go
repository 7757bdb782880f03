package systest

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/rules"
)

// foundWithDeadline returns the entry after which Anna's sheet has some time to post.
func (s *server) foundWithDeadline(name, period string) (seq rules.Seq, at time.Time) {
	s.found(name, "add spark Jazz", "battle Jazz")
	_, err := s.Campaign(name).Invite(s.t.Context(), "Anna", "player")
	require.NoError(s.t, err)
	s.do(name, "handover Jazz Anna")
	set := s.do(name, "deadline "+period)
	return set.Seq, set.Time
}

// awaitAway returns the time of the one entry that follows another.
func (s *server) awaitAway(name string, after rules.Seq) time.Time {
	await(s.t, "the table's entry", func() bool { return len(s.recorded(name)) > int(after) })
	s.do(name, "roll 1d6")
	all := s.recorded(name)
	require.Len(s.t, all, int(after)+2)
	assert.True(s.t, all[after].Body.Author.Table)
	assert.Equal(s.t, rules.Overdue, all[after].Body.Play.Outcome.Result)
	return all[after].Time
}

func TestADeadlineOutlastsAKilledServer(t *testing.T) {
	t.Parallel()
	s := newDataDir(t).serve()
	seq, set := s.foundWithDeadline("Iacon", "4s")
	s.kill()
	time.Sleep(time.Until(set.Add(4 * time.Second)))
	started := time.Now()
	assert.WithinRange(t, s.dir.serve().awaitAway("Iacon", seq), started.Add(time.Second), time.Now())
}
