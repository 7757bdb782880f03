package web

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
)

// The GM may act for every sheet, so theirs is the costliest table.
func BenchmarkATableOf500Sheets(b *testing.B) {
	s := newSite(b, "Iacon")
	for i := range 10 {
		s.play(fmt.Sprintf("add %s Unit%c", []string{"spark", "age"}[i%2], 'A'+i), fmt.Sprintf("copy Unit%c 49", 'A'+i))
	}
	s.play("battle")
	gm := s.guest(owner)
	for b.Loop() {
		require.Equal(b, http.StatusOK, gm.get(s.base).status)
	}
}
