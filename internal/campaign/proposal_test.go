package campaign

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/decide/record"
	"letopis/internal/game/line"
	"letopis/rules"
)

func on(verb string, e client.Entry) string { return fmt.Sprint(verb, " ", e.Seq) }

func (tb *table) proposals() []client.Proposal {
	waiting, err := tb.Waiting(tb.t.Context())
	require.NoError(tb.t, err)
	return waiting.Proposals
}

func (tb *table) playerOf(name string) string {
	s, err := tb.Sheet(tb.t.Context(), name, Past{})
	require.NoError(tb.t, err)
	return s.Player
}

func TestAnAcceptedProposalIsOneEntryLikeAnyOther(t *testing.T) {
	gm, anna := seated(t)
	gm.do("track Jazz XP 12")
	proposal := anna.do(`propose "adjust Jazz shooting+=1 xp-=10" # level up`)
	assert.Equal(t, "Anna proposes: The GM edits Jazz: Shooting +1 and xp -10", proposal.Headline)
	assert.EqualValues(t, 12, gm.value("Jazz", "xp"))

	open := gm.docket().Proposals
	require.Len(t, open, 1)
	assert.Equal(t, "level up", open[0].Opened.Note)
	anna.fails(fault.CodeForbidden, on("accept", proposal), "only a GM")
	gm.do("adjust Jazz xp+=1")
	_, err := gm.send(on("accept", proposal), Request{Expect: open[0].Preview.Digest})
	require.ErrorIs(t, err, ErrChanged)

	head := gm.head()
	made, err := gm.send(on("accept", proposal), Request{Expect: gm.docket().Proposals[0].Preview.Digest})
	require.NoError(t, err)
	assert.Equal(t, []any{head + 1, rules.Word("adjust"), "level up", "Anna", proposal.Seq}, []any{gm.head(), made.Action, made.Note, made.Proposer, made.Accepts})
	assert.EqualValues(t, 3, gm.value("Jazz", "xp"))
	assert.Empty(t, gm.docket().Proposals)
	assert.Equal(t, client.Accepted, anna.proposals()[0].Fate)

	gm.do(on("amend", made) + " xp-=8 # cheaper")
	assert.EqualValues(t, 5, gm.value("Jazz", "xp"))
	anna.fails(fault.CodeRefused, "undo", "no entry to take back")
	void := gm.do(on("void", made) + " # too early")
	assert.Contains(t, anna.proposals()[0].FateText, "no longer counts: voided")
	gm.fails(fault.CodeRefused, on("accept", proposal), "accepted already")
	gm.do(on("overturn", void) + " # it was time")
	assert.EqualValues(t, 5, gm.value("Jazz", "xp"))
}

func TestAProposalIsAnsweredOnce(t *testing.T) {
	gm, anna := seated(t)
	boris := gm.as(gm.invite("Boris", "player"))
	declined, withdrawn, undone := anna.do("propose reward Jazz 1000"), anna.do("propose reward Jazz 10"), anna.do("propose reward Jazz 1")
	anna.fails(fault.CodeRefused, "propose reward Jazz 10", "proposed that already")
	boris.fails(fault.CodeForbidden, on("withdraw", withdrawn), "only its author")
	anna.fails(fault.CodeForbidden, on("decline", declined), "only a GM")
	assert.Equal(t, undone.Seq, anna.do("undo").Target, "undo takes back the latest proposal")
	gm.do(on("decline", declined) + " # not earned")
	anna.do(on("withdraw", withdrawn))
	for _, verb := range []string{"accept", "decline"} {
		gm.fails(fault.CodeRefused, on(verb, declined), "was declined")
		gm.fails(fault.CodeRefused, on(verb, withdrawn), "was withdrawn")
	}
	gm.fails(fault.CodeRefused, "accept 3", "is no proposal")

	gm.reopen(gm.deleteProjections)
	anna = gm.as(gm.invite("Anna", "player"))
	require.Len(t, anna.proposals(), 1)
	assert.Equal(t, "not earned", anna.proposals()[0].End.Note)
	assert.Empty(t, gm.proposals())
	assert.Zero(t, gm.value("Jazz", "money"))
}

