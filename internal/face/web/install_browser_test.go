package web

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestChromiumWouldInstallTheSite(t *testing.T) {
	s := newSite(t, "Iacon")
	b := s.browser("Anna", phone)
	tab := b.chromium(t, "no other engine tells whether it would install a site")
	b.open(s.base + "?lang=ru")
	found, err := chromedp.Call(tab, page.GetAppManifest, page.GetAppManifestParams{})
	require.NoError(t, err)
	assert.Empty(t, found.Errors)
	assert.Contains(t, found.Data, "Летопись")
	check, err := chromedp.Call(tab, page.GetInstallabilityErrors, struct{}{})
	require.NoError(t, err)
	for _, problem := range check.InstallabilityErrors {
		t.Errorf("%s %v", problem.ErrorID, problem.ErrorArguments)
	}
}
