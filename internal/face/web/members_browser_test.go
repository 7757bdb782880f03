package web

import (
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/text"
)

func (s *site) roleOf(name string) events.Role {
	invitee, err := s.table.Invitee(s.t.Context(), name)
	require.NoError(s.t, err)
	return invitee.Role
}

// revokeDevices ends every token of a member, or of the owner.
func (s *site) revokeDevices(name string) {
	devices, err := s.engine.Devices(s.t.Context(), access.Owner(text.English))
	require.NoError(s.t, err)
	for _, d := range slices.DeleteFunc(devices, func(d client.Device) bool { return d.Member != name }) {
		require.NoError(s.t, s.engine.Revoke(s.t.Context(), access.Owner(text.English), d.ID))
	}
}

func TestAnInvitationToSomebodysAccountAsksFirst(t *testing.T) {
	s := skirmish(t)
	s.play("role Anna gm")
	b := s.browser(owner, phone)
	ask := func(name string) {
		head := s.last().Seq
		b.open(s.base + "/members")
		b.fill("#invite [name=name]", name)
		b.tap("#invite .primary")
		b.await("#asked", "Anna is already a member: GM", "Jazz")
		assert.NotContains(t, b.await("main"), "A link for")
		assert.Equal(t, head, s.last().Seq)
	}
	ask("anna")
	b.fits("members-asked")
	b.resize(phone)
	b.tap("[data-action=relink]")
	b.await("[role=status]", "A link for Anna", "already a member")
	assert.Equal(t, events.GM, s.roleOf("Anna"), "the form's Player was never chosen for her")

	ask("ANNA")
	b.tap("[data-action=recast]", "GM → Player")
	b.await("[role=status]", "Role of Anna: GM → Player")
	assert.Equal(t, events.Player, s.roleOf("Anna"))

	b.fill("#invite [name=name]", "Boris")
	b.tap("#invite .primary")
	b.await("[role=status]", "A link for Boris")
}

func TestAStaleMembersPageUndoesNothing(t *testing.T) {
	s := skirmish(t)
	s.link("Boris")
	b := s.browser(owner, phone)

	b.open(s.base + "/members")
	s.play("dismiss Boris")
	b.tap("[data-member=Boris] button", "New link")
	b.await("#asked", "Boris was dismissed")
	assert.Empty(t, s.roleOf("Boris"))
	b.tap("[data-action=recast]", "Bring them back")
	b.await("[role=status]", "member again")

	s.play("role Boris gm")
	b.tap("[data-member=Boris] button", "New link")
	b.await("#asked", "already a member: GM")

	b.tap("[data-member=Anna] [data-action=handover]")
	b.await("#form-preview", "Player of Prime: the GM → Anna")
	s.play("handover Prime Boris")
	b.tap(commit)
	b.await("#form-preview", "Nothing was recorded", "Player of Prime: Boris → Anna")

	b.open(s.base + "/members")
	b.tap("[data-member=Anna] a", "Change role")
	b.tap(".chip", "Spectator")
	b.await("#form-preview", "Player → Spectator", "Player of Jazz: Anna → the GM")
	s.play("role Anna gm")
	b.tap(commit)
	b.await("#form-preview", "Nothing was recorded", "GM → Spectator")
	assert.Equal(t, events.GM, s.roleOf("Anna"))
}

func TestAStaleDevicesPageMakesNoLinkForSomebodyElse(t *testing.T) {
	s := skirmish(t)
	g := s.guest(owner)
	g.post(s.link("Anna"), nil)
	page := g.get(s.base + "/devices")
	require.Contains(t, page.text(), "signed in as Anna")
	s.revokeDevices("Anna") // the browser is the owner's again
	refused := g.submit(page)
	assert.Equal(t, http.StatusConflict, refused.status)
	assert.NotContains(t, refused.body, "/join/")
	assert.Contains(t, g.submit(refused).body, "/join/")

	assert.Contains(t, g.post(s.base+"/devices", url.Values{"revoke": {"0123456789ab"}}).text(), "Nothing was revoked")
}

func TestAnOpenPageFollowsItsViewersAccess(t *testing.T) {
	s := skirmish(t)
	s.play("role Anna gm")
	anna := s.browser("Anna", phone)
	anna.tap("#bar a", "Desk")
	anna.await("#docket")
	s.play("role Anna player")
	assert.NotContains(t, anna.await("body", "Only a GM can do that"), "docket")

	anna.open(s.base)
	anna.await("#mine", "Jazz")
	s.play("role Anna spectator")
	until[bool](anna, `!document.querySelector("#line, #mine")`)
	assert.NotContains(t, anna.await("#party", "A post:", "the GM (3 sheets)"), "Anna")

	anna.open(s.base + "/s/Prime")
	anna.await("#sheet")
	s.play("void 3 # never made")
	anna.await("main", "There is no sheet")

	anna.open(s.base)
	anna.await("#party")
	s.revokeDevices("Anna")
	assert.NotContains(t, anna.await("main", "This device is no longer signed in"), "catch up")

	s.play("permit public=yes")
	anna.open(s.base)
	anna.await("#signed-out", "no longer signed in")
	s.play("permit public=no")
	anna.await("h1", "Not allowed")
}

func TestFormsSayWhatPlayersWillSee(t *testing.T) {
	s := skirmish(t)
	roll := digits(s.play("Prime: check melee secret").Seq)
	gm := s.browser(owner, phone)
	for path, want := range map[string]string{
		"/do?action=add&a.secret=yes":               "players see its name, kind and scene",
		"/do?action=check&actor=Prime&a.secret=yes": "players see who rolled",
		"/do?action=void&entry=" + roll:             "All players can read this",
	} {
		gm.open(s.base + path)
		gm.await("form", want)
	}
	gm.open(s.base)
	gm.fill("#line", "void "+roll)
	gm.await("#form-preview", "Players read a ruling's reason")
}
