package api_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api"
	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/strictjson"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
)

func (s site) iaconAs(bearer string) client.CampaignClient {
	return client.Local(s.Config.Handler, bearer, client.English).Campaign("Iacon")
}

func (s site) chatOf(bearer string) client.Chat {
	s.t.Helper()
	told, err := s.iaconAs(bearer).Chat(s.t.Context())
	require.NoError(s.t, err)
	return told
}

func (s site) chatCode(bearer string) client.ChatLink {
	s.t.Helper()
	link, err := s.iaconAs(bearer).ChatLink(s.t.Context())
	require.NoError(s.t, err)
	return link
}

// linkAccount does what the bot does with a member's code.
func (s site) linkAccount(bearer, name string) chatstore.Member {
	s.t.Helper()
	m, lang, err := s.engine.Chats.Redeem(s.t.Context(), s.chatCode(bearer).Code, name)
	require.NoError(s.t, err)
	who := chatstore.Account{Service: client.TelegramChat, ID: chatstore.AccountID("id-of-" + name), Name: name, Lang: lang}
	require.NoError(s.t, s.engine.Chats.Link(s.t.Context(), who, chatstore.Seat{Member: m, Told: []string{"a turn"}}))
	return m
}

func (s site) bindGroup(by chatstore.Member, title string) {
	g := chatstore.Group{Service: client.TelegramChat, Place: chatstore.Place{Chat: chatstore.ChatID("id-of-" + title)}, Title: title, Lang: text.English, By: by, Told: 3}
	require.NoError(s.t, s.engine.Chats.Groups.Put(s.t.Context(), g.Key(), &g))
}

// linked gives the ids of the accounts and groups that somebody is told of, by their names.
func (s site) linked(bearer string) map[string]string {
	told, ids := s.chatOf(bearer), map[string]string{}
	for _, a := range told.Accounts {
		ids[a.Name] = a.ID
	}
	for _, g := range told.Groups {
		ids[g.Title] = g.ID
	}
	return ids
}

func (s site) linkedNames(bearer string) []string { return slices.Sorted(maps.Keys(s.linked(bearer))) }

func TestEveryStateOfABotIsToldInBothLanguages(t *testing.T) {
	s := start(t)
	assert.Equal(t, client.ChatBot{Service: client.DiscordChat, State: client.ChatOff,
		StateText: "not running: start the server with the bot's token in LETOPIS_DISCORD_TOKEN"}, s.chatOf(token).Bots[1])
	assert.Empty(t, s.chatCode(token).Link)

	for state, words := range map[client.ChatState]string{
		client.ChatConnecting: "connecting", client.ChatConnected: "connected", client.ChatUnreachable: "Telegram does not answer",
		client.ChatBadToken: "right one in LETOPIS_TELEGRAM_TOKEN", client.ChatSecondPoller: "another program", client.ChatWebhook: "has a webhook",
	} {
		_, err := s.engine.Chats.Hold(t.Context(), client.TelegramChat, "test", 0, func(b *chatstore.Bot) {
			b.State, b.Identity = state, chatstore.Identity{Name: "TableBot", Open: "https://t.example/TableBot?start=", TakesCode: true}
		})
		require.NoError(t, err)
		assert.Contains(t, s.chatOf(token).Bots[0].StateText, words)
		assert.Regexp(t, `^[^{}]*[а-я][^{}]*$`, decode[client.Chat](t, s.call("GET "+iacon+"/chat?lang=ru", "", 200)).Bots[0].StateText)
	}
	link := s.chatCode(token)
	assert.Equal(t, "https://t.example/TableBot?start="+link.Code, link.Link)
}

func TestAMemberSeesAndEndsOnlyTheirOwnLink(t *testing.T) {
	s := start(t)
	anna, sam, greg := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Sam", "spectator"), s.invite("Iacon", "Greg", "gm")
	s.linkAccount(anna, "anna")
	s.linkAccount(sam, "sam")
	s.linkAccount(token, "owner")
	s.bindGroup(s.linkAccount(greg, "greg"), "party")
	s.bindGroup(chatstore.Member{Campaign: uuid.New()}, "another table")
	assert.Equal(t, []string{"anna", "party"}, s.linkedNames(anna))
	assert.Equal(t, []string{"party", "sam"}, s.linkedNames(sam))
	assert.Equal(t, []string{"anna", "greg", "owner", "party", "sam"}, s.linkedNames(greg))
	assert.NotContains(t, s.call("GET "+iacon+"/chat", "", 200), "id-of-", "a service's own ids stay on the server")

	ids := s.linked(greg)
	for _, c := range []struct {
		bearer, name string
		status       int
	}{
		{anna, "sam", 404}, {anna, "owner", 404}, {anna, "party", 403}, {sam, "party", 403},
		{sam, "sam", 200}, {sam, "sam", 404}, {greg, "anna", 200}, {greg, "party", 200},
	} {
		status, reply := s.ask(c.bearer, "DELETE "+iacon+"/chat/links/"+ids[c.name], "")
		assert.Equal(t, c.status, status, "%s: %s", c.name, reply)
	}
	assert.Equal(t, []string{"greg", "owner"}, s.linkedNames(token))
}

