package history

import (
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/rules"
)

// Entry is an entry as it stands after all rulings. Its maps and slices are shared, and must not be changed.
type Entry struct {
	Seq     rules.Seq
	Place   events.Place
	Time    time.Time
	Hash    events.Hash
	Command uuid.UUID
	Author  events.Author
	Note    string
	Post    string
	Status  events.Status
	// Scene is zero for an entry that concerns the whole campaign.
	Scene  rules.ID
	Target rules.Seq

	// Action is empty unless the entry is play.
	Action rules.Word
	// Battle is the entry that started the battle in which it was played.
	Battle rules.Seq
	Intent rules.Intent
	// Outcome is the last one that the entry had, even if it has no effect now.
	Outcome rules.Outcome
	Lapse   *rules.Message
	// Key and Given are the entry's own, whatever rulings did to its dice.
	Key      dice.Key
	Given    []rules.Die
	DiceFrom rules.Seq
	Changes  []rules.Change
	Veil     events.Veil
	Revealed bool

	// Verb is the kind of ruling or record.
	Verb rules.Word
	// Ruling lacks its revisions. Consequences tell what they did.
	Ruling       *events.Ruling
	Consequences Consequences
	OverturnedBy rules.Seq
	Record       *events.Record

	// MentionedBy are the later rulings and records that named or revised it, oldest first.
	MentionedBy []rules.Seq
	// Previous is the last entry before it with the same verb or, for a forum import, the import before.
	// Following these links finds them all, which a damaged index might not.
	Previous rules.Seq
}

// Consequences are what a ruling or a record changed when it was made.
type Consequences struct {
	Revised []Revised      `json:"revised,omitempty"`
	Changes []rules.Change `json:"changes,omitempty"`
	Roster  *RosterChange  `json:"roster,omitempty"`
}

// Revised is a play entry before and after a ruling.
type Revised struct {
	Seq    rules.Seq `json:"seq"`
	Before Standing  `json:"before"`
	After  Standing  `json:"after"`
}

// Standing is how a play entry stood, in brief.
type Standing struct {
	Status  events.Status  `json:"status"`
	Result  rules.Word     `json:"result,omitempty"`
	Facts   rules.Numbers  `json:"facts,omitempty"`
	Faces   []int          `json:"faces,omitempty"`
	Lapse   *rules.Message `json:"lapse,omitempty"`
	Changes []rules.Change `json:"changes,omitempty"`
	Steps   []StepStanding `json:"steps,omitempty"`
}

// StepStanding is how one step of a crowd that rolled stood. Sheet is the one by which it differs from the others.
type StepStanding struct {
	Sheet  rules.ID      `json:"sheet,omitzero"`
	Result rules.Word    `json:"result,omitempty"`
	Facts  rules.Numbers `json:"facts,omitempty"`
}

// IsPlay reports whether the entry is something that happened in the game.
func (e *Entry) IsPlay() bool { return e.Action != "" }

// Effects returns what the entry does to the state as things stand.
func (e *Entry) Effects() []rules.Effect {
	if e.Status != events.Standing {
		return nil
	}
	return e.Outcome.Effects
}

// series is what Previous links the entry by, or "" for ordinary play.
func (e *Entry) series() rules.Word {
	if e.Verb == "" && e.Action == rules.ForumImport {
		return e.Action
	}
	return e.Verb
}

func (e *Entry) standing() Standing {
	s := Standing{Status: e.Status, Lapse: e.Lapse, Changes: e.Changes}
	if e.Status == events.Standing {
		s.Result, s.Facts = e.Outcome.Result, e.Outcome.Facts
		for _, roll := range e.Outcome.Rolls {
			s.Faces = append(s.Faces, roll.Faces...)
		}
	}
	if s.Faces != nil {
		s.Steps = e.stepStandings()
	}
	return s
}

func (e *Entry) stepStandings() (all []StepStanding) {
	for _, step := range e.Outcome.Steps {
		one := StepStanding{Result: step.Result, Facts: step.Facts}
		for _, share := range e.Intent.Shares {
			if last := len(share.Sheets) - 1; share.Slot == step.Slot && e.Intent.Crowd != nil {
				one.Sheet = share.Sheets[0]
			} else if share.Slot == step.Slot && last >= 0 {
				one.Sheet = share.Sheets[last]
			}
		}
		all = append(all, one)
	}
	return all
}

func newEntry(recorded *events.Entry, body events.Body) *Entry {
	e := &Entry{
		Seq: recorded.Seq, Place: events.PlaceOf(recorded.Seq), Time: recorded.Time, Hash: recorded.Hash,
		Command: recorded.Command, Author: body.Author, Note: body.Note, Post: body.Post,
		Status: events.Standing, Key: body.Key, Record: body.Record,
	}
	if play := body.Play; play != nil {
		e.Action, e.Scene = play.Intent.Action, play.Outcome.Scene
		e.Intent, e.Outcome, e.Given, e.Veil = play.Intent, play.Outcome, play.Given, play.Veil
	}
	if body.Ruling != nil {
		e.Ruling = new(*body.Ruling)
		e.Ruling.Revisions = nil
		e.Verb, e.Target = rules.Word(e.Ruling.Verb), e.Ruling.Target
	}
	if body.Record != nil {
		e.Verb, e.Target = rules.Word(body.Record.Type), body.Record.Target
	}
	return e
}
