package dice_test

import (
	"encoding/hex"
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/dice"
)

// The vectors were computed with Python's hmac module, not with this package.
func TestPublishedVectors(t *testing.T) {
	page, err := os.ReadFile("../../../docs/developing/format.md")
	require.NoError(t, err)
	given := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| (\\w+) \\| `(.+)` \\|$").FindAllStringSubmatch(string(page), -1) {
		given[row[1]] = row[2]
	}
	secret, err := hex.DecodeString(given["secret"])
	require.NoError(t, err)
	key := dice.NewKey(secret, given["campaign"], given["salt"])
	assert.Equal(t, given["key"], string(key))
	assert.Equal(t, given["commitment"], key.Hash())

	rows := regexp.MustCompile("(?m)^\\| `(.+)` \\| (\\d+) \\| (\\d+) \\| (\\d+) \\|$").FindAllStringSubmatch(string(page), -1)
	require.Len(t, rows, 8)
	number := func(digits string) int {
		n, err := strconv.Atoi(digits)
		require.NoError(t, err)
		return n
	}
	for _, row := range rows {
		at := dice.Address{Roll: row[1], Index: number(row[2]), Sides: number(row[3])}
		assert.Equal(t, number(row[4]), key.Face(given["campaign"], given["command"], at), row[0])
	}
}

func TestFacesAreEven(t *testing.T) {
	key := dice.NewKey([]byte("secret"), "campaign", "salt")
	// Chi-squared values that a fair die exceeds one time in a thousand.
	for sides, bound := range map[int]float64{2: 10.83, 6: 20.52, 40: 72.06} {
		const each = 500
		seen := map[int]float64{}
		for index := range sides * each {
			seen[key.Face("campaign", "command", dice.Address{Roll: "roll", Index: index, Sides: sides})]++
		}
		require.Len(t, seen, sides)
		var chiSquared float64
		for face := 1; face <= sides; face++ {
			chiSquared += (seen[face] - each) * (seen[face] - each) / each
		}
		assert.Less(t, chiSquared, bound, "d%d", sides)
	}
}