func TestAMemberHasOnlySoManyOpenProposals(t *testing.T) {
	gm, anna := seated(t)
	var last client.Entry
	for n := range record.MaxProposals {
		last = anna.do(fmt.Sprint("propose reward Jazz ", n+1))
	}
	anna.fails(fault.CodeRefused, "propose reward Jazz 99", "10 proposals waiting")
	gm.as(gm.invite("Boris", "player")).do("propose reward Jazz 99")
	gm.do(on("decline", last))
	anna.do("propose reward Jazz 99")
}

func TestANameThatHasMovedDoesNotRedirectAProposal(t *testing.T) {
	gm, anna := seated(t)
	hit := gm.do("Jazz: attack Rod melee dice=30")
	gm.do("add spark Bee")
	var proposals []client.Entry
	for _, typed := range []string{
		"reward Bee 50", "handover Bee Anna", fmt.Sprintf(`insert before=%d "Jazz: hurt 7"`, hit.Seq), on("amend", hit) + " actor=Rod target=Jazz",
	} {
		proposals = append(proposals, anna.do("propose "+typed))
	}
	gm.do("rename Bee Wasp", "add spark Bee", "rename Jazz Meister", "add spark Jazz")
	assert.Equal(t, "reward Wasp 50", gm.docket().Proposals[0].Line)
	for _, p := range proposals {
		gm.do(on("accept", p))
	}
	assert.Equal(t, []int64{50, 0, 93, 100}, []int64{gm.value("Wasp", "money"), gm.value("Bee", "money"), gm.value("Meister", "health"), gm.value("Jazz", "health")})
	assert.Equal(t, []string{"Anna", ""}, []string{gm.playerOf("Wasp"), gm.playerOf("Bee")})
	assert.Contains(t, gm.show(hit.Seq).Line, "Rod: attack Meister")
}

func TestAProposalAboutARemovedSheetCannotBeAccepted(t *testing.T) {
	gm, anna := seated(t)
	anna.do("propose reward Rod 5", "propose handover Rod Anna")
	gm.do("void 4 # no Rod", "add spark Rod")
	for _, open := range gm.docket().Proposals {
		assert.Contains(t, open.Problem, "entry 4")
	}
}

func TestAProposedAnswerKeepsItsAttack(t *testing.T) {
	gm, anna := seated(t)
	first := gm.do("Rod: attack Jazz melee dice=30")
	proposal := anna.do("propose Jazz: dodge mod=9")
	gm.do("Rod: attack Jazz melee dice=31")
	assert.Contains(t, gm.do(on("accept", proposal)).Line, fmt.Sprint("from=", first.Seq))
}

func TestAProposalIsCheckedOnWhatIsPublic(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add spark Boss secret strength=9", "alias Boss Megatron", "item Boss Horns", "track Boss Rage 3")
	for _, author := range []*table{anna, gm} {
		author.fails(fault.CodeUnknown, `propose "reward Megatron 5"`, "Megatron")
		author.fails(fault.CodeUnknown, `propose "adjust Boss rage=1"`, "rage")
		author.fails(fault.CodeRefused, `propose "add spark Spy secret"`, "everyone can read")
		author.fails(fault.CodeRefused, `propose "describe Jazz gm=traitor"`, "everyone can read")
	}
	// A right guess and a wrong one are taken alike.
	right, wrong := anna.do(`propose "item Boss Horns 0"`), anna.do(`propose "item Boss Tail 0"`)
	assert.Equal(t, right.Notes, wrong.Notes)
	assert.Equal(t, events.Closed, gm.do(on("accept", right)).Veil)

	anna.fails(fault.CodeRefused, `propose "add spark Rod"`, "is taken")
	anna.fails(fault.CodeUnknown, `propose "void 99"`, "no entry 99")
	anna.fails(fault.CodeRefused, `propose "accept 3"`, "cannot be proposed")
	anna.fails(fault.CodeInvalid, `propose "whose turn?"`, "question")
	gm.as(gm.invite("Sam", "spectator")).fails(fault.CodeForbidden, "propose reward Jazz 5", "spectator")

	blind := gm.do("Jazz: check perception secret dice=10")
	gm.do(on("accept", anna.do("propose "+on("amend", blind)+" mod=3")))
	assert.Contains(t, gm.show(blind.Seq).Line, "mod=3")
}

