package main

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatOneSystemLacksIsFound(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"go.mod": {Data: []byte("module sample\ngo 1.26")},
		"a.go":   {Data: []byte("package sample\nimport \"syscall\"\nfunc f() { _ = syscall.CLONE_NEWUSER }")},
	}))
	count, err := check(dir, "linux/arm64")
	require.NoError(t, err)
	assert.Equal(t, 1, count)
	_, err = check(dir, "darwin/arm64")
	assert.ErrorContains(t, err, "undefined: syscall.CLONE_NEWUSER")
}
