package systest

import (
	"archive/zip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
)

// holding names the files that have any of the texts, in their bytes, in a zip or in their names.
func (d dataDir) holding(texts ...string) (found []string) {
	for path, data := range d.files("") {
		if unpacked, err := zip.NewReader(strings.NewReader(data), int64(len(data))); err == nil {
			for _, part := range unpacked.File {
				data += string(must(io.ReadAll(must(part.Open()))))
			}
		}
		for _, text := range texts {
			if strings.Contains(strings.ToLower(path+data), strings.ToLower(text)) {
				found = append(found, path+": "+text)
			}
		}
	}
	return found
}

func (d dataDir) campaignNames() (names []string) {
	for _, c := range decoded[client.Campaigns](d.t, d.must("campaigns")).Campaigns {
		names = append(names, c.Name)
	}
	return names
}

func TestAnErasedCampaignLeavesNoText(t *testing.T) {
	c := newChats(t)
	s := c.launch(newDataDir(t)).ready()
	ctx := t.Context()
	s.found("Kaon", "add spark Shockwave")
	inKaon := must(s.Campaign("Kaon").Invite(ctx, "Boris", "player")).Token
	token := s.seatAnna()
	s.awaitBot(client.TelegramChat, client.ChatConnected)
	s.awaitBot(client.DiscordChat, client.ChatConnected)
	phone := c.inTelegram(s, "Somebody", token)
	gm, channel := c.dc.User("Game master", "en-US"), c.dc.Channel("table")
	gm.Run(channel, "/start "+decoded[client.ChatLink](t, s.dir.must("--campaign", "Iacon", "chat", "link")).Code)
	gm.NextWith("Iacon")
	gm.Run(channel, "/here")
	channel.NextWith("now follows")
	gm.Run(channel, "/do Grim shoots at Jazz +4, rolled 17 # a private grudge")
	phone.NextWith("waits for you")
	phone.Say("/start " + s.chatLink(inKaon).Code)
	phone.NextWith("Kaon")
	s.do("Iacon", "secret add spark Soundwave")
	s.dir.must("--campaign", "Iacon", "bot", "issue", "Herald of war")
	s.dir.must("--campaign", "Iacon", "share", "card", "Jazz")
	s.dir.must("use", "Iacon")
	kept, elsewhere := s.dir.backUpInto("last night.zip"), s.dir.backupName()
	s.dir.must("backup", elsewhere)
	s.dir.must("restore", elsewhere, "--replace")
	s.ownersBrowser()(http.MethodPost, "/owner/backup")
	own := must(filepath.Glob(s.dir.file("backups/letopis-*.zip")))
	require.Len(t, own, 1)
	saved := must(os.Stat(kept)).ModTime()
	id, kaon := must(s.Campaign("Iacon").Info(ctx)).ID, s.recorded("Kaon")
	texts := []string{"Iacon", "Jazz:", "Soundwave", "private grudge", "Herald of war", `"Anna"`}
	for _, text := range texts {
		require.NotEmpty(t, s.dir.holding(text), text)
	}

	s.dir.fails(fault.CodeUnknown, "Iacon", "erase", "Iaco", "--yes")
	_, err := s.as(token).Campaign("Iacon").Erase(ctx)
	requireFault(t, err, fault.CodeForbidden, "owner")
	done := decoded[client.Erased](t, s.dir.must("erase", "iacon", "--yes"))
	assert.ElementsMatch(t, append(own, kept), done.Rewritten)
	assert.Len(t, done.Removed, 1)
	s.dir.remove("seen") // a member's notes of hashes, which this test has kept in the server's directory
	assert.Empty(t, s.dir.holding(append(texts, id)...))

	assert.Equal(t, kaon, s.recorded("Kaon"))
	s.dir.must("do", "roll 1d20") // in the only campaign that is left
	s.requireSignedIn(inKaon)
	_, err = s.as(token).Campaigns(ctx)
	requireFault(t, err, fault.CodeForbidden, "token")
	phone.Say("roll 1d20 # still here")
	phone.NextWith("Boris")
	s.awaitHealth(http.StatusOK)
	s.found("Iacon")

	assert.True(t, saved.Equal(must(os.Stat(kept)).ModTime()))
	fresh := newDataDir(t)
	fresh.must("restore", kept)
	assert.Equal(t, []string{"Kaon"}, fresh.campaignNames())
}

