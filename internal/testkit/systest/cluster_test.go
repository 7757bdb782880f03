package systest

import "testing"

// twoServers start together, so they race to make the streams and the dice secret.
func (c *cluster) twoServers() [2]*server {
	a, b := newDataDir(c.t).launch(c.flags()...), newDataDir(c.t).launch(c.flags()...)
	return [2]*server{a.ready(), b.ready()}
}

func TestClusterLosesItsLeaderMidWrite(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3)
	h := startPlaying(t, c.twoServers(), 0)
	for range max(1, *rounds/3) {
		h.playOn(20, 0, 1)
		leader := c.leader("LETOPIS")
		leader.kill()
		h.playOn(20, 0, 1)
		leader.start(t)
	}
	h.playOn(20, 0, 1)
	h.check(c)
}
