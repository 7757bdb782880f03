package campaign

import (
	"context"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/shipped"
	"letopis/rules"
)

const twoDays = 48 * time.Hour

// at does what a server would at some time, and returns the entries that it records.
func (tb *table) at(now time.Time) (made []client.Entry) {
	before := tb.head()
	require.NoError(tb.t, tb.engine.markSilent(tb.t.Context(), tb.id, now))
	for seq := before + 1; seq <= tb.head(); seq++ {
		made = append(made, tb.show(seq))
	}
	return made
}

func (tb *table) muchLater() []client.Entry { return tb.at(time.Now().AddDate(1, 0, 0)) }

// dues has a time for each debt of a sheet, longest first.
func (tb *table) dues(sheet string) (all []time.Time) {
	waiting, err := tb.Waiting(tb.t.Context())
	require.NoError(tb.t, err)
	for _, d := range waiting.Debts {
		if d.Sheet == sheet {
			all = append(all, d.Due)
		}
	}
	return all
}

// afresh plays lines, after which Jazz must have a whole period for one debt.
func (tb *table) afresh(period time.Duration, lines ...string) {
	tb.t.Helper()
	time.Sleep(2 * time.Millisecond) // an entry's time is in milliseconds
	e := tb.do(lines...)
	require.Equal(tb.t, []time.Time{e.Time.Add(period)}, tb.dues("Jazz"), lines)
}

func linesOf(entries []client.Entry) (lines []string) {
	for _, e := range entries {
		lines = append(lines, e.Line)
	}
	return lines
}

func TestASilentSheetIsMarkedAwayOnceAndComesBack(t *testing.T) {
	gm, anna := seated(t)
	anna.fails(fault.CodeForbidden, "deadline 48h", "only a GM")
	gm.fails(fault.CodeInvalid, "deadline 48", "with its unit")
	gm.fails(fault.CodeInvalid, "deadline 91d", "the most is 90 days")
	gm.fails(fault.CodeRefused, "deadline off", "has no deadline")
	gm.do("battle Jazz Rod")
	assert.Empty(t, gm.engine.storage.Clocks())
	set := gm.do("deadline 2 days")
	assert.Equal(t, "The GM sets a deadline: 48 hours", set.Headline)

	gm.reopen(func() {})
	assert.Len(t, gm.engine.storage.Clocks()[gm.id], 1, "a head need not be loaded")
	anna = gm.as(gm.invite("Anna", "player"))
	due := set.Time.Add(twoDays)
	waiting, err := anna.Waiting(t.Context())
	require.NoError(t, err)
	assert.Equal(t, due, waiting.Debts[0].Due)
	assert.Equal(t, due.Add(-12*time.Hour), waiting.Debts[0].Remind)
	assert.Equal(t, []time.Time{{}}, gm.dues("Rod"), "the GM's own sheet has no deadline")

	assert.Contains(t, anna.do("when is the deadline?").Answer.Text, "The deadline in Main: 48 hours")

	assert.Empty(t, gm.at(due.Add(-time.Millisecond)))
	made := gm.at(due)
	require.Len(t, made, 1)
	assert.Empty(t, gm.muchLater())
	away := anna.show(made[0].Seq)
	assert.Equal(t, []string{"the table", "Jazz", "away", "overdue", "Jazz misses the deadline, and is marked away"},
		[]string{away.Author, away.Actor, string(away.Action), string(away.Result), away.Headline})

	waiting, err = anna.Waiting(t.Context())
	require.NoError(t, err)
	require.Len(t, away.Offers, 1)
	assert.Equal(t, away.Offers, waiting.Back)
	assert.Equal(t, "I'm back", away.Offers[0].Label)
	anna.afresh(twoDays, away.Offers[0].Line)
	assert.Empty(t, anna.show(away.Seq).Offers)

	assert.Equal(t, "The GM lifts the deadline", gm.do("deadline off").Headline)
	assert.Empty(t, gm.muchLater())
	assert.Equal(t, gm.verify().Head, anna.verify().Head)
}

func TestNothingLeavesADebtLessThanItsPeriod(t *testing.T) {
	gm, _ := seated(t)
	gm.invite("Boris", "player")
	gm.do("deadline 3d", "battle Rod")
	gm.afresh(72*time.Hour, "join Jazz")
	gm.afresh(24*time.Hour, "deadline 24h")
	due := gm.dues("Jazz")[0]
	gm.do("deadline 48h", "Jazz: roll 1d6")
	assert.Equal(t, []time.Time{due.Add(24 * time.Hour)}, gm.dues("Jazz"), "a longer period counts from the same moment")

	last := func() string { return strconv.Itoa(int(gm.head())) }
	gm.afresh(twoDays, "handover Jazz Boris")
	gm.do("Jazz: done")
	gm.afresh(twoDays, "void "+last()+" # not yet")
	before := last()
	gm.afresh(twoDays, "round")
	gm.afresh(twoDays, "rewind "+before+" # again")
	require.Len(t, gm.muchLater(), 1)
	gm.afresh(twoDays, "void "+last()+" # she wrote to me")

	imported, e := emptyInstall(t)
	_, err := e.Import(t.Context(), access.Owner(text.English), strings.NewReader(gm.export()))
	require.NoError(t, err)
	imported.enter(e)
	assert.Equal(t, []time.Time{imported.show(imported.head()).Time.Add(twoDays)}, imported.dues("Jazz"))
}

