package web

import (
	"flag"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var benchEntries = flag.Int("entries", 100, "how many entries BenchmarkPages adds after the sample campaign's")

// Jazz, Ivan and the open dispute are at the very start, and B is in half of all later entries.
func BenchmarkPages(b *testing.B) {
	s := fullSite(b, strings.NewReplacer())
	s.play("scene Long", "add spark A scene=Long", "add spark B scene=Long")
	for range *benchEntries / 4 {
		s.play("A: check stealth", "B: hurt 1 from=none", "B: heal 1", "A: roll 1d6")
	}
	gm := s.guest(owner)
	for _, path := range []string{
		"/", "/log", "/e/10", "/s/Jazz", "/s/B", "/s/B/why/agility", "/past?at=100", "/desk", "/workshop", "/ledger",
		"/log?show=voided", "/log?scene=Docks", "/log?q=diving",
	} {
		b.Run(path, func(b *testing.B) {
			for b.Loop() {
				require.Equal(b, http.StatusOK, gm.get(s.base+path).status)
			}
		})
	}
}
