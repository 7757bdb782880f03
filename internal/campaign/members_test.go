package campaign

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/improv"
	"letopis/rules"
)

func (tb *table) invite(name, role string) (token string) {
	invited, err := tb.Invite(tb.t.Context(), name, role, uuid.Nil)
	require.NoError(tb.t, err)
	return invited.Token
}

// as is the same table for the bearer of a token.
func (tb *table) as(token string) *table {
	v, err := tb.engine.Authenticate(tb.t.Context(), token, text.English)
	require.NoError(tb.t, err)
	other := *tb
	other.Campaign, err = tb.engine.Campaign(tb.t.Context(), v, "Test")
	require.NoError(tb.t, err)
	return &other
}

func (tb *table) fails(code fault.Code, typed, message string) {
	tb.t.Helper()
	head := tb.head()
	_, err := tb.try(typed)
	require.ErrorContains(tb.t, err, message, typed)
	assert.Equal(tb.t, code, fault.From(err).Code, typed)
	assert.Equal(tb.t, head, tb.head())
}

func (tb *table) opens(token string) bool {
	_, err := tb.engine.Authenticate(tb.t.Context(), token, text.English)
	return err == nil
}

// seated is a table where Anna plays Jazz, and the GM plays Rod. Its head is entry 5.
func seated(t *testing.T) (gm, anna *table) {
	gm = newTable(t)
	anna = gm.as(gm.invite("Anna", "player"))
	gm.do("add spark Jazz", "add spark Rod", "handover Jazz Anna")
	return gm, anna
}

// TestEveryActionAsEveryRole asks only whether a line is forbidden. The rules may still refuse it.
func TestEveryActionAsEveryRole(t *testing.T) {
	owner := newTable(t)
	gm, spectator := owner.as(owner.invite("Greg", "gm")), owner.as(owner.invite("Sam", "spectator"))
	anna, boris := owner.as(owner.invite("Anna", "player")), owner.as(owner.invite("Boris", "player"))
	random := improv.New(allGames, 1)
	for _, kind := range allGames.Kinds() {
		for maker := improv.New(allGames, 1, kind); ; {
			typed := maker.Line(rules.NewState())
			if made, err := owner.send(typed, Request{Preview: true}); err == nil && made.Action == "add" && made.Veil == "" {
				name := `"` + owner.do(typed).Changes[0].Sheet + `"`
				owner.do("item "+name+" Crate", name+`: save Thing "roll 1d6"`, "handover "+name+" Anna")
				break
			}
		}
	}
	st := owner.state()
	for _, action := range allGames.Actions() {
		in := rules.Intent{Action: action.Name, Args: rules.Values{}}
		for _, s := range st.Sheets {
			if action.Subject != rules.Table && allGames.Action(action.Name, s.Kind) == action {
				in.Actor, in.Kind = s.ID, s.Kind
			}
		}
		typed := readableLine(t, st, action, in, random)
		forbidden := func(tb *table) bool {
			_, err := tb.send(typed, Request{Preview: true})
			return fault.Is(err, fault.CodeForbidden)
		}
		assert.False(t, forbidden(owner), "the owner: %s", typed)
		assert.Equal(t, action.Name == "call-me", forbidden(gm), "a GM: %s", typed)
		assert.True(t, forbidden(spectator), "a spectator: %s", typed)
		othersEntry := action.Name == "post"
		assert.Equal(t, action.GM || othersEntry, forbidden(anna), "the sheet's player: %s", typed)
		assert.Equal(t, action.GM || othersEntry || action.Subject != rules.Table, forbidden(boris), "another player: %s", typed)
	}
}

// readableLine gives an intent the arguments that its action cannot do without.
func readableLine(t *testing.T, st *rules.State, action *rules.Action, in rules.Intent, random *improv.Player) string {
	var err error
	for range 50 {
		for _, p := range action.Params {
			if p.Required {
				in.Args[p.Name] = someValue(st, p, random)
			}
		}
		typed := line.Format(allGames, st, in, text.English)
		l, _ := line.Parse(typed)
		if _, err = l.Resolve(allGames, st); err == nil {
			return typed
		}
	}
	require.NoError(t, err, action.Name)
	return ""
}

func someValue(st *rules.State, p rules.Param, random *improv.Player) rules.Value {
	if p.Name == rules.CommandArg {
		return rules.TextValue("roll 1d6")
	}
	s := improv.Pick(random, st.Sheets)
	switch p.Type {
	case rules.Number, rules.Period:
		return rules.NumberValue(min(max(p.Min, 2), p.Max))
	case rules.EntryRef:
		return rules.EntryValue(2)
	case rules.Choice:
		return rules.WordValue(improv.Pick(random, p.Choices))
	case rules.SheetRef:
		return rules.IDValue(s.ID)
	case rules.SceneRef:
		return rules.IDValue(s.Scene)
	case rules.ItemRef:
		return rules.ItemValue(s.Items[0])
	case rules.DiceTerms:
		return rules.TextValue("1d6")
	case rules.Link:
		return rules.TextValue("https://forum.example/1")
	default:
		if p.Name == rules.LinesParam.Name {
			return rules.TextValue("roll 1d6")
		}
		return rules.TextValue("Thing")
	}
}