func TestAPlayerCannotWindTheClockBack(t *testing.T) {
	gm, anna := seated(t)
	boris := gm.as(gm.invite("Boris", "player"))
	hit := strconv.Itoa(int(gm.do("deadline 48h", "battle Jazz Rod", "Rod: attack Jazz melee dice=39").Seq))
	dues := gm.dues("Jazz")
	require.Len(t, dues, 2)
	time.Sleep(2 * time.Millisecond)

	anna.do("Jazz: roll 1d6", "comment "+hit+" # one moment", "dispute "+hit+" # out of range", "propose adjust Jazz health=90", "handover Jazz Boris")
	boris.do("handover Jazz Anna")
	assert.Equal(t, dues, gm.dues("Jazz"))

	// Each of these stops some clocks, for just as long as the table does not wait.
	for _, c := range []struct {
		stop, start string
		clocks      int
	}{{"away Jazz", "back Jazz", 2}, {"away Jazz", "undo", 2}, {"Jazz: done", "undo", 1}} {
		stopped := anna.do(c.stop).Time
		time.Sleep(2 * time.Millisecond)
		pause := anna.do(c.start).Time.Sub(stopped)
		for i := range c.clocks {
			dues[i] = dues[i].Add(pause)
		}
		assert.Equal(t, dues, gm.dues("Jazz"), c)
	}
	_, err := anna.try("away Jazz overdue")
	require.Error(t, err, "only the table says that a deadline was missed")
	assert.Equal(t, []string{"away Jazz"}, linesOf(gm.muchLater()), "one entry for both debts")
	anna.fails(fault.CodeRefused, "away Jazz", "already away")
}

func TestATableThatPlaysInTurnGivesEachTurnThePeriod(t *testing.T) {
	gm, _ := seated(t)
	gm.do("add spark Arcee", "handover Arcee Anna", "deadline 48h", "battle Arcee Rod Jazz initiative=3,2,1")
	gm.afresh(twoDays, "next")
	gm.afresh(twoDays, "next")
	assert.Equal(t, []time.Time{{}}, gm.dues("Arcee"), "the GM has closed her turn")
	assert.Equal(t, []string{"away Jazz"}, linesOf(gm.muchLater()))
	gm.do("set auto-round=yes")
	assert.Equal(t, []string{"away Arcee"}, linesOf(gm.muchLater()), "now the round waits for her done")
}

func TestAnOutageOutlastsTheServerThatNotedIt(t *testing.T) {
	gm, _ := seated(t)
	began := gm.do("deadline 48h", "battle Jazz").Time
	// serve starts a server at one time after that, and lets it look every minute until another.
	serve := func(from, until time.Duration) {
		gm.reopen(func() {})
		k := &timekeeper{engine: gm.engine}
		for now := from; now <= until; now += time.Minute {
			k.look(t.Context(), began.Add(now))
			k.working.Wait()
		}
	}
	head := gm.head()
	serve(0, time.Minute)
	assert.Equal(t, []time.Time{began.Add(twoDays)}, gm.dues("Jazz"))

	month := 30 * 24 * time.Hour
	serve(month, month+time.Minute)
	serve(month+2*time.Minute, month+2*time.Minute)
	assert.Equal(t, []time.Time{began.Add(month + twoDays)}, gm.dues("Jazz"), "only the time in which a server ran has counted")
	assert.Equal(t, head, gm.head())
}

func TestNobodyIsMarkedForATimeInWhichTheStoreFailed(t *testing.T) {
	gm, _ := seated(t)
	set := gm.do("battle Jazz", "deadline 40s")
	k := &timekeeper{engine: gm.engine}
	look := func(ctx context.Context, second time.Duration) {
		k.look(ctx, set.Time.Add(second*time.Second))
		k.working.Wait()
	}
	unanswered, cancel := context.WithCancel(t.Context())
	cancel()
	look(t.Context(), 0)
	look(unanswered, 45)
	look(t.Context(), 50)
	look(t.Context(), 89)
	assert.Equal(t, set.Seq, gm.head())
	look(t.Context(), 90)
	assert.Equal(t, rules.Overdue, gm.show(set.Seq+1).Result)
}

