package chat

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"letopis/internal/access/chatstore"
	"letopis/internal/journal"
)

// task is a message from when it is on disk until its last answer has been sent.
// What its deletion leaves behind shows that the message has come before.
type task struct {
	In       Incoming  `json:"in"`
	Received time.Time `json:"received"`
	// Command records its line once, however often it is handled.
	Command uuid.UUID `json:"command"`
	// Answers are those still to send. There are none until it has been handled.
	Answers []Outgoing `json:"answers,omitempty"`
}

func (t *task) answered() bool   { return len(t.Answers) > 0 }
func (t *task) unanswered() bool { return len(t.Answers) == 0 }

// How many of one sender's answers may wait in a place before their next message is dropped.
const (
	maxWaiting         = 200
	maxWaitingStranger = 5
)

// Receive implements [Inbox].
func (s *shift) Receive(ctx context.Context, m Incoming) error {
	if s.first(m.Place, func(t *task) bool { return t.In.ID == m.ID }) != nil {
		return nil
	}
	if flood, err := s.floods(ctx, m); flood || err != nil {
		return err
	}
	var t *task
	err := s.tasks.Change(ctx, m.ID, func(kept journal.Kept[task]) (*task, error) {
		if t = kept.Value; kept.Revision == 0 {
			t = &task{In: m, Received: time.Now().UTC(), Command: uuid.New()}
		}
		return t, nil
	})
	if err == nil && t != nil {
		s.queue(t)
	}
	return err
}

// floods reports a sender who writes faster than the service lets the bot answer.
func (s *shift) floods(ctx context.Context, m Incoming) (bool, error) {
	var waiting, unanswered int
	s.inLane(m.Place, func(l *lane) {
		for _, t := range l.tasks {
			switch {
			case t.In.From != m.From:
			case t.answered():
				waiting++
			case !m.Place.Private: // in private the first of them may be what links the sender
				unanswered++
			}
		}
	})
	if waiting+unanswered < maxWaitingStranger {
		return false, nil
	}
	if waiting >= maxWaiting {
		s.log.Warn("a chat message is dropped, since too many answers wait for its sender", "chat", m.Place.Chat)
		return true, nil
	}
	if m.Command == startCommand && (m.Place.Private || m.Unseen) {
		return false, nil
	}
	account, err := s.account(ctx, m.From)
	if account == nil || m.Place.Private {
		return account == nil, err
	}
	group, err := s.group(ctx, m.Place)
	return group != nil && account.SeatIn(group.By.Campaign) == nil, err
}

func (s *shift) queue(t *task) {
	place := t.In.Place
	s.inLane(place, func(l *lane) {
		if !slices.ContainsFunc(l.tasks, func(other *task) bool { return other.In.ID == t.In.ID }) {
			l.tasks, l.received = append(l.tasks, t), l.received+1
		}
		s.rouse(place, &l.answering, s.answerAll)
	})
}

// resume takes up what the last shift left.
func (s *shift) resume() error {
	left, err := s.tasks.All(s.ctx)
	slices.SortStableFunc(left, func(a, b task) int { return a.Received.Compare(b.Received) })
	for i := 0; i < len(left) && err == nil; i++ {
		s.queue(&left[i])
	}
	return err
}

// answerAll handles a place's messages in order.
func (s *shift) answerAll(place chatstore.Place) {
	for s.ctx.Err() == nil {
		s.inLane(place, func(l *lane) { s.rouse(place, &l.sending, s.sendAll) })
		t := s.first(place, (*task).unanswered)
		if t == nil {
			return
		}
		s.persist("a chat message cannot be answered yet", func() error {
			answers, err := s.answer(s.ctx, t.In, t.Command)
			if err != nil {
				return err
			}
			return s.owe(s.ctx, t, answers)
		})
	}
}

// owe stores the answers that are left to send. With none the task is done.
func (s *shift) owe(ctx context.Context, t *task, answers []Outgoing) error {
	err := s.tasks.Change(ctx, t.In.ID, func(kept journal.Kept[task]) (*task, error) {
		if kept.Value == nil || len(answers) == 0 {
			return nil, nil
		}
		kept.Value.Answers = answers
		return kept.Value, nil
	})
	if err == nil {
		s.inLane(t.In.Place, func(l *lane) {
			if t.Answers = answers; len(answers) == 0 {
				l.tasks = slices.DeleteFunc(l.tasks, func(other *task) bool { return other == t })
			}
		})
	}
	return err
}

// Moved implements [Inbox].
func (s *shift) Moved(ctx context.Context, from, to chatstore.ChatID) error {
	err := s.moves.Put(ctx, string(from), &to) // for the messages that were written before and are handled after
	if err == nil {
		s.log.Info("a chat group has a new id, and its binding follows it", "from", from, "to", to)
		err = s.store.Move(ctx, s.name, from, to)
	}
	return err
}
