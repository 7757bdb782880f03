package systest

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
)

func (d dataDir) changeInProjections(from, to string) {
	d.edit(sqliteFile, func(data []byte) []byte {
		require.Contains(d.t, string(data), from)
		return bytes.ReplaceAll(data, []byte(from), []byte(to))
	})
}

func TestAChangedDigitDecidesNothing(t *testing.T) {
	t.Parallel()
	d := newDataDir(t)
	d.must("new", "Iacon")
	d.play("Iacon", "add spark Jazz money=777123", "add spark Bee money=0")
	d.changeInProjections(`"money":777123`, `"money":977123`)
	d.fails(fault.CodeRefused, "777123", "do", "Jazz: pay Bee 900000", "--campaign", "Iacon")
}

func TestVerifyComparesTheProjectionsWithTheLog(t *testing.T) {
	t.Parallel()
	d := newDataDir(t)
	d.must("new", "Iacon")
	d.play("Iacon", "add spark Jazz", "Jazz: hurt 30")
	verify := func() client.Verification {
		return decoded[struct{ Projections client.Verification }](t, d.must("verify", "--campaign", "Iacon")).Projections
	}
	assert.Equal(t, client.Verification{Entries: 3}, verify())

	d.changeInProjections(`"health":70`, `"health":90`) // only the views for people read this
	d.awaitRows(`SELECT 1 FROM character_condition WHERE health = 90`)
	assert.Equal(t, client.Verification{Entries: 3, Rebuilt: true}, verify())
	d.awaitRows(`SELECT 1 FROM character_condition WHERE health = 70`)
}
