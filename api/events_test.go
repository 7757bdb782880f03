package api_test

import (
	"bufio"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

type follower struct {
	t     *testing.T
	lines *bufio.Reader
}

func (s site) follow(bearer, query string, headers ...string) follower {
	resp := s.open(bearer, "GET "+iacon+"/events"+query, "", headers...)
	s.t.Cleanup(func() { resp.Body.Close() })
	require.Equal(s.t, 200, resp.StatusCode)
	return follower{s.t, bufio.NewReader(resp.Body)}
}

// next returns the fields of the next event.
func (f follower) next() map[string]string {
	fields := map[string]string{}
	for {
		line, err := f.lines.ReadString('\n')
		require.NoError(f.t, err)
		if name, value, ok := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); ok {
			fields[name] = value
		} else if len(fields) > 0 {
			return fields
		}
	}
}

func TestEventsAreLiveAndResume(t *testing.T) {
	s := start(t)
	live := s.follow(token, "")
	s.do(token, "Jazz: hurt 10")
	event := live.next()
	assert.Equal(t, "entry", event["event"])
	assert.Equal(t, "4", event["id"])
	assert.EqualValues(t, 90, decode[client.Entry](t, event["data"]).Changes[0].To)

	for range 60 { // more than a page
		s.do(token, "Jazz: check melee")
	}
	resumed := s.follow(token, "?after=0", "Last-Event-ID: 2")
	s.do(token, "void 4 # a slip")
	for seq := 3; seq <= 65; seq++ {
		require.Equal(t, strconv.Itoa(seq), resumed.next()["id"])
	}
	assert.Equal(t, "1", s.follow(token, "?after=0").next()["id"])
	s.call("GET "+iacon+"/events?after=66", "", 404)
	s.call("GET "+iacon+"/events?after=-1", "", 400)
}

func TestAStreamEndsWithItsAccess(t *testing.T) {
	s := start(t)
	s.do(token, "permit public=yes")
	anna := s.invite("Iacon", "Anna", "player")
	member, visitor := s.follow(anna, ""), s.follow("", "")
	s.do(token, "dismiss Anna")
	assert.Equal(t, "failure", member.next()["event"])
	assert.Equal(t, "entry", visitor.next()["event"])
	s.do(token, "permit public=no")
	assert.Equal(t, "failure", visitor.next()["event"])
}

func TestOpenStreamsAreLimited(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	for range 20 {
		s.follow(anna, "")
	}
	status, _ := s.ask(anna, "GET "+iacon+"/events", "")
	assert.Equal(t, 429, status)
	s.follow(s.invite("Iacon", "Boris", "player"), "")
}
