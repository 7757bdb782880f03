package api_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

var botExample = regexp.MustCompile("(?s)```sh\ncurl .*?-H '(.+?)' -H '(.+?)'.*?--json '(.+?)'.*?'(https://[^/]+)(.+?)'\n```.*?```json\n(.+?)```")

func TestTheDocsShowAWholeReply(t *testing.T) {
	page, err := os.ReadFile("../docs/developing/api.md")
	require.NoError(t, err)
	found := botExample.FindStringSubmatch(string(page))
	require.NotNil(t, found)
	member, key, body, origin, path, shown := found[1], found[2], found[3], found[4], found[5], found[6]
	want := decode[client.Entry](t, shown)

	s := start(t)
	bot := s.issue(token, "Teletraan")
	s.call("PUT "+bots+"/Teletraan/permission", "", 200, as(s.invite("Iacon", "Anna", "player")))
	s.do(token, "handover Jazz Anna")
	for try := range 200 { // until the die falls as on the page
		reply := s.call("POST "+path+"&origin="+origin, body, 201, as(bot), member, fmt.Sprint(key, try))
		got := decode[client.Entry](t, reply)
		if got.Rolls[0].Faces[0] != want.Rolls[0].Faces[0] {
			continue
		}
		asHere := strings.NewReplacer(
			want.Time.Format(time.RFC3339Nano), got.Time.Format(time.RFC3339Nano), string(want.Hash), string(got.Hash), string(want.Hash[:8]), string(got.Hash[:8]),
			`"seq": 12`, fmt.Sprint(`"seq": `, got.Seq), `/e/12\">#12`, fmt.Sprintf(`/e/%d\">#%[1]d`, got.Seq),
			"497d20e7-bd76-536b-b28b-8d7e7d29555f", decode[client.Campaign](t, s.call("GET "+iacon, "", 200)).ID,
		)
		assert.JSONEq(t, asHere.Replace(shown), reply)
		return
	}
	t.Fatal("the die never fell as on the page")
}
