package campaign

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/rules"
)

var theOwner = access.Owner(text.English)

// beside founds another campaign in the same data directory.
func (tb *table) beside(name string) *table {
	made, err := tb.engine.CreateCampaign(tb.t.Context(), theOwner, name, uuid.Nil)
	require.NoError(tb.t, err)
	return tb.of(tb.engine, made.ID)
}

// of is the owner's table of a campaign in some engine.
func (tb *table) of(e *Engine, idOrName string) *table {
	tb.t.Helper()
	c, err := e.Campaign(tb.t.Context(), theOwner, idOrName)
	require.NoError(tb.t, err)
	other := *tb
	other.Campaign = c
	return &other
}

func (tb *table) brief() client.Campaign {
	info, err := tb.Info(tb.t.Context())
	require.NoError(tb.t, err)
	return info
}

func campaignNames(t *testing.T, e *Engine) (names []string) {
	all, err := e.Campaigns(t.Context(), theOwner)
	require.NoError(t, err)
	for _, c := range all {
		require.Empty(t, c.Damage)
		found, err := e.storage.Find(t.Context(), c.Name)
		require.NoError(t, err)
		require.Equal(t, c.ID, found.ID.String(), "%s finds its own campaign", c.Name)
		names = append(names, c.Name)
	}
	return names
}

func TestARenamedCampaignGoesByItsNewNameAlone(t *testing.T) {
	gm, anna := seated(t)
	renamed := gm.do("переименовать-кампанию «Siege  of Iacon»")
	assert.Equal(t, `rename-campaign "Siege of Iacon"`, renamed.Line)
	gm.tells(renamed.Seq, "The campaign is now called “Siege of Iacon”", "Кампания теперь называется «Siege of Iacon»")
	assert.Equal(t, "Siege of Iacon", anna.brief().Name)
	assert.Equal(t, []rules.Seq{renamed.Seq}, gm.found(LogQuery{Text: "siege"}))
	_, err := gm.engine.Campaign(t.Context(), theOwner, "Test")
	require.ErrorContains(t, err, `there is no campaign "Test"`)

	second := gm.beside("Test")
	for _, meanwhile := range []func(){func() {}, gm.deleteProjections} {
		gm.reopen(meanwhile)
		assert.Equal(t, second.id, gm.id)
		assert.Equal(t, []string{"Siege of Iacon", "Test"}, campaignNames(t, gm.engine))
	}
	assert.EqualValues(t, 6, gm.of(gm.engine, "siege of iacon").verify().Entries)
}

func TestANewNameObeysTheRulesOfAFirst(t *testing.T) {
	gm := newTable(t)
	gm.beside("Prime's")
	gm.fails(fault.CodeRefused, "rename-campaign Test", "that is so already")
	gm.fails(fault.CodeRefused, "rename-campaign PRIME’S", `there is already a campaign "Prime's"`)
	gm.fails(fault.CodeInvalid, "rename-campaign "+uuid.NewString(), "not an id")
	for _, name := range []string{`""`, "\u200b", strings.Repeat("я", rules.MaxName+1)} {
		_, err := gm.try("rename-campaign " + name)
		assert.True(t, fault.Is(err, fault.CodeInvalid), "%q: %v", name, err)
	}
	_, err := gm.send("rename-campaign prime's", Request{Preview: true})
	require.ErrorContains(t, err, "already a campaign")

	gm.previewOf("rename-campaign Kaon")
	gm.beside("Kaon")
	gm.do("rename-campaign TEST")
	assert.Equal(t, []string{"TEST", "Prime's", "Kaon"}, campaignNames(t, gm.engine))
}

