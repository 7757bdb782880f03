package entries

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/view/gamefiles"
	"letopis/internal/view/members"
	"letopis/projections"
	"letopis/rules"
)

var (
	veilLabels = map[events.Veil]text.Text{
		events.Partly: text.T("partly sealed", "частично скрыта"),
		events.Closed: text.T("sealed", "скрыта"),
		events.Secret: text.T("secret", "тайная"),
	}
	revealed = text.T("revealed", "раскрыта")
)

// Entry tells one entry in full.
func (pr Presenter) Entry(seq rules.Seq) (client.Entry, error) {
	e, err := ruling.Find(pr.Reader, seq)
	if err != nil {
		return client.Entry{}, err
	}
	told, err := pr.Brief(e, nil)
	if err != nil {
		return client.Entry{}, err
	}
	told.Offers = pr.offersAfter(pr.Now, seq)
	if from := e.Intent.Args[rules.FromParam.Name].Entry(); from != 0 && e.Status == events.Standing {
		told.Offers = append(told.Offers, pr.offersAfter(pr.Now, from)...) // such as the attack that a dodge failed to stop
	}
	told.Offers = append(told.Offers, pr.offerToTakeBack(e)...)
	if err := pr.compareFiles(&told, e); err != nil {
		return client.Entry{}, err
	}
	told.History, err = Of(pr.AsOf(e)).history(e)
	return told, err
}

// Brief tells an entry without its offers and history. It takes
// the revised entries of a preview from simulated, since the reader does not have them yet.
func (pr Presenter) Brief(e *projections.Entry, simulated []*projections.Entry) (told client.Entry, err error) {
	pr = Of(pr.AsOf(e))
	told = client.Entry{
		Seq: e.Seq, Time: e.Time, Hash: e.Hash, Type: client.PlayEntry, Action: cmp.Or(e.Verb, e.Action),
		Author: pr.Author(e), Note: e.Note, Post: e.Post, Target: e.Target, OverturnedBy: e.OverturnedBy,
		Facts: map[rules.Word]int64{}, FactLabels: map[rules.Word]string{}, Rolls: []client.Roll{}, Changes: pr.Changes(e.Changes),
	}
	told.Status, told.StatusLabel = pr.Status(e)
	if e.Author.Via != "" {
		told.Via = &client.Via{Bot: e.Author.Via, Member: e.Author.Name}
	}
	if len(pr.Now.Scenes) > 1 && !e.Scene.IsZero() {
		told.Scene = pr.SceneName(pr.Now, e.Scene)
	}
	if told.Line, err = pr.Line(e); err != nil {
		return told, err
	}
	if told.Headline, err = pr.Headline(e); err != nil {
		return told, err
	}
	if told.Dispute, err = pr.Reader.Dispute(e.Seq); err != nil {
		return told, err
	}
	games := gamefiles.Of(pr.Presenter)
	if told.Game, err = games.Change(e, false); err != nil {
		return told, err
	}
	if e.IsPlay() {
		pr.tellPlay(&told, e)
		if err := pr.tellFate(&told, e); err != nil {
			return told, err
		}
	}
	switch {
	case e.Record != nil:
		told.Type, told.Notes = client.RecordEntry, members.Of(pr.Presenter).Notes(e)
	case e.Ruling != nil && told.Game != nil:
		told.Type, told.Changes = client.RulingEntry, games.SheetChanges(e.Consequences.Changes)
		told.Revised, err = pr.revised(games.WentOtherwise(e.Consequences.Revised), simulated)
	case told.Game != nil:
		told.Changes = games.SheetChanges(e.Changes)
	case e.Ruling != nil:
		told.Type, told.Changes = client.RulingEntry, games.RulingChanges(e.Consequences.Changes)
		told.Revised, err = pr.revised(e.Consequences.Revised, simulated)
	}
	return told, cmp.Or(err, pr.TellProposals(&told, e))
}

