package systest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
)

func TestGoingBackToABackupKeepsThePresentAsideAndWhoIsShutOut(t *testing.T) {
	t.Parallel()
	s, stolen := wounded(t)
	ctx, backup := t.Context(), s.dir.backupName()
	dismissed := must(s.Campaign("Kaon").Invite(ctx, "Megatron", "gm")).Token
	s.dir.must("backup", backup)
	s.do("Kaon", "dismiss Megatron")
	newPhone := must(s.as(stolen).AddDevice(ctx, "phone")).Token
	for _, device := range must(s.as(stolen).Devices(ctx)) {
		if device.Current {
			require.NoError(t, s.Revoke(ctx, device.ID))
		}
	}
	owners := must(s.AddDevice(ctx, "laptop")).Token
	latecomer := must(s.Campaign("Iacon").Invite(ctx, "Boris", "")).Token
	s.do("Iacon", "Jazz: hurt 50")
	s.dir.must("new", "Vos")

	broken := filepath.Join(t.TempDir(), "broken.zip")
	require.NoError(t, os.WriteFile(broken, must(os.ReadFile(backup))[:500], 0o600))
	s.dir.fails(fault.CodeCorrupt, "not a whole", "restore", broken, "--replace")
	s.dir.fails(fault.CodeRefused, "", "restore", backup)
	assert.EqualValues(t, 20, s.dir.health())

	assert.Len(t, decoded[client.Campaigns](t, s.dir.must("restore", backup, "--replace")).Campaigns, 2)
	assert.EqualValues(t, 70, s.dir.health())
	s.dir.fails(fault.CodeUnknown, "no longer here", "state")
	s.do("Iacon", "roll 1d20")
	s.requireSignedIn(newPhone)
	s.requireSignedIn(owners)
	for _, token := range []string{stolen, latecomer, dismissed} {
		_, err := s.as(token).Campaigns(ctx)
		requireFault(t, err, fault.CodeForbidden, "token")
	}

	aside := dataDir{t, must(filepath.Glob(s.dir.file("set-aside-*")))[0]}
	assert.Equal(t, []string{"Kaon", "Iacon", "Vos"}, aside.campaignNames())
	assert.EqualValues(t, 20, aside.health())
}

func TestGoingBackKeepsALostChatAccountOut(t *testing.T) {
	c := newChats(t)
	s := c.launch(newDataDir(t)).ready()
	token := s.seatAnna()
	s.found("Kaon")
	s.awaitBot(client.TelegramChat, client.ChatConnected)
	lost := c.inTelegram(s, "Lost", token)
	lost.Say("/start " + s.chatLink(must(s.Campaign("Kaon").Invite(t.Context(), "Anna", "")).Token).Code)
	lost.NextWith("Kaon")
	backup := s.dir.backupName()
	s.dir.must("backup", backup)
	found := c.inTelegram(s, "Found", token)

	s.dir.must("restore", backup, "--replace")
	told := must(s.as(token).Campaign("Iacon").Chat(t.Context()))
	require.Len(t, told.Accounts, 1)
	assert.Contains(t, told.Accounts[0].Name, "Found")
	found.Say("roll 1d20 # after the pause")
	found.NextWith("after the pause")
}
