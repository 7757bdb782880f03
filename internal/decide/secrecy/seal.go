// Package secrecy decides, once and as an entry is written, what only a GM may see.
// Everything that players read is projected from the public bodies that it leaves.
package secrecy

import (
	"cmp"
	"reflect"
	"slices"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	words = text.BuiltIn("secrecy")

	// SecretRoll is the action that a secret roll shows in public, and the name of a hidden roll.
	SecretRoll = words.Word("secret-roll", "Secret roll", "Тайный бросок")

	// Backstage is the action that shows in public for any other entry of which nothing does.
	Backstage = words.Word("backstage", "Behind the screen", "За ширмой")

	// Unsaid stands in for a reason that could give a secret away.
	Unsaid = words.Phrase("unsaid", "the rules do not allow it, for a reason that only the GM can see",
		"правила этого не позволяют; причину видит только мастер")
)

// History is what sealing reads of a campaign.
type History interface {
	Summary() *history.Campaign
	SecretSheets() ([]*rules.ID, error)
	Entry(seq rules.Seq) (*history.Entry, error)
	Veil(seq rules.Seq) (events.Veil, error)
}

type sealer struct {
	head    *rules.Registry
	rulesOf map[rules.Seq]*rules.Registry
	reader  History
	secret  map[rules.ID]bool
	veils   map[rules.Seq]events.Veil
	sealed  []events.Sealed
	err     error
}

// Seal splits the body of a campaign's next entry into what all may see and what only a GM may.
func Seal(registry *rules.Registry, reader History, whole events.Body) (events.Body, []events.Sealed, error) {
	return SealRevised(registry, nil, reader, whole)
}

// SealRevised is [Seal] for a ruling that decides some entries by other rules than the head's.
// Only an action's own declaration says which of its arguments name a sheet, and which may show.
func SealRevised(head *rules.Registry, rulesOf map[rules.Seq]*rules.Registry, reader History, whole events.Body) (events.Body, []events.Sealed, error) {
	s := &sealer{head: head, rulesOf: rulesOf, reader: reader, secret: map[rules.ID]bool{}, veils: map[rules.Seq]events.Veil{}}
	known, err := reader.SecretSheets()
	if err != nil {
		return events.Body{}, nil, err
	}
	for _, id := range known {
		s.secret[*id] = true
	}
	public := whole
	if whole.Play != nil {
		s.sealPlay(reader.Summary().Head.Seq+1, &public)
	}
	if whole.Ruling != nil {
		s.sealRuling(&public)
	}
	return public, s.sealed, s.err
}

func (s *sealer) veilOf(seq rules.Seq) events.Veil {
	veil, known := s.veils[seq]
	if !known && s.err == nil {
		veil, s.err = s.reader.Veil(seq)
		s.veils[seq] = veil
	}
	return veil
}

func (s *sealer) sealPlay(seq rules.Seq, body *events.Body) {
	whole := *body.Play
	p := s.open(seq, whole.Intent, whole.Outcome)
	if p.veil == "" {
		return
	}
	whole.Veil = p.veil
	own := events.Sealed{Seq: seq, Play: &whole, Note: body.Note, Post: body.Post}
	body.Play = &events.Play{Intent: p.intent(whole.Intent), Given: p.dice(whole.Given), Outcome: p.outcome(), Veil: p.veil}
	if p.hidesKey() {
		own.Key, body.Key = body.Key, ""
	}
	if p.veil.Covers(events.Closed) && body.Ruling == nil { // a ruling's reason is for the table
		body.Note = ""
	}
	if p.veil == events.Secret {
		body.Post = ""
	}
	s.sealed = append(s.sealed, own)
}

func (s *sealer) sealRuling(body *events.Body) {
	ruling := *body.Ruling
	ruling.Revisions = slices.Clone(ruling.Revisions)
	body.Ruling = &ruling
	var target *play
	for i, whole := range ruling.Revisions {
		p := s.sealRevision(&ruling.Revisions[i])
		if p != nil && whole.Seq == ruling.Target {
			target = p
		}
	}
	if ruling.Verb != events.Amend && ruling.Verb != events.Reroll {
		return
	}
	if target == nil { // an amendment that leaves the outcome as it was
		target = s.reopen(&events.Revision{Seq: ruling.Target})
	}
	if target == nil || target.veil == "" {
		return
	}
	// This is filed under the target, so that revealing that entry reveals it too.
	own := events.Sealed{Seq: ruling.Target, Amendment: ruling.Amendment}
	if ruling.Amendment != nil {
		ruling.Amendment = target.amendment(*ruling.Amendment)
	}
	if target.hidesKey() {
		own.Key, body.Key = body.Key, ""
	}
	s.sealed = append(s.sealed, own)
}

// reopen looks at an earlier play as a revision leaves it.
func (s *sealer) reopen(r *events.Revision) *play {
	var e *history.Entry
	if s.err == nil {
		e, s.err = s.reader.Entry(r.Seq)
	}
	if e == nil {
		return nil
	}
	return s.open(r.Seq, *cmp.Or(r.Intent, &e.Intent), *cmp.Or(r.Outcome, &e.Outcome))
}

// sealRevision returns nil if nothing in the campaign or the revision is secret.
func (s *sealer) sealRevision(r *events.Revision) *play {
	if !s.reader.Summary().Sealed && len(s.sealed) == 0 && (r.Outcome == nil || !holdsSecrets(*r.Outcome)) {
		return nil
	}
	p := s.reopen(r)
	if p == nil {
		return nil
	}
	r.Veil = p.veil
	whole := *r
	if r.Lapse != nil && (p.veil != "" || p.tellsWhy(*r.Lapse)) {
		r.Lapse = new(Unsaid.With())
	}
	if r.Intent != nil && p.veil != "" {
		r.Intent = new(p.intent(*r.Intent))
	}
	if r.Outcome != nil && p.veil != "" {
		r.Outcome = new(p.outcome())
	}
	if !reflect.DeepEqual(whole, *r) {
		s.sealed = append(s.sealed, events.Sealed{Seq: r.Seq, Revision: &whole})
	}
	return p
}

// IsWithheld reports the action that stands in public for one of which nothing shows.
func IsWithheld(action rules.Word) bool { return action == SecretRoll || action == Backstage }
