package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLabelsLeaveTheWritersOwnTextAlone(t *testing.T) {
	known := labels{"@shot": 12, "@рана": 13}
	for line, want := range map[string]string{
		`void @shot # ask @shot or @bob`:                                         `void 12 # ask @shot or @bob`,
		`roll [dice=1936-1:6::at @bob #2] post=@shot`:                            `roll [dice=1936-1:6::at @bob #2] post=12`,
		`reorder @рана before=@shot`:                                             `reorder 13 before=12`,
		`insert before=@рана "Jazz: hurt 1 from=@shot"`:                          `insert before=13 "Jazz: hurt 1 from=12"`,
		`item "Drone #2" "Ring @home" post=https://forum.example/@bob for=@shot`: `item "Drone #2" "Ring @home" post=https://forum.example/@bob for=12`,
	} {
		got, err := known.expand(line)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := known.expand("void @shoot")
	assert.EqualError(t, err, "no earlier line has the label @shoot; did you mean @shot?")
}
