package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
)

const (
	bots       = iacon + "/bots"
	permission = bots + "/Bot/permission"
)

func as(bearer string) string { return "Authorization: Bearer " + bearer }

func actingFor(member string) string { return "Letopis-Member: " + url.PathEscape(member) }

func (s site) issue(gm, name string) string {
	s.t.Helper()
	return decode[client.IssuedBot](s.t, s.call("POST "+bots, `{"name":"`+name+`"}`, 201, as(gm))).Token
}

// allowing invites a member who then allows Bot, and returns their token.
func (s site) allowing(name, role string) string {
	s.t.Helper()
	member := s.invite("Iacon", name, role)
	s.call("PUT "+permission, "", 200, as(member))
	return member
}

func (s site) doFor(bot, member, line string, status int) string {
	s.t.Helper()
	return s.call("POST "+entries, fmt.Sprintf(`{"line":%q}`, line), status, as(bot), actingFor(member))
}

func TestABotActsOnlyWhileItIsAllowed(t *testing.T) {
	s := start(t)
	bot, other, anna := s.issue(token, "Bot"), s.issue(token, "Other"), s.invite("Iacon", "Anna", "player")
	s.invite("Iacon", "Boris", "player")
	s.do(token, "handover Jazz Anna")
	assert.Contains(t, s.doFor(bot, "Anna", "roll 1d6", 403), "Anna has not allowed")
	s.call("PUT "+permission, "", 403, as(bot), actingFor("Anna"))
	s.call("PUT "+permission, "", 400, actingFor("Anna"))
	s.call("PUT "+permission, "", 403)

	for range 2 {
		s.call("PUT "+permission, "", 200, as(anna))
		s.doFor(bot, "anna", "Jazz: check melee", 201)
		s.doFor(bot, "Anna", "Rod: check melee", 403)
		s.doFor(bot, "Boris", "roll 1d6", 403)
		s.doFor(bot, "Nobody", "roll 1d6", 403)
		s.doFor(other, "Anna", "roll 1d6", 403)
		s.doFor(anna, "Boris", "roll 1d6", 400)
		s.call("DELETE "+permission, "", 200, as(anna))
		s.doFor(bot, "Anna", "roll 1d6", 403)
	}

	s.call("PUT "+permission, "", 200, as(anna))
	id := decode[client.Roster](t, s.call("GET "+iacon+"/members", "", 200, as(bot))).Members[0].ID
	s.doFor(bot, id.String(), "roll 1d6", 201)
	s.call("DELETE "+bots+"/bot", "", 200)
	s.doFor(bot, "Anna", "roll 1d6", 401)
	s.doFor(s.issue(token, "Bot"), "Anna", "roll 1d6", 403)
}

func TestABotAloneIsASpectatorOfItsCampaign(t *testing.T) {
	s := start(t)
	s.call("POST /api/v1/campaigns", `{"name":"Tarn"}`, 201)
	bot := s.issue(token, "Bot")
	s.allowing("Greg", "gm")
	s.do(token, "add spark Ambusher offstage")
	s.allowing("Anna", "player")
	seenBy := func(headers ...string) []client.Scene {
		return decode[client.State](t, s.call("GET "+iacon+"/state", "", 200, headers...)).Scenes
	}
	assert.Equal(t, seenBy(as(s.invite("Iacon", "Sam", "spectator"))), seenBy(as(bot)))
	for _, route := range []string{"/state", "/entries", "/export", "/completions?line=Amb"} {
		assert.NotContains(t, s.call("GET "+iacon+route, "", 200, as(bot), actingFor("Anna")), "Ambusher", route)
	}
	assert.NotContains(t, s.call("GET "+iacon+"/export", "", 200, as(bot)), "Ambusher")
	assert.Contains(t, s.call("GET "+iacon+"/state", "", 200, as(bot), actingFor("Greg")), "Ambusher")
	assert.Contains(t, s.doFor(bot, "", "roll 1d6", 403), "Letopis-Member")
	s.call("GET /api/v1/campaigns/Tarn", "", 404, as(bot), actingFor("Greg"))
	assert.Len(t, decode[client.Campaigns](t, s.call("GET /api/v1/campaigns", "", 200, as(bot))).Campaigns, 1)
}

