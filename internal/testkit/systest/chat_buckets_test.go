package systest

import (
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/journal"
)

func TestClusterWithoutTheChatsPermissionsDoesAllElse(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3, `"$KV.letopis-chats.>"`, "", `"$KV.letopis-chat-queue.>"`, "")
	s := newDataDir(t).serve(c.flags()...)
	s.found("Iacon")
	iacon := s.Campaign("Iacon")
	must(iacon.Invite(t.Context(), "Anna", ""))
	s.do("Iacon", "dismiss Anna")
	must(iacon.Invite(t.Context(), "Anna", ""))
	assert.Equal(t, client.ChatOff, must(iacon.Chat(t.Context())).Bots[0].State)
	backup := s.dir.backupName()
	s.dir.must("backup", backup)
	assert.NotContains(t, s.said(), "permissions violation")
	_, keeper := c.connect("keeper")
	for _, stream := range []string{"KV_letopis-chats", "KV_letopis-chat-queue"} {
		_, err := keeper.Stream(t.Context(), stream)
		require.ErrorIs(t, err, jetstream.ErrStreamNotFound)
	}

	_, err := iacon.ChatLink(t.Context())
	requireFault(t, err, fault.CodeUnavailable, `lacks a permission: nats: permissions violation: Permissions Violation for Publish to "$KV.letopis-chat-queue.`)
	s.do("Iacon", "roll 1d20")

	other := newCluster(t, 1, `"$KV.letopis-chats.>"`, "", `"$KV.letopis-chat-queue.>"`, "")
	newDataDir(t).serve(other.flags()...).dir.must("restore", backup)
}

func TestClusterPermissionsAreEnoughForChats(t *testing.T) {
	t.Parallel()
	c, ctx := newCluster(t, 3), t.Context()
	s := newDataDir(t).serve(c.flags()...)
	s.found("Iacon")
	s.stop()
	j := must(journal.Open(ctx, s.dir.path)) // which remembers the cluster and its user
	defer j.Close()
	bot, other := chatstore.New(j), newDataDir(t).serve(c.flags()...)
	iacon := other.Campaign("Iacon")

	must(bot.Hold(ctx, client.TelegramChat, "test", 0, func(b *chatstore.Bot) { b.State = client.ChatConnected }))
	assert.Equal(t, client.ChatConnected, must(iacon.Chat(ctx)).Bots[0].State)
	m, lang, err := bot.Redeem(ctx, must(iacon.ChatLink(ctx)).Code, "first")
	require.NoError(t, err)
	require.NoError(t, bot.Link(ctx, chatstore.Account{Service: client.TelegramChat, ID: "1", Lang: lang}, chatstore.Seat{Member: m}))
	told := must(iacon.SetNudges(ctx, client.Nudges{Muted: new(true)}))
	require.Len(t, told.Accounts, 1)
	assert.Empty(t, must(iacon.UnlinkChat(ctx, told.Accounts[0].ID)).Accounts)
	c.leader("KV_letopis-chats") // each has three replicas
	c.leader("KV_letopis-chat-queue")
	assert.NotContains(t, other.said(), "permissions violation")
}
