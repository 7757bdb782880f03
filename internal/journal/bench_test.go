package journal

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var typicalNote = strings.Repeat("x", 500)

func BenchmarkAppend(b *testing.B) {
	j, w := opened(b, b.TempDir()), newWriter()
	for b.Loop() {
		w.write(b, j, typicalNote)
	}
}

func BenchmarkOpenAndClose(b *testing.B) {
	dir := b.TempDir()
	for b.Loop() {
		require.NoError(b, opened(b, dir).Close())
	}
}

// BenchmarkRead first makes 100,000 synced appends, which can take minutes.
func BenchmarkRead(b *testing.B) {
	const total = 100_000
	j, w := opened(b, b.TempDir()), newWriter()
	for range total {
		w.write(b, j, typicalNote)
	}
	for name, count := range map[string]int{"none": 0, "one": 1, "all": total} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read := 0
				require.NoError(b, j.Read(b.Context(), Position(total-count), func(Stored) error {
					read++
					return nil
				}))
				require.Equal(b, count, read)
			}
		})
	}
}