func TestRetriesOutlastARename(t *testing.T) {
	_, e := emptyInstall(t)
	founding, renaming := uuid.New(), uuid.New()
	made, err := e.CreateCampaign(t.Context(), theOwner, "Test", founding)
	require.NoError(t, err)
	gm := (&table{t: t}).of(e, made.ID)
	first, err := gm.send("rename-campaign Kaon", Request{Command: renaming})
	require.NoError(t, err)
	gm.do("rename-campaign Vos")
	gm.beside("Test")
	gm.beside("Kaon")

	again, err := gm.send("rename-campaign Kaon", Request{Command: renaming})
	require.NoError(t, err)
	assert.Equal(t, first.Seq, again.Seq)
	same, err := e.CreateCampaign(t.Context(), theOwner, "Test", founding)
	require.NoError(t, err)
	assert.Equal(t, made.ID, same.ID)
	_, err = e.CreateCampaign(t.Context(), theOwner, "Vos", founding)
	assert.True(t, fault.Is(err, fault.CodeConflict), err)
}

func TestOnlyAGMInPersonRenamesOrArchives(t *testing.T) {
	owner, anna := seated(t)
	gleb := owner.as(owner.invite("Gleb", "gm"))
	issued, err := owner.IssueBot(t.Context(), "Dice")
	require.NoError(t, err)
	_, err = gleb.AllowBot(t.Context(), "Dice", true)
	require.NoError(t, err)
	v, err := owner.engine.AuthenticateBot(t.Context(), issued.Token, text.English)
	require.NoError(t, err)
	v, err = owner.engine.ActFor(t.Context(), v, "Gleb")
	require.NoError(t, err)
	bot := *owner
	bot.Campaign = &Campaign{engine: owner.engine, id: owner.id, viewer: v}

	for _, typed := range []string{"rename-campaign Kaon", "archive-campaign"} {
		anna.fails(fault.CodeForbidden, typed, "only a GM")
		anna.fails(fault.CodeRefused, "propose "+typed, "cannot be proposed")
		bot.fails(fault.CodeForbidden, typed, "a bot cannot")
		for _, inside := range []string{`Jazz: save Trap "` + typed + `"`, `dispute 3 "` + typed + `" # why not`, `insert before=4 "` + typed + `" # why not`} {
			_, err := gleb.try(inside)
			require.Error(t, err, inside)
		}
	}
	gleb.do("rename-campaign Kaon", "archive-campaign")
	anna.fails(fault.CodeForbidden, "unarchive-campaign", "only a GM")
	bot.fails(fault.CodeForbidden, "unarchive-campaign", "a bot cannot")
	gleb.do("unarchive-campaign")
}

func TestNoRulingUndoesARenameOrAnArchiving(t *testing.T) {
	gm, _ := seated(t)
	hurt := gm.do("Jazz: hurt 10")
	renamed := gm.do("rename-campaign Kaon")
	gm.fails(fault.CodeRefused, "undo", "rename-campaign")
	archived := gm.do("archive-campaign")
	back := gm.do("unarchive-campaign")
	gm.fails(fault.CodeRefused, "undo", "archive-campaign")
	for _, e := range []client.Entry{renamed, archived, back} {
		for _, verb := range []string{"void", "overturn"} {
			_, err := gm.try(fmt.Sprint(verb, " ", e.Seq, " # no"))
			require.Error(t, err)
		}
	}
	gm.do("Jazz: hurt 5", fmt.Sprint("rewind ", hurt.Seq-2, " # from the top"))
	assert.EqualValues(t, 100, gm.value("Jazz", "health"))
	assert.Equal(t, "Kaon", gm.brief().Name)
	assert.False(t, gm.brief().Archived)
}