func TestEveryGameKeepsDeadlines(t *testing.T) {
	for _, kind := range []string{"spark", "age", "pilot", "frame", "blank", "adventurer"} {
		t.Run(kind, func(t *testing.T) {
			gm, anna := seated(t)
			if kind == "adventurer" {
				source, _ := shipped.Source("d20")
				gm.addGame(source)
			}
			numbers := map[string]string{"frame": " grid=4 cpu=4 engines=4 psi=3 capacity=6"}[kind]
			gm.do("add "+kind+" Hero"+numbers, "handover Hero Anna", "set auto-round=yes", "deadline 48h", "battle Hero Rod", "Rod: done")
			assert.Equal(t, []string{"away Hero", "round"}, linesOf(gm.muchLater()))
			assert.Empty(t, gm.muchLater())
			back := anna.do("back Hero")
			assert.Contains(t, gm.dues("Hero"), back.Time.Add(twoDays))
		})
	}
}

func TestSilenceMovesTheRoundOnOnlyForThoseWhoPlay(t *testing.T) {
	gm, _ := seated(t)
	gm.do("add spark Arcee", "handover Arcee Anna", "set auto-round=yes", "deadline 48h", "battle Jazz Arcee initiative=2,1")
	assert.Equal(t, []string{"away Jazz", "away Arcee"}, linesOf(gm.muchLater()))

	due := gm.do("back Jazz", "back Arcee", "Arcee: done").Time.Add(twoDays)
	time.Sleep(2 * time.Millisecond) // so that the new round's debts are due later
	assert.Equal(t, []string{"away Jazz", "round"}, linesOf(gm.at(due)))
	assert.Equal(t, []string{"away Arcee"}, linesOf(gm.muchLater()))
}

func TestSilenceDodgesNoHitAndNoHeat(t *testing.T) {
	gm, _ := seated(t)
	hit := gm.do("deadline 48h", "Rod: attack Jazz melee dice=39")
	made := gm.muchLater()
	require.Len(t, made, 1)
	assert.Equal(t, []time.Time{{}}, gm.dues("Jazz"), "the hit still waits, with no clock")
	assert.NotEmpty(t, gm.show(hit.Seq).Offers)
	gm.do("void " + strconv.Itoa(int(hit.Seq)) + " # out of range")
	assert.Equal(t, "Jazz owes nothing, and so has missed no deadline", gm.show(made[0].Seq).Lapse)

	gm.do("add frame Wasp grid=4 cpu=4 engines=4 psi=3 capacity=6", "handover Wasp Anna", "battle Wasp Rod", "adjust Wasp heat=13")
	require.Equal(t, []string{"away Wasp"}, linesOf(gm.muchLater()))
	assert.Zero(t, gm.value("Wasp", "pending.grid"))
	gm.do("round")
	assert.Positive(t, gm.value("Wasp", "pending.grid"), "the heat does its damage")
}

func TestNoClockRunsForWhatPlayersCannotSee(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add spark Spy secret", "add spark Lurker offstage", "deadline 48h", "battle Spy Rod", "Rod: attack Jazz melee dice=39 secret")
	assert.Equal(t, []time.Time{{}}, gm.dues("Jazz"))
	assert.Equal(t, []time.Time{{}}, anna.dues("Spy"))
	assert.Empty(t, gm.muchLater())
}

func TestADebtThatIsPaidInSecretStopsItsClock(t *testing.T) {
	gm, anna := seated(t)
	gm.do("deadline 48h", "Rod: attack Jazz melee dice=39")
	require.NotEmpty(t, gm.engine.storage.Clocks())
	gm.do("Jazz: counter melee secret dice=40")
	assert.Empty(t, gm.engine.storage.Clocks())

	gm.do("Rod: attack Jazz melee dice=39")
	gm.afresh(twoDays, "Jazz: counter melee secret dice=20") // which fails, so the damage is owed
	assert.Equal(t, anna.dues("Jazz"), gm.dues("Jazz"))
}

// stepOfDeadlines now and then lets the time run out for a sheet that owes something.
func (s *simulation) stepOfDeadlines() rules.Word {
	if s.proposer == nil || s.head()%16 != 0 {
		return ""
	}
	waiting, err := s.Waiting(s.t.Context())
	require.NoError(s.t, err)
	if len(waiting.Debts) == 0 {
		return ""
	}
	debt := waiting.Debts[0]
	s.attempt("handover "+strconv.Quote(debt.Sheet)+" Proposer", "")
	s.attempt("deadline 1h "+strconv.Quote(debt.Scene), "")
	clocks := s.engine.storage.Clocks()[s.id]
	if clocks == nil {
		return ""
	}
	w := &write{Campaign: s.Campaign, command: seededID(s.player), content: missedDeadline{clocks[0].Sheet, time.Now().AddDate(1, 0, 0)}}
	require.NoError(s.t, w.record(s.t.Context()))
	s.lines = append(s.lines, "the table: "+s.show(w.seq).Line)
	s.follow()
	return rules.Overdue
}
