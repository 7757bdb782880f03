package web

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"letopis/internal/access"
	"letopis/internal/base/text"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheOwnerBacksUpAndGoesBackOnAPhone(t *testing.T) {
	s := newHostedSite(t, "")
	s.found(strings.Repeat("Тайгер", 9))
	s.play("add spark Jazz")
	b := s.browser(owner, phone)
	b.open(s.base + "/more?lang=ru")
	b.tap("#owners-page")
	b.tap("#back-up")
	b.await("#backups .good", "проверена")
	b.fits("owner")

	s.play("Jazz: hurt 10")
	b.tap("#files button")
	b.await("#differences", "потеряет 1 запись")
	b.fits("owner-restore")
	b.tap("#confirm")
	b.await("#undo")
	b.fits("owner-restored")
	b.open(s.base)
	assert.Contains(t, b.await("#party", "Jazz"), "100")

	b.open(ownerPath)
	b.tap("#campaigns a", "Стереть")
	b.await("#erase")
	b.fits("owner-erase")
}

func TestAPlayersOpenTabFollowsARestoreDamageAndItsRepair(t *testing.T) {
	s, gm := withJazz(t, "")
	anna := s.browser("Anna", phone)
	gm.post("/owner/backup", nil)
	anna.fill("#line", "roll 1d20 # soon gone")
	anna.press("\r")
	anna.await("#done", "soon gone")

	require.Equal(t, http.StatusOK, gm.sendBack(gm.choose(s.keeper.Status().Last.Name)).status)
	anna.await("#gone-back:not([hidden])", "taken back to a backup")
	assert.NotContains(t, anna.await("main"), "soon gone")

	// An erasure that is refused has reopened the log, and so found the damage.
	other, err := s.engine.CreateCampaign(t.Context(), access.Owner(text.English), "Kaon", uuid.Nil)
	require.NoError(t, err)
	block := filepath.Join(s.keeper.Dir(), "jetstream/$G/streams/LETOPIS/msgs/1.blk")
	data, err := os.ReadFile(block)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(block, bytes.Replace(data, []byte("first wound"), []byte("first round"), 1), 0o600))
	assert.Contains(t, gm.sendBack(gm.get("/owner/erase/"+other.ID), "name", "Kaon").text(), "is damaged")
	assert.NotContains(t, anna.await("#damage", "play waits"), "Repair it")
	assert.Contains(t, gm.get(s.base).text(), "Repair it")

	assert.Contains(t, gm.post("/owner/repair", nil).text(), "Iacon is mended")
	until[bool](anna, `!document.querySelector("#damage")`)
}