func TestAStrangerIsNotTakenForTheOwner(t *testing.T) {
	s := start(t)
	s.call("POST /api/v1/campaigns", `{"name":"Tarn"}`, 201)
	s.do(token, "permit public=yes")
	s.linkAccount(token, "owner") // whose member's id is zero, as a stranger's is
	before := s.chatOf(token)
	for _, bearer := range []string{"", s.invite("Tarn", "Foreign", "gm")} {
		for route, body := range map[string]string{
			"GET " + iacon + "/chat": "", "POST " + iacon + "/chat/links": "", "PATCH " + iacon + "/chat/nudges": `{"muted":true}`,
			"DELETE " + iacon + "/chat/links/" + before.Accounts[0].ID: "",
		} {
			status, _ := s.ask(bearer, route, body)
			assert.Contains(t, []int{401, 403}, status, route)
		}
	}
	assert.Equal(t, before, s.chatOf(token))
}

func TestNudgesAreEachMembersOwn(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.linkAccount(anna, "anna")
	assert.Contains(t, s.call("PATCH "+iacon+"/chat/nudges", `{"muted":true}`, 404), "you have not linked")
	s.linkAccount(token, "owner")

	_, err := s.iaconAs(anna).SetNudges(t.Context(), client.Nudges{Quiet: new("23-8 Mars")})
	assert.True(t, fault.Is(err, fault.CodeInvalid))
	told, err := s.iaconAs(anna).SetNudges(t.Context(), client.Nudges{Muted: new(true), Quiet: new("23-8 МСК")})
	require.NoError(t, err)
	ids := s.linked(token)
	hers := client.ChatAccount{ID: ids["anna"], Service: client.TelegramChat, Name: "anna", Member: "Anna", Mine: true, Muted: true, Quiet: "23:00–08:00 UTC+03:00"}
	assert.Equal(t, []client.ChatAccount{hers}, told.Accounts)

	hers.Mine, hers.Quiet = false, "" // a GM is not told where she lives or when she sleeps
	assert.ElementsMatch(t, []client.ChatAccount{hers, {ID: ids["owner"], Service: client.TelegramChat, Name: "owner", Member: "the server's owner", Mine: true}}, s.chatOf(token).Accounts)
}

func TestADismissedMembersCodesLinksAndBindingsStayEnded(t *testing.T) {
	s := start(t)
	greg := s.invite("Iacon", "Greg", "gm")
	s.bindGroup(s.linkAccount(greg, "greg"), "party")
	unused := s.chatCode(greg).Code
	s.invite("Iacon", "Greg", "")
	assert.Equal(t, []string{"greg", "party"}, s.linkedNames(token), "a new link for a member ends nothing")
	s.do(token, "role Greg player")
	assert.Equal(t, []string{"greg"}, s.linkedNames(token), "only a GM's groups are bound")

	s.do(token, "role Greg gm", "dismiss Greg")
	assert.Empty(t, s.linked(token))
	assert.Empty(t, s.linked(s.invite("Iacon", "Greg", "gm")))
	_, _, err := s.engine.Chats.Redeem(t.Context(), unused, "late")
	require.ErrorIs(t, err, chatstore.ErrBadCode)
}

// backup returns one, with its manifest.
func (s site) backup() (file, manifest []byte) {
	var out bytes.Buffer
	_, err := client.Local(s.Config.Handler, token, client.English).Backup(s.t.Context(), &out)
	require.NoError(s.t, err)
	archive, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	require.NoError(s.t, err)
	manifest, err = fs.ReadFile(archive, "backup.json")
	require.NoError(s.t, err)
	return out.Bytes(), manifest
}

func TestLinksAreInABackupAndNotInAnExport(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	unused, exported := s.chatCode(anna).Code, s.read(token, "/export")
	_, manifest := s.backup()
	assert.Equal(t, []string{"campaigns", "credentials", "version"}, slices.Sorted(maps.Keys(decode[map[string]json.RawMessage](t, string(manifest)))),
		"with nothing linked it is as it was before there were chats")

	s.linkAccount(anna, "anna")
	s.bindGroup(s.linkAccount(token, "owner"), "party")
	_, err := s.iaconAs(anna).SetNudges(t.Context(), client.Nudges{Muted: new(true), Quiet: new("23-8 Europe/Berlin")})
	require.NoError(t, err)
	assert.Equal(t, exported, s.read(token, "/export"))
	want, err := s.engine.Chats.Backup(t.Context())
	require.NoError(t, err)
	file, manifest := s.backup()

	// Strict reading looks at each name only if the text is not as Go writes it, as it is not with the other members here.
	var strict struct {
		Chats chatstore.Backup `json:"chats"`
	}
	require.NoError(t, strictjson.Unmarshal(manifest, &strict))
	assert.Equal(t, want, strict.Chats)
	require.ErrorContains(t, strictjson.Unmarshal(bytes.ReplaceAll(manifest, []byte(`"member"`), []byte(`"Member"`)), &strict), "must be spelt")

	engine, err := campaign.Open(t.Context(), t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	defer engine.Close()
	_, err = client.Local(api.New(engine, token), token, client.English).Restore(t.Context(), bytes.NewReader(file))
	require.NoError(t, err)
	restored, err := engine.Chats.Backup(t.Context())
	require.NoError(t, err)
	assert.Equal(t, want, restored)
	told, err := client.Local(api.New(engine, token), anna, client.English).Campaign("Iacon").Chat(t.Context())
	require.NoError(t, err)
	assert.Equal(t, s.chatOf(anna), told)
	assert.Len(t, told.Groups, 1)
	_, _, err = engine.Chats.Redeem(t.Context(), unused, "late")
	require.ErrorIs(t, err, chatstore.ErrBadCode)
}
