package web

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
)

// The GM may act for every sheet, so theirs is the costliest table. The dead cost most: every target is tried for them.
func BenchmarkATableOf500Sheets(b *testing.B) {
	s := newSite(b, "Iacon")
	for i := range 10 {
		s.play(fmt.Sprintf("add %s Unit%c", []string{"spark", "age"}[i%2], 'A'+i), fmt.Sprintf("copy Unit%c 49", 'A'+i))
	}
	s.play("battle")
	for i := 2; i <= 20; i++ {
		s.play(fmt.Sprintf("UnitA-%d: hurt 100", i))
	}
	gm := s.guest(owner)
	for b.Loop() {
		require.Equal(b, http.StatusOK, gm.get(s.base).status)
	}
}