func TestAForbiddenLineOffersToBeProposed(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit max-mod=5", "Jazz: check melee")
	for typed, want := range map[string]string{
		"adjust Jazz strength+=1 # trained": `propose "adjust Jazz strength+=1" # trained`,
		`add spark "Big Bee"`:               `propose "add spark \"Big Bee\""`,
		"void 7 # misclick":                 `propose "void 7" # misclick`,
		"Jazz: check melee mod=9":           `propose "Jazz: check melee mod=9"`,
		"Jazz: check melee dice=40":         `propose "Jazz: check melee dice=40"`,
		"handover Rod Anna":                 `propose "handover Rod Anna"`,
		"add 5 money to Jazz":               `propose "adjust Jazz money+=5"`,
	} {
		_, err := anna.try(typed)
		require.True(t, fault.Is(err, fault.CodeForbidden), "%s: %v", typed, err)
		require.True(t, CanPropose(err), typed)
		assert.Contains(t, fault.Suggestions(err), want)
		gm.do(on("accept", anna.do(want)))
		gm.do("Jazz: check melee")
		if strings.HasPrefix(typed, "void") {
			assert.Equal(t, events.Voided, gm.show(7).Status)
		}
	}
	for _, typed := range []string{"add spark Spy secret", "accept 3", "add spark Jazz"} {
		_, err := anna.try(typed)
		assert.True(t, fault.Is(err, fault.CodeForbidden) && !CanPropose(err), typed)
	}
}

func TestAProposalCanBeASentence(t *testing.T) {
	_, anna := seated(t)
	for typed, want := range map[string]string{
		`propose "add 5 money to Jazz"`:            "adjust Jazz money+=5",
		"I propose add 6 money to Jazz":            "adjust Jazz money+=6",
		"предлагаю награда Jazz 7":                 "reward Jazz 7",
		"предложить «изменить Jazz сила+=1» # так": "adjust Jazz strength+=1",
		`propose add spark "Big Bee"`:              `add spark "Big Bee"`,
		`propose line="reward Jazz 8"`:             "reward Jazz 8",
		"propose Rod: hurt 9":                      "Rod: hurt 9",
		"propose hurt Jazz, Rod 3":                 "Jazz, Rod: hurt 3",
	} {
		assert.Equal(t, want, anna.do(typed).Proposal.Line, typed)
	}
}

func TestAPastedSheetIsProposedAndBecomesItsAuthors(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add frame Model grid=5 cpu=2 engines=2 psi=2 capacity=6 dissipation=1 arms=2")
	model, err := gm.Sheet(t.Context(), "Model", Past{})
	require.NoError(t, err)
	pasted := "add frame Lancer notation=" + model.Notation + strings.Repeat("\n", line.MaxLength)
	_, err = anna.try(pasted)
	require.True(t, CanPropose(err), err)

	proposal := anna.do(`propose "` + pasted + `" # my machine`)
	made := gm.do(on("accept", proposal))
	assert.Equal(t, "Anna", gm.playerOf("Lancer"))
	gm.do(on("overturn", gm.do(on("void", made)+" # wait")) + " # go on")
	assert.Equal(t, "Anna", gm.playerOf("Lancer"))

	left := anna.do("propose add spark Orphan")
	gm.do("dismiss Anna", on("accept", left))
	assert.Empty(t, gm.playerOf("Orphan"))
}

func TestADisputesProposalIsChangedCounteredAndWithdrawn(t *testing.T) {
	gm, anna := seated(t)
	boris := gm.as(gm.invite("Boris", "player"))
	roll := gm.do("Jazz: check melee dice=30")
	ask := func(mod int) string { return fmt.Sprintf(`dispute %d "amend %[1]d mod=%d" # fog`, roll.Seq, mod) }
	first := anna.do(ask(-1))
	gm.do(on("comment", roll) + " # how thick?")
	second := anna.do(ask(-15))
	assert.Contains(t, second.Headline, "Anna now proposes otherwise")
	require.Len(t, gm.docket().Disputes, 1)
	assert.Len(t, gm.docket().Disputes[0].Comments, 1)
	gm.fails(fault.CodeRefused, on("accept", first), "replaced by the one in entry")
	boris.fails(fault.CodeRefused, ask(-15), "already disputed")

	counter, third := gm.do(ask(-5)), boris.do(ask(-9))
	gm.fails(fault.CodeRefused, on("accept", roll), fmt.Sprintf("%d, %d, %d", second.Seq, counter.Seq, third.Seq))
	assert.Contains(t, boris.do(on("withdraw", roll)).Headline, fmt.Sprintf("withdraws dispute %d of entry %d", third.Seq, roll.Seq))
	boris.fails(fault.CodeForbidden, on("withdraw", roll), "only its author")
	ruling := gm.do(on("accept", counter))
	assert.Contains(t, gm.show(roll.Seq).Line, "mod=-5")
	assert.Empty(t, gm.docket().Disputes)
	assert.Equal(t, client.Settled, gm.show(second.Seq).Proposal.Fate)

	// An overturn opens again what the ruling closed, and not what was withdrawn or replaced.
	gm.do(on("overturn", ruling) + " # on reflection")
	assert.Len(t, gm.docket().Disputes, 2)
	assert.Len(t, gm.query(`SELECT seq FROM unanswered_disputes`), 2)
	gm.do(on("decline", counter), on("accept", roll))
	assert.Contains(t, gm.show(roll.Seq).Line, "mod=-15")
}