// compareFiles adds what an entry changed in a game's file, which a page of the chronicle has no room for.
func (pr Presenter) compareFiles(told *client.Entry, e *projections.Entry) (err error) {
	if told.Game != nil {
		told.Game, err = gamefiles.Of(pr.Presenter).Change(e, true)
	}
	return err
}

func (pr Presenter) tellPlay(told *client.Entry, e *projections.Entry) {
	words, outcome := pr.Registry.Words(e.Intent), e.Outcome
	if e.Ruling != nil { // an inserted entry reads as the play that it is, and its placement says the rest
		told.Headline = pr.Event(e)
	}
	if told.Actor, told.Steps = pr.SheetName(e.Intent.Actor), pr.Steps(e); e.Intent.Crowd != nil {
		told.Crowd = pr.ActorNames(e.Intent)
	}
	if action := pr.Registry.Action(e.Intent.Action, e.Intent.Kind); action != nil {
		told.Prose, told.AddedRule = action.Passage(e.Intent), pr.Registry.IsAdded(e.Intent)
	}
	told.Result, told.ResultLabel = outcome.Result, words.Label(outcome.Result, pr.Lang)
	for key, n := range outcome.Facts {
		told.Facts[key], told.FactLabels[key] = n, words.Label(key, pr.Lang)
	}
	told.IdleFacts, told.Rolls = pr.idleFacts(outcome.Facts), pr.Rolls(words, outcome.Rolls)
	if e.Intent.Thread != nil {
		told.Rolls = pr.ThreadRolls(e.Seq, e.Intent.Thread)
	}
	told.Veil, told.VeilLabel, told.Revealed = e.Veil, veilLabels[e.Veil].In(pr.Lang), e.Revealed
	if e.Revealed {
		told.VeilLabel = revealed.In(pr.Lang)
	} else if e.Veil != "" && !pr.IsGM() {
		withholdTotals(told.Rolls)
	}
	if e.Status == events.Standing {
		notes := pr.worthSaying(slices.Concat(outcome.Notes, outcome.SecretNotes))
		told.Notes, told.Waived, told.Report = pr.Messages(notes), pr.Messages(outcome.Waived), pr.battleReport(notes)
		if pr.cameToNothing(e) {
			told.Notes = append(told.Notes, nothingChanged.In(pr.Lang))
		}
	}
	if e.Lapse != nil {
		told.Lapse = pr.Message(*e.Lapse)
	}
}

// offersAfter lists the answers to everything that an entry has left open.
func (pr Presenter) offersAfter(st *rules.State, seq rules.Seq) []client.Offer {
	var all []client.Offer
	for _, s := range st.Sheets {
		for _, m := range s.Marks {
			if m.ID.Entry == seq && m.Traits.Has(rules.Overdue) {
				all = append(all, pr.WayBack(s)...)
			} else if m.ID.Entry == seq {
				all = append(all, pr.Offers(st, s, m)...)
			}
		}
	}
	return all
}

var ifRepeat = text.T("if this was sent twice by mistake", "если это отправлено повторно по ошибке")

// offerToTakeBack is for the author of what looks like a repeat, while nothing has followed it.
func (pr Presenter) offerToTakeBack(e *projections.Entry) []client.Offer {
	if !e.Outcome.MayRepeat() || e.Verb != "" || e.Seq != pr.Reader.Head.Seq || e.Author.Member != pr.Member.ID || !pr.Plays(e.Intent.Actor) {
		return nil
	}
	undo := rules.Intent{Action: record.Undo, Args: rules.Values{ruling.EntryParam().Name: rules.EntryValue(e.Seq)}}
	return []client.Offer{{
		Sheet: pr.SheetName(e.Intent.Actor), Action: undo.Action, Label: pr.Label(undo.Action), Line: pr.Format(undo),
		Note: ifRepeat.In(pr.Lang), Remark: ifRepeat.In(pr.Lang),
	}}
}

// withholdTotals is for rolls that may lack a secret sheet's modifiers, whose sums would be wrong.
func withholdTotals(rolls []client.Roll) {
	for i := range rolls {
		rolls[i].Total, rolls[i].Target, rolls[i].Difficulty = nil, nil, nil
	}
}
