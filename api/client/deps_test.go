package client_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheClientLeavesTheServersDependenciesOut(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", ".")
	list.Env = append(os.Environ(), "CGO_ENABLED=0")
	out, err := list.Output()
	require.NoError(t, err)
	require.Contains(t, string(out), "letopis/api/client")
	for dependency := range strings.Lines(string(out)) {
		assert.NotRegexp(t, `sqlite|database/sql\n|nats|huma|gonum`, dependency)
	}
}
