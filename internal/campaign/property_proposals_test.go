package campaign

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/improv"
	"letopis/projections"
	"letopis/rules"
)

var answersToProposals = []rules.Word{"propose", "accepted play", "accepted ruling", "decline", "withdraw", "changed dispute", "comment"}

// stepOfProposals now and then makes a proposal, or answers one that play and rulings have gone on past.
func (s *simulation) stepOfProposals() rules.Word {
	if s.head() < 12 || !s.player.OneIn(4) {
		return ""
	}
	if s.proposer == nil {
		invited, err := s.Invite(s.t.Context(), "Proposer", "player", seededID(s.player))
		require.NoError(s.t, err)
		s.proposer = s.as(invited.Token)
		s.follow()
	}
	docket := s.docket()
	if open := docket.Proposals; len(open) > 0 && s.player.OneIn(2) {
		return s.answer(improv.Pick(s.player, open))
	}
	if open := docket.Disputes; len(open) > 0 && s.player.OneIn(3) {
		return s.argue(improv.Pick(s.player, open))
	}
	typed := s.player.Line(s.state())
	if s.player.OneIn(3) {
		typed = s.ruling()
	}
	before := s.standings()
	e, _ := s.attemptAs(s.proposer, "propose "+line.Quote(typed, text.English)+" # please", "")
	require.Equal(s.t, before, s.standings(), "a proposal changes nothing")
	return e.Action
}

func (s *simulation) answer(open client.OpenProposal) rules.Word {
	seq := open.Opened.Seq
	defer func() {
		_, again := s.attempt(fmt.Sprint("accept ", seq), "")
		require.False(s.t, again, "proposal %d was answered already", seq)
	}()
	if open.Preview == nil || s.player.OneIn(4) {
		author, verb := s.table, "decline "
		if s.player.OneIn(2) {
			author, verb = s.proposer, "withdraw "
		}
		e, ok := s.attemptAs(author, fmt.Sprint(verb, seq), "")
		require.True(s.t, ok)
		return e.Action
	}
	e, ok := s.attempt(fmt.Sprint("accept ", seq), open.Preview.Expect())
	require.True(s.t, ok, "the docket previewed proposal %d", seq)
	require.Equal(s.t, seq, e.Accepts)
	s.checkOracle()
	if e.Type == client.RulingEntry {
		return "accepted ruling"
	}
	both := stored(s.table, func(r *projections.Reader) ([]*projections.Entry, error) { return r.Entries([]rules.Seq{seq, e.Seq}) })
	asked, made := both[0].Record.Ask.Intent, both[1].Intent
	require.Equal(s.t, asked.Action, made.Action)
	require.Equal(s.t, asked.Actors(), made.Actors())
	return "accepted play"
}

// argue has the player counter a dispute, change that, and perhaps withdraw it.
func (s *simulation) argue(d client.Dispute) rules.Word {
	seq := d.Entry.Seq
	if s.player.OneIn(3) {
		e, _ := s.attemptAs(s.proposer, fmt.Sprint("comment ", d.Opened.Seq, " # I saw it too"), "")
		return e.Action
	}
	s.attemptAs(s.proposer, fmt.Sprintf(`dispute %d "reroll %[1]d" # or this`, seq), "")
	changed, ok := s.attemptAs(s.proposer, fmt.Sprintf(`dispute %d "void %[1]d" # no, this`, seq), "")
	if !ok {
		return ""
	}
	own := slices.DeleteFunc(s.proposer.show(seq).OpenDisputes, func(p client.Proposal) bool { return !p.Mine })
	require.Len(s.t, own, 1)
	require.Equal(s.t, changed.Seq, own[0].Opened.Seq)
	if s.player.OneIn(2) {
		_, ok = s.attemptAs(s.proposer, fmt.Sprint("withdraw ", seq), "")
		require.True(s.t, ok)
	}
	return "changed dispute"
}