func TestAPlayerActsForTheirOwnSheetsAndTheEntrySaysWho(t *testing.T) {
	owner, anna := seated(t)
	greg, boris := owner.as(owner.invite("Greg", "gm")), owner.as(owner.invite("Boris", "player"))
	assert.Equal(t, "Anna", anna.do("Jazz: check melee").Author)
	assert.Equal(t, "Greg", greg.do("Jazz: check melee").Author)
	anna.fails(fault.CodeForbidden, "Rod: hurt 1", "not your sheet")
	anna.fails(fault.CodeForbidden, "Jazz: dodge force", "only a GM can force")
	anna.fails(fault.CodeForbidden, "Jazz: check melee dice=40", "has not allowed")
	greg.do("permit entered-dice=yes")
	assert.Equal(t, rules.Entered, anna.do("Jazz: check melee dice=40").Rolls[0].Source)

	anna.do("handover Jazz Boris")
	anna.fails(fault.CodeForbidden, "Jazz: hurt 1", "not your sheet")
	boris.do("Jazz: hurt 1")
	greg.do("role Boris spectator")
	boris.fails(fault.CodeForbidden, "Jazz: hurt 1", "can only read")
	greg.fails(fault.CodeRefused, "dismiss Greg", "keeps a GM")
}

func TestACommandIDBelongsToItsAuthor(t *testing.T) {
	gm, anna := seated(t)
	req := Request{Command: uuid.New()}
	_, err := gm.send("Jazz: check melee", req)
	require.NoError(t, err)
	_, err = anna.send("Jazz: check melee", req)
	assert.True(t, fault.Is(err, fault.CodeConflict))
}

func TestAPlayerTakesBackOnlyTheirLastQuietEntry(t *testing.T) {
	gm, anna := seated(t)
	anna.fails(fault.CodeRefused, "undo", "no entry to take back")
	gm.do("scene Far Rod")
	slip := anna.do("Jazz: hurt 30")
	gm.do("Rod: hurt 1") // in another scene
	assert.Equal(t, slip.Seq, anna.do("undo").Target)
	assert.EqualValues(t, 100, anna.value("Jazz", "health"))
	anna.fails(fault.CodeRefused, "undo", "no entry to take back")
	anna.do(fmt.Sprint("void ", anna.do("Jazz: hurt 30").Seq))

	anna.do("Jazz: hurt 30", "Jazz: check melee")
	anna.fails(fault.CodeForbidden, "undo", "rolled dice")
	anna.fails(fault.CodeForbidden, fmt.Sprint("void ", anna.head()-1, " # mine"), "only their own last entry")
	anna.do("Jazz: hurt 5")
	gm.do("Jazz: hurt 1")
	anna.fails(fault.CodeForbidden, "undo", "has followed")
	gm.do(fmt.Sprint("amend ", anna.do("Jazz: hurt 5").Seq, " amount=9 # it was more"))
	anna.fails(fault.CodeForbidden, "undo", "has followed")
}

func TestALinkWorksOnceAndAMemberKeepsTheirID(t *testing.T) {
	tb := newTable(t)
	e, ctx := tb.engine, t.Context()
	link := tb.invite("Anna", "player")
	first := tb.as(link).viewer
	welcome, err := e.Welcome(ctx, link, text.English)
	require.NoError(t, err)
	assert.Equal(t, "Anna", welcome.Campaign.You.Name)

	phone, err := e.Redeem(ctx, link, "phone")
	require.NoError(t, err)
	assert.False(t, tb.opens(link))
	for _, spent := range []string{link, phone} {
		_, err = e.Redeem(ctx, spent, "")
		require.ErrorIs(t, err, access.ErrUsedLink)
	}
	laptop, err := e.NewLink(ctx, tb.as(phone).viewer, "laptop")
	require.NoError(t, err)
	assert.Equal(t, memberOf(first), memberOf(tb.as(laptop).viewer))
	assert.Equal(t, memberOf(first), memberOf(tb.as(tb.invite("ANNA", "")).viewer))

	boris := tb.as(tb.invite("Boris", "player")).viewer
	devices, err := e.Devices(ctx, tb.as(laptop).viewer)
	require.NoError(t, err)
	require.Len(t, devices, 3)
	assert.True(t, fault.Is(e.Revoke(ctx, boris, devices[0].ID), fault.CodeUnknown))
	require.NoError(t, e.Revoke(ctx, tb.as(laptop).viewer, devices[0].ID))
	assert.False(t, tb.opens(phone))

	tb.do("dismiss Anna")
	again := tb.invite("Anna", "player")
	assert.False(t, tb.opens(laptop), "a dismissal outlasts a new invitation")
	tb.reopen(func() {
		require.NoError(t, filepath.WalkDir(tb.dir, func(path string, file fs.DirEntry, err error) error {
			if err != nil || file.IsDir() {
				return err
			}
			data, err := os.ReadFile(path)
			assert.NotContains(t, string(data), again, path)
			return err
		}))
	})
	assert.True(t, tb.opens(again))
}

func TestTheOwnerRecoversAGM(t *testing.T) {
	owner := newTable(t)
	owner.invite("Greg", "gm")
	rival := owner.as(owner.invite("Rival", "gm"))
	rival.do("role Greg spectator")
	_, err := rival.Invite(t.Context(), "Greg", "player", uuid.Nil)
	require.ErrorContains(t, err, "already here")
	owner.as(owner.invite("Greg", "gm")).do("dismiss Rival")
}

func memberOf(v access.Viewer) uuid.UUID {
	_, member := v.Member()
	return member
}
