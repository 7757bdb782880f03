package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// front shows a tab, since a hidden one gets no live updates.
func (b *browser) front() *browser {
	b.must(b.driver.front())
	return b
}

// drafts lists the ids of their games as the page of games does.
func (b *browser) drafts() []string {
	b.open(b.base + "/games")
	return until[[]string](b, `[...document.querySelectorAll("#drafts a")].map(a => a.textContent)`)
}

func TestNoTabOverwritesAnothersDraft(t *testing.T) {
	s := duel(t)
	busy := s.browser(owner, phone)
	editor := s.base + "/editor?game=my-game"
	busy.open(editor)
	idle, trying := s.tab(busy.ctx, phone), s.tab(busy.ctx, phone)
	idle.open(editor)
	trying.open(editor)

	idle.front().retype("my-game", "idle")
	idle.settled()
	busy.front().retype("my-game", "busy")
	assert.Equal(t, []string{"busy", "idle"}, busy.drafts())

	trying.front().tap("#examples button")
	trying.await("#tried [data-sheet]")
	idle.front()
	s.play("roll 1d6")
	until[bool](idle, fmt.Sprintf(`document.body.dataset.head === "%d"`, s.last().Seq))
	idle.settled()
	idle.reload()
	idle.settled()
	assert.Contains(t, idle.edited(), "game: idle", "a tab comes back to its own")

	assert.Equal(t, []string{"busy", "idle"}, busy.front().drafts())
	busy.fits("en-games-drafts")
	busy.resize(phone)
	busy.open(editor)
	busy.retype("game: busy", "game: busier")
	assert.Equal(t, []string{"busier", "idle"}, busy.drafts(), "going on with a draft makes no second one")

	busy.tap("#drafts a", "idle")
	busy.await("#restored")
	assert.Contains(t, busy.edited(), "game: idle")
	busy.retype("game: idle", "game: my-game")
	assert.Equal(t, []string{"busier"}, busy.drafts(), "the text in play is no draft")
	until[bool](busy, `(window.confirm = () => true, true)`)
	busy.tap("#drafts button")
	assert.Empty(t, busy.drafts())
	assert.True(t, until[bool](idle, `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`), "a tab with the only copy asks before it closes")
}

func TestAnUploadIsADraftUntilItIsRecorded(t *testing.T) {
	s := newSite(t, "Iacon")
	file := filepath.Join(t.TempDir(), "game.yaml")
	require.NoError(t, os.WriteFile(file, []byte(strings.Replace(myGame, "my-game", "uploaded", 1)), 0o600))
	b := s.browser(owner, phone)
	assert.Empty(t, b.drafts())
	b.upload("[name=file]", file)
	b.tap("[data-action=upload]")
	b.retype("game: uploaded", "game: ours")
	assert.Equal(t, []string{"ours"}, b.drafts())

	b.tap("#drafts a")
	b.await("#restored")
	b.fits("en-editor-restored")
	b.resize(phone)
	b.tap("#ways button", "Add")
	b.tap("#record")
	b.await("#games [data-game=ours]")
	until[bool](b, `(history.back(), true)`)
	until[bool](b, `location.pathname.endsWith("/games") && !location.search`)
	assert.Empty(t, b.drafts())
}