func TestABotsEntriesNameBoth(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	s.allowing("Anna", "player")
	rolled := decode[client.Entry](t, s.doFor(bot, "Anna", "roll 1d6", 201))
	assert.Equal(t, &client.Via{Bot: "Bot", Member: "Anna"}, rolled.Via)
	assert.Contains(t, rolled.Headline, "Anna (via Bot) rolls")
	s.doFor(bot, "Anna", "roll 1d6 secret", 201)
	s.doFor(bot, "Anna", "propose reward Jazz 5", 201)
	accepted := s.do(token, "accept 7")
	assert.Equal(t, "Anna, via Bot", accepted.Proposer)
	assert.Nil(t, accepted.Via)
	s.call("DELETE "+bots+"/Bot", "", 200)

	sam := s.invite("Iacon", "Sam", "spectator")
	for _, route := range []string{"/entries/5?", "/entries/6?", "/entries?text=bot&", "/posts/entries/5?", "/csv/rolls?"} {
		for lang, want := range map[string]string{"en": "Anna, via Bot", "ru": "Anna, через Bot"} {
			_, reply := s.ask(sam, "GET "+iacon+route+"lang="+lang, "")
			assert.Contains(t, reply, want, route)
		}
	}
	export := s.call("GET "+iacon+"/export", "", 200)
	assert.Contains(t, export, `"name":"Anna","via":"Bot"}`)
	_, err := events.Verify(strings.NewReader(export), nil)
	require.NoError(t, err)
}

// A route that writes is closed to bots until it is listed here, where somebody has judged that it gives no access.
func TestABotCannotMakeItsAccessLast(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	s.allowing("Greg", "gm")
	anna := s.invite("Iacon", "Anna", "player")
	open := " POST …/entries POST …/load POST …/forum POST …/verify POST …/games POST …/games/check POST …/games/fix POST …/games/try POST /games/check "
	for _, route := range s.routes() {
		want := routeRules[route].status
		closed := route == "GET /devices" || route == "GET …/cards" || route == "GET …/chat" || routeRules[route].audience == theOwner
		if closed || (!strings.HasPrefix(route, "GET") && !strings.Contains(open, " "+route+" ")) {
			want = 403
		}
		resp := s.open(bot, filled(route, "Jazz", "2"), routeRules[route].body, actingFor("Greg"))
		resp.Body.Close()
		assert.Equal(t, want, resp.StatusCode, route)
	}
	for _, line := range []string{"role Anna gm", "permit public=yes", "dismiss Anna"} {
		assert.Contains(t, s.doFor(bot, "Greg", line, 403), "a bot cannot")
	}
	proposed := s.do(anna, "propose permit public=yes")
	assert.Contains(t, s.doFor(bot, "Greg", fmt.Sprint("accept ", proposed.Seq), 403), "a bot cannot")
	s.doFor(bot, "Greg", "void 3 # a slip", 201)
}

func TestAPermissionEndsWithItsMembersAccess(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	s.allowing("Dan", "player")
	s.do(token, "dismiss Dan")
	s.doFor(bot, "Dan", "roll 1d6", 403)
	s.invite("Iacon", "Dan", "player")
	s.doFor(bot, "Dan", "roll 1d6", 403)

	s.call("POST /api/v1/devices", `{}`, 201, as(s.allowing("Rita", "player")))
	for _, device := range decode[client.Devices](t, s.call("GET /api/v1/devices", "", 200)).Devices {
		s.doFor(bot, "Rita", "roll 1d6", 201)
		s.call("DELETE /api/v1/devices/"+device.ID, "", 200)
	}
	s.invite("Iacon", "Rita", "player")
	s.doFor(bot, "Rita", "roll 1d6", 403)
}

func TestAFormerGMKeepsNoWayInByTheirBot(t *testing.T) {
	s := start(t)
	bot := s.issue(s.invite("Iacon", "Greg", "gm"), "Bot")
	s.do(token, "role Greg player")
	s.call("GET "+iacon, "", 401, as(bot))
	assert.True(t, decode[client.Bots](t, s.call("GET "+bots, "", 200)).Bots[0].Suspended)
	s.do(token, "role Greg gm")
	s.call("GET "+iacon, "", 200, as(bot))
	s.do(token, "dismiss Greg")
	s.call("GET "+iacon, "", 401, as(bot))
	s.invite("Iacon", "Greg", "gm")
	s.call("GET "+iacon, "", 401, as(bot))
}