func TestADisputeStoredAsTypedIsStillAccepted(t *testing.T) {
	gm, _ := seated(t)
	roll := gm.do("Jazz: check melee dice=30")
	w := &write{Campaign: gm.Campaign, command: followUpCommand(gm.id), content: oldDispute{roll.Seq}}
	require.NoError(t, w.record(t.Context()))
	assert.Equal(t, "correct 6 mod=-2", gm.docket().Disputes[0].Proposal)
	gm.do("accept 6")
	assert.Contains(t, gm.show(roll.Seq).Line, "mod=-2")
}

// oldDispute is one as the first releases stored it.
type oldDispute struct{ target rules.Seq }

func (oldDispute) fingerprint() string { return "" }

func (o oldDispute) decide(_ context.Context, d *draft) error {
	d.body.Note, d.body.Record = "fog", &events.Record{Type: events.Disputed, Target: o.target, Proposal: fmt.Sprint("correct ", o.target, " mod=-2")}
	return nil
}

func TestAnyEntryTakesComments(t *testing.T) {
	gm, anna := seated(t)
	hurt := anna.do("Jazz: hurt 5")
	first := gm.do(on("comment", hurt) + " # ouch")
	assert.Equal(t, hurt.Seq, anna.do(on("comment", first)+" # <b>indeed</b>").Target, "a reply joins the thread")
	told := anna.show(hurt.Seq)
	assert.Equal(t, []string{"ouch", "<b>indeed</b>"}, []string{told.History[0].Note, told.History[1].Note})
	assert.Zero(t, told.Dispute)
	anna.do("comment 1 # a fine start", "undo")
	anna.fails(fault.CodeInvalid, "comment 1", "say why")
	anna.fails(fault.CodeUnknown, "comment 99 # what?", "no entry 99")
	anna.fails(fault.CodeInvalid, "comment 1 # "+strings.Repeat("a", line.MaxLength), "2000")
}

func TestNoRecordOfAGMsNamesAnOffstageSheet(t *testing.T) {
	gm, anna := seated(t)
	made := gm.do("add spark Unicron offstage")
	proposal := anna.do("propose reward Jazz 5 # Unicron, if there is one, can pay")
	for _, typed := range []string{
		"comment 3 # wait until unicron comes", on("decline", proposal) + " # Unicron has it", "handover Unicron Anna", "handover Rod, Unicron Anna",
		`dispute 3 "void 3" # Unicron ate him`, "propose reward Jazz 6 # from Unicron",
	} {
		gm.fails(fault.CodeRefused, typed, "offstage")
	}
	gm.fails(fault.CodeUnknown, "propose reward Unicron 5", "no sheet")
	anna.fails(fault.CodeUnknown, fmt.Sprintf(`propose reward "#%d" 5`, made.Seq), "not understood")
	assert.NotContains(t, encoded(t, anna.show(gm.do(on("comment", made)+" # soon").Seq)), "Unicron")
	anna.do("propose add spark Unicron")
	assert.Contains(t, gm.docket().Proposals[1].Problem, "is taken")
}

func TestAGMsUndoVoidsWhatTheyAcceptedAndDoesNotReopenIt(t *testing.T) {
	gm, anna := seated(t)
	proposal := anna.do("propose reward Jazz 5")
	gm.do(on("accept", proposal), "undo")
	assert.Zero(t, gm.value("Jazz", "money"))
	gm.fails(fault.CodeRefused, on("accept", proposal), "accepted already")
	gm.do(on("accept", anna.do("propose reward Jazz 5")))
	assert.EqualValues(t, 5, gm.value("Jazz", "money"))
}
