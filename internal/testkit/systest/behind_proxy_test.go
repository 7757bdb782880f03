package systest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/wire"
)

// refusedSoon reports whether a stranger is told to wait, long after any allowance has gone.
func refusedSoon(s *server, path string, forwardedFor func(i int) string) bool {
	for i := range 3000 {
		if reply, _ := visit(s.t, web, http.MethodGet, s.URL+path, "X-Forwarded-For", forwardedFor(i)); reply.StatusCode == http.StatusTooManyRequests {
			return true
		}
	}
	return false
}

func TestBehindANamedProxyEachVisitorHasTheirOwnAllowance(t *testing.T) {
	t.Parallel()
	s := newDataDir(t).serve("--proxy", "127.0.0.1,10.0.0.0/8")
	for _, path := range []string{wire.Prefix + "/campaigns", "/devices"} {
		assert.True(t, refusedSoon(s, path, func(i int) string {
			return fmt.Sprintf("2001:db8:%x::1, 2001:db8:ffff:1::%x, 10.0.0.7", i, i) // forged, then one subscriber's many addresses
		}), path)
		for range 50 { // more than a shared allowance would have regained
			reply, _ := visit(t, web, http.MethodGet, s.URL+path, "X-Forwarded-For", "2001:db8:ffff:2::1")
			assert.NotEqual(t, http.StatusTooManyRequests, reply.StatusCode, path)
		}
	}
	assert.Regexp(t, `"status":429,.*"from":"2001:db8:ffff:1::[0-9a-f]+"`, s.said())
	assert.NotContains(t, s.said(), "2001:db8:1::1")
}

func TestAProxyThatIsNotNamedIsNotBelieved(t *testing.T) {
	t.Parallel()
	s := newDataDir(t).serve("--proxy", "10.0.0.0/8")
	assert.True(t, refusedSoon(s, wire.Prefix+"/campaigns", func(i int) string { return fmt.Sprintf("2001:db8:%x::1", i) }))
	assert.NotContains(t, s.said(), "2001:db8")
}