func TestABotsStreamEndsWithItsAccess(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	anna := s.allowing("Anna", "player")
	alone, acting := s.follow(bot, ""), s.follow(bot, "", actingFor("Anna"))
	s.call("DELETE "+permission, "", 200, as(anna))
	assert.Equal(t, "failure", acting.next()["event"])
	s.do(token, "roll 1d6")
	assert.Equal(t, "entry", alone.next()["event"])
	s.call("DELETE "+bots+"/Bot", "", 200)
	assert.Equal(t, "failure", alone.next()["event"])
}

func TestABotsKeysAreItsOwnForEachMember(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	anna := s.allowing("Anna", "player")
	s.allowing("Boris", "player")
	for range 2 {
		assert.EqualValues(t, 6, s.keyed(bot, "1", 201, actingFor("Anna")).Seq)
		assert.EqualValues(t, 7, s.keyed(bot, "1", 201, actingFor("Boris")).Seq)
		assert.EqualValues(t, 8, s.keyed(anna, "1", 201).Seq)
	}
}

func TestBotsAreListedAndBounded(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	anna := s.allowing("Anna", "player")
	for bearer, want := range map[string]client.Bot{
		token: {Members: []string{"Anna"}}, bot: {Members: []string{"Anna"}}, anna: {Allowed: true}, s.invite("Iacon", "Boris", "player"): {},
	} {
		reply := s.call("GET "+bots, "", 200, as(bearer))
		listed := decode[client.Bots](t, reply).Bots[0]
		assert.Equal(t, want, client.Bot{Allowed: listed.Allowed, Members: listed.Members})
		assert.NotContains(t, reply, bot)
	}
	s.call("POST "+bots, `{"name":"BOT"}`, 409)
	s.call("POST "+bots, `{"name":"a\u001b[2J"}`, 400)
	for i := range 9 {
		s.issue(token, fmt.Sprint("Bot ", i))
	}
	assert.Contains(t, s.call("POST "+bots, `{"name":"One more"}`, 422), "at most 10")
	assert.Len(t, decode[client.Devices](t, s.call("GET /api/v1/devices", "", 200)).Devices, 2, "a bot is nobody's device")
}

func TestBotsAreInABackupAndNotInAnExport(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	s.allowing("Anna", "player")
	s.call("DELETE "+permission, "", 200, as(s.allowing("Boris", "player")))
	first := s.keyed(bot, "1", 201, actingFor("Anna"))
	_, backup := s.ask(token, "GET /api/v1/backup", "")
	_, export := s.ask(token, "GET "+iacon+"/export", "")

	restored, imported := startEmpty(t), startEmpty(t)
	restored.call("POST /api/v1/restore", backup, 201)
	assert.Equal(t, first.Hash, restored.keyed(bot, "1", 201, actingFor("Anna")).Hash)
	restored.doFor(bot, "Boris", "roll 1d6", 403)

	imported.call("POST /api/v1/import", export, 201)
	imported.call("GET "+iacon, "", 401, as(bot))
	assert.Equal(t, "Anna, via Bot", decode[client.Entry](t, imported.call("GET "+entries+"/6", "", 200)).Author)
}

func TestABotIsLimitedAsEachMemberAndAsItself(t *testing.T) {
	s := start(t)
	bot := s.issue(token, "Bot")
	anna := s.allowing("Anna", "player")
	s.allowing("Boris", "player")
	refused := func(tries int, bearer string, headers ...string) bool {
		for range tries {
			resp := s.open(bearer, "HEAD /api/v1/nothing", "", headers...)
			if resp.Body.Close(); resp.StatusCode == http.StatusTooManyRequests {
				return true
			}
		}
		return false
	}
	// An allowance refills meanwhile, but a whole one would take 300 requests.
	const many, few = 20_000, 200
	assert.True(t, refused(many, anna))
	assert.True(t, refused(few, bot, actingFor("Anna")))
	assert.False(t, refused(1, bot, actingFor("Boris")))
	assert.True(t, refused(many, bot))
	assert.True(t, refused(few, bot, actingFor("Boris")))
	assert.False(t, refused(1, s.issue(token, "Other")))

	streaming := start(t)
	bot = streaming.issue(token, "Bot")
	for range 100 {
		streaming.follow(bot, "")
	}
	streaming.call("GET "+iacon+"/events", "", 429, as(bot))
}