func TestOneOfThoseWhoRaceForANameGetsIt(t *testing.T) {
	a := newTable(t)
	b, source := a.beside("Other"), newTable(t)
	for i := range 5 {
		name := fmt.Sprint("Kaon", i)
		export := source.beside(name).export()
		var errs [4]error
		var racing sync.WaitGroup
		racing.Go(func() { _, errs[0] = a.try("rename-campaign " + name) })
		racing.Go(func() { _, errs[1] = b.try("rename-campaign " + name) })
		racing.Go(func() { _, errs[2] = a.engine.CreateCampaign(t.Context(), theOwner, name, uuid.Nil) })
		racing.Go(func() { _, errs[3] = a.engine.Import(t.Context(), theOwner, strings.NewReader(export)) })
		racing.Wait()
		won := 0
		for _, err := range errs {
			if err == nil {
				won++
			} else {
				require.ErrorContains(t, err, "already a campaign")
			}
		}
		require.Equal(t, 1, won)
		assert.Contains(t, campaignNames(t, a.engine), name)
	}
}

func TestARenameDoesNotWaitForAnImport(t *testing.T) {
	gm, source := newTable(t), newTable(t)
	source.do("rename-campaign Kaon")
	export := source.export()
	upload, sending := io.Pipe()
	imported := make(chan error)
	go func() {
		_, err := gm.engine.Import(t.Context(), theOwner, upload)
		imported <- err
	}()
	_, err := io.WriteString(sending, export[:10]) // the import has its lock once this is read
	require.NoError(t, err)
	gm.do("rename-campaign Kaon", "roll 1d6")
	_, err = io.WriteString(sending, export[10:])
	require.NoError(t, err)
	require.NoError(t, sending.Close())
	require.ErrorContains(t, <-imported, `already a campaign "Kaon"`)
}

func TestAnImportPassesThroughNamesThatOthersHave(t *testing.T) {
	here, source := newTable(t), newTable(t)
	here.beside("Vos")
	source.do("rename-campaign Vos", "rename-campaign Kaon")
	imported, err := here.engine.Import(t.Context(), theOwner, strings.NewReader(source.export()))
	require.NoError(t, err)
	assert.Equal(t, "Kaon", imported.Name)
	assert.Equal(t, []string{"Test", "Vos", "Kaon"}, campaignNames(t, here.engine))
	_, err = here.engine.Rebuild(t.Context(), theOwner, nil)
	require.NoError(t, err)
	assert.Equal(t, []string{"Test", "Vos", "Kaon"}, campaignNames(t, here.engine))
}

// swapped is a backup of two campaigns, of three entries and of two, that have each other's first names.
func swapped(t *testing.T) []byte {
	a := newTable(t)
	b := a.beside("Other")
	a.do("rename-campaign Spare")
	b.do("rename-campaign Test")
	a.do("rename-campaign Other")
	return a.backup()
}

func TestCampaignsThatSwappedNamesRestoreFromAnyCut(t *testing.T) {
	backup := swapped(t)
	_, whole := emptyInstall(t)
	require.NoError(t, restoreInto(t.Context(), whole, backup))
	assert.Equal(t, []string{"Other", "Test"}, campaignNames(t, whole))
	// 1 is between the first entries, 3 amid the renames, and 5 between the campaigns, when both are called Other.
	for _, messages := range []journal.Position{1, 3, 5} {
		_, e := halfRestored(t, backup, messages)
		require.NoError(t, restoreInto(t.Context(), e, backup), messages)
		assert.Equal(t, []string{"Other", "Test"}, campaignNames(t, e), messages)
	}
}

func TestARestoreWhoseNameWasTakenMeanwhileGetsANumber(t *testing.T) {
	old, long := newTable(t), strings.Repeat("я", rules.MaxName)
	old.do("rename-campaign " + long)
	tb, e := halfRestored(t, old.backup(), 1)
	_, err := e.CreateCampaign(t.Context(), theOwner, long, uuid.Nil)
	require.NoError(t, err)
	require.NoError(t, restoreInto(t.Context(), e, old.backup()))

	numbered := strings.Repeat("я", rules.MaxName-4) + " (2)"
	assert.Equal(t, []string{numbered, long}, campaignNames(t, e))
	restored := tb.of(e, numbered)
	assert.Contains(t, restored.show(3).Headline, "restored as “"+numbered+"”, since another has its name")
	assert.EqualValues(t, 3, restored.verify().Entries)
}
