package web

import (
	"io/fs"
	"mime"
	"path"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStaticFilesHaveTheirTypesWhateverTheSystemSays(t *testing.T) {
	names, err := fs.Glob(files, "static/*")
	require.NoError(t, err)
	for _, name := range names {
		assert.Contains(t, staticTypes, path.Ext(name))
	}

	usual := mime.TypeByExtension(".css")
	require.NoError(t, mime.AddExtensionType(".css", "application/x-css"))
	defer func() { require.NoError(t, mime.AddExtensionType(".css", usual)) }()
	assert.Equal(t, "text/css; charset=utf-8", newSite(t, "Tyger Pax").stranger().get("/static/base.css").header.Get("Content-Type"))
}
