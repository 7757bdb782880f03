package web

import (
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheDocumentedProxyPassesEveryFormThatLetopisTakes(t *testing.T) {
	page, err := os.ReadFile("../../../docs/hosting/https.md")
	require.NoError(t, err)
	setting := regexp.MustCompile(`client_max_body_size (\d+)m;`).FindSubmatch(page)
	require.NotNil(t, setting)
	mebibytes, err := strconv.Atoi(string(setting[1]))
	require.NoError(t, err)
	assert.GreaterOrEqual(t, mebibytes<<20, maxImport)
}
