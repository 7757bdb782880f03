package chat

import (
	"cmp"
	"context"
	"errors"
	"time"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/pause"
	"letopis/internal/base/text"
)

// newsWaits is how long answers may keep a place's news waiting.
const newsWaits = 15 * time.Second

// sendAll sends a place its answers, and then its news.
func (s *shift) sendAll(place chatstore.Place) {
	select {
	case <-s.connected:
	case <-s.ctx.Done():
		return
	}
	// A message that has gone out is noted though the shift has ended, or the next one would say it again.
	ctx, cancel := outlasting(s.ctx)
	defer cancel()
	for looked := time.Now(); s.ctx.Err() == nil; {
		t := s.first(place, (*task).answered)
		if t == nil {
			s.sendNews(ctx, place)
			return
		}
		if err := s.deliver(ctx, t.Answers[0], t.In.Lang, nil); err == nil || errors.Is(err, errShut) {
			s.persist("a chat message that was sent cannot be noted", func() error { return s.owe(ctx, t, t.Answers[1:]) })
		}
		if !place.Private && time.Since(looked) > newsWaits {
			s.sendNews(ctx, place)
			looked = time.Now()
		}
	}
}

// notice is news for one place.
type notice struct {
	messages []Outgoing
	lang     text.Lang
	// told notes that it has been said. It may be set with nothing to say.
	told func(context.Context) error
	// again is when there will be more though nothing is recorded, if ever.
	again time.Time
}

const (
	// gatherFor leaves a group most of its twenty messages a minute for answers.
	gatherFor = 6 * time.Second
	retryNews = 15 * time.Second
)

// sendNews tells a place what it has not been told. Nothing is queued: news is worked out anew from what was last told.
func (s *shift) sendNews(ctx context.Context, place chatstore.Place) {
	var again time.Time
	err := fault.Guard(func() (err error) {
		again, err = s.tellNext(ctx, place)
		return err
	})
	switch {
	case s.ctx.Err() != nil, errors.Is(err, errShut):
	case errors.Is(err, errOutdated):
		again = time.Now()
	case err != nil:
		s.log.Error("a chat's news cannot be worked out", "chat", place.Chat, "error", err)
		again = time.Now().Add(time.Minute)
	}
	s.inLane(place, func(l *lane) { l.alarm = again })
}

var errOutdated = errors.New("the news is out of date")

func (s *shift) tellNext(ctx context.Context, place chatstore.Place) (again time.Time, err error) {
	before := s.laneNow(place)
	if s.first(place, (*task).unanswered) != nil || time.Now().Before(before.gathering) {
		return before.gathering, nil
	}
	compose := s.feed
	if place.Private {
		compose = s.nudge
	}
	n, err := compose(ctx, place)
	if err != nil || n.told == nil {
		return n.again, err
	}
	// A line that came meanwhile may be in the news, and is about to get an answer of its own.
	if s.laneNow(place).received != before.received {
		return again, errOutdated
	}
	for i, m := range n.messages {
		var stale func() bool
		if began := time.Now(); i == 0 {
			stale = func() bool { return time.Since(began) > retryNews }
		}
		if err := s.deliver(ctx, m, n.lang, stale); err != nil {
			return again, err
		}
	}
	s.persist("news that was sent cannot be noted", func() error { return n.told(ctx) })
	if !place.Private && len(n.messages) > 0 {
		s.inLane(place, func(l *lane) { l.gathering = time.Now().Add(gatherFor) })
	}
	return time.Now(), nil
}

// wasRefused needs no escaping in any markup.
var wasRefused = text.T("The chat would not take a message of mine, so look at the chronicle for what has happened",
	"Чат не принял моё сообщение, поэтому о том, что произошло, читайте в летописи")

var errShut = errors.New("the bot may not write there")

// deliver tries a message until it is sent or can never be. One that may go stale is given up after a failure, to be written anew.
func (s *shift) deliver(ctx context.Context, m Outgoing, lang text.Lang, stale func() bool) error {
	for wait := time.Duration(0); ; {
		err := s.service.Send(ctx, m)
		f, _ := errors.AsType[*Failure](err)
		switch f = cmp.Or(f, new(Failure)); {
		case err == nil:
			if s.failing.Swap(false) {
				s.log.Info("chat messages go out again")
			}
			return nil
		case s.ctx.Err() != nil:
			return s.ctx.Err()
		case f.Kind == Shut:
			s.shut(ctx, m.Place, err)
			return errShut
		case f.Kind == Rejected:
			s.log.Error("the chat service refuses a message, which is dropped", "chat", m.Place.Chat, "error", err)
			instead := wasRefused.In(lang)
			if m.Text == instead {
				return nil
			}
			m.ID, m.Text, m.Buttons = m.ID+"r", instead, nil
			continue
		case f.Kind == Moved && f.To != m.Place.Chat && s.Moved(ctx, m.Place.Chat, f.To) == nil:
			if m.Place.Chat = f.To; stale != nil { // the binding has moved with what it was last told
				return errOutdated
			}
			continue
		case !s.failing.Swap(true):
			s.log.Warn("chat messages wait, and will be sent later", "error", err)
		}
		if wait = longer(wait, time.Second, retryNews); !pause.For(s.ctx, max(wait, f.Wait)) {
			return s.ctx.Err()
		}
		if stale != nil && stale() {
			return errOutdated
		}
	}
}

// shut stops a place's news until somebody writes from there.
func (s *shift) shut(ctx context.Context, place chatstore.Place, cause error) {
	s.log.Warn("the chat bot may not write to a chat, and waits until it hears from there", "chat", place.Chat, "error", cause)
	s.persist("a closed chat cannot be noted", func() error { return s.setShut(ctx, place, true) })
}

func (b *bot) setShut(ctx context.Context, place chatstore.Place, shut bool) error {
	if place.Private {
		return b.store.UpdateAccount(ctx, place.Key(b.name), func(a *chatstore.Account) { a.Shut = shut })
	}
	return b.store.UpdateGroup(ctx, place.Key(b.name), func(g *chatstore.Group) { g.Shut = shut })
}