func TestAnErasureAsksAndOffersAnExport(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.stop()
	here := t.TempDir()
	answering := func(typed string) error {
		cmd := s.dir.command("erase", "Iacon")
		cmd.Dir, cmd.Stdin = here, strings.NewReader(typed)
		return cmd.Run()
	}
	for _, refusal := range []string{"", "y\n", "\n\n", "y\nno\n", "n\nperhaps\n"} {
		require.Error(t, answering(refusal), refusal)
	}
	assert.Equal(t, []string{"Kaon", "Iacon"}, s.dir.campaignNames())
	assert.Empty(t, must(os.ReadDir(here)))

	require.NoError(t, answering("\r\n Да \r\n"))
	assert.Equal(t, []string{"Kaon"}, s.dir.campaignNames())
	assert.Empty(t, s.dir.holding("Iacon", "first wound", "last wound"))
	exports := must(filepath.Glob(filepath.Join(here, "*.jsonl")))
	require.Len(t, exports, 1)
	s.dir.must("import", exports[0])
	assert.EqualValues(t, 70, s.dir.health())
}

func TestAnErasureKeepsAnotherCampaignsSecondCopy(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.stop()
	s.dir.edit(firstBlock, cutAt("last wound"))
	s.dir.fails(fault.CodeRefused, "letopis repair", "erase", "Kaon", "--yes")
	assert.EqualValues(t, 70, s.dir.health())

	s.dir.must("erase", "Iacon", "--yes")
	s.dir.play("Kaon", "roll 1d20")
	s.dir.must("erase", "Kaon", "--yes")
	assert.Empty(t, s.dir.holding("Iacon", "Kaon"))
	s.dir.serve().awaitHealth(http.StatusOK)
}

func TestAnErasureFindsBackupsAnywhereInTheDirectoryAndFollowsNoLink(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	elsewhere := t.TempDir()
	require.NoError(t, os.MkdirAll(s.dir.file("former/folder"), 0o700))
	s.stop()
	require.NoError(t, os.RemoveAll(s.dir.file("backups")))
	require.NoError(t, os.Symlink(elsewhere, s.dir.file("backups")))
	linked := s.dir.backUpInto("linked.zip")
	s.dir.must("backup", s.dir.file("former/folder/old.zip"))

	moved := filepath.Join(t.TempDir(), "jetstream")
	require.NoError(t, os.Rename(s.dir.file("jetstream"), moved))
	require.NoError(t, os.Symlink(moved, s.dir.file("jetstream")))
	s.dir.fails(fault.CodeRefused, "is a link", "erase", "Iacon", "--yes")
	s.dir.remove("jetstream")
	require.NoError(t, os.Rename(moved, s.dir.file("jetstream")))

	done := decoded[client.Erased](t, s.dir.must("erase", "Iacon", "--yes"))
	assert.Equal(t, []string{s.dir.file("former/folder/old.zip")}, done.Rewritten)
	assert.Equal(t, []string{linked}, done.Left)
	s.dir.remove("backups")
	assert.Empty(t, s.dir.holding("Iacon"))
}

func TestALostDiceSecretIsRepairedBeforeAnErasure(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.stop()
	s.dir.remove("jetstream/$G/streams/KV_letopis-secrets")
	s.dir.fails(fault.CodeRefused, "letopis repair", "erase", "Iacon", "--yes")
	s.dir.repair()
	s.dir.must("erase", "Iacon", "--yes")
	s.dir.play("Kaon", "roll 1d20")
}
