package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/fault"
)

func TestLabelsLeaveTheWritersOwnTextAlone(t *testing.T) {
	known := labels{"@shot": 12, "@рана": 13}
	for line, want := range map[string]string{
		`void @shot # ask @shot or @bob`:                                         `void 12 # ask @shot or @bob`,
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

func TestScriptEncodings(t *testing.T) {
	for name, data := range map[string]string{
		"plain":  "я\nb",
		"BOM":    "\xef\xbb\xbfя\r\nb\r",
		"UTF-16": "\xff\xfe\x4f\x04\r\x00\n\x00b\x00",
	} {
		lines, err := scriptLines(strings.NewReader(data))
		require.NoError(t, err, name)
		assert.Equal(t, []string{"я", "b"}, lines, name)
	}
	_, err := scriptLines(strings.NewReader("a\n\xe0\xf2\xe0\xea\xe0"))
	require.ErrorContains(t, err, "line 2: the text is not UTF-8")
	_, err = scriptLines(bytes.NewReader(make([]byte, maxScript+1)))
	assert.True(t, fault.Is(err, fault.CodeInvalid))
}
