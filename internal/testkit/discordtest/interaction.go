package discordtest

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"time"
)

type interactionType int

const (
	slashCommand interactionType = 2
	component    interactionType = 3
	autocomplete interactionType = 4
)

const (
	deadline  = 3 * time.Second
	tokenLife = 15 * time.Minute
)

type interaction struct {
	id      string
	kind    interactionType
	user    *User
	channel *Channel
	at      time.Time

	// A bot that has restarted cannot know that it has called back before, so it may do so once for each delivery.
	deliveries, callbacks int
	acknowledged          bool
	original              *message
	choices               []string
}

func (c *Channel) context() int {
	if c.with != nil {
		return 1
	}
	return 0
}

func (u *User) interact(in *Channel, kind interactionType, data object) (i *interaction) {
	s, token := u.s, "aW50ZXJhY3Rpb246"+rand.Text()
	s.do(func() {
		i = &interaction{id: s.newID(), kind: kind, user: u, channel: in, at: s.now()}
		s.interactions[token] = i
		maps.Copy(data, object{"id": i.id, "application_id": ApplicationID, "type": kind, "token": token, "version": 1,
			"channel": in.object(), "context": in.context(), "locale": u.locale})
		if in.with != nil {
			data["user"] = u.object()
		} else {
			data["member"] = object{"user": u.object(), "roles": []string{}}
		}
		if s.endpoint == "" {
			s.dispatch(event{name: "INTERACTION_CREATE", data: in.locate(data), of: i})
		}
		if troubles := s.troubles; i.deliveries > 0 && s.delay == 0 {
			time.AfterFunc(deadline, func() {
				s.do(func() {
					if !i.acknowledged && s.troubles == troubles {
						s.violate("an interaction of %s was not acknowledged within 3 seconds", u.name)
					}
				})
			})
		}
	})
	return i
}

// AwaitAcknowledged waits until no interaction can still be acknowledged.
func (s *Server) AwaitAcknowledged() {
	s.t.Helper()
	s.await("every interaction to be acknowledged", func() bool {
		return s.countInteractions(s.unacknowledged) == 0
	})
}

// AwaitAnswered waits, besides, until nobody is shown that the bot is thinking.
func (s *Server) AwaitAnswered() {
	s.t.Helper()
	s.await("the bot to stop thinking", func() bool {
		return s.countInteractions(s.unacknowledged)+s.countInteractions(s.thinking) == 0
	})
}

// Thinking counts the placeholders that are neither replaced, deleted nor expired.
func (s *Server) Thinking() int {
	return read(s, func() int { return s.countInteractions(s.thinking) })
}

func (s *Server) unacknowledged(i *interaction) bool {
	return !i.acknowledged && i.deliveries > 0 && s.now().Sub(i.at) <= deadline
}

func (s *Server) thinking(i *interaction) bool {
	return i.original != nil && i.original.loading && !i.original.deleted && s.now().Sub(i.at) <= tokenLife
}

func (s *Server) countInteractions(match func(*interaction) bool) (n int) {
	for _, i := range s.interactions {
		if match(i) {
			n++
		}
	}
	return n
}

// callback knows the deferred message and the choices, of all the responses that Discord takes.
func (s *Server) callback(c call) *reply {
	unknown := refuse(http.StatusNotFound, 10062, "Unknown interaction")
	i := s.interactions[c.PathValue("token")]
	if i == nil || i.id != c.PathValue("id") {
		s.violate("a callback for an interaction that never was")
		return unknown
	}
	if i.callbacks++; i.callbacks > i.deliveries {
		s.violate("an interaction of %s was acknowledged twice", i.user.name)
	}
	if i.acknowledged {
		return refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	}
	if s.now().Sub(i.at) > deadline {
		return unknown
	}
	var r struct {
		Type int
		Data struct {
			Flags   int
			Choices []struct{ Name, Value string }
		}
	}
	switch err := c.decode(&r); {
	case err != nil:
		return s.invalid(c, err)
	case i.kind == autocomplete && r.Type == 8 && r.Data.Choices != nil:
		err = between("the number of choices", len(r.Data.Choices), 0, 25)
		var values []string
		for _, choice := range r.Data.Choices {
			err = errors.Join(err, length("a choice's name", choice.Name, 1, 100), length("a choice's value", choice.Value, 1, 100))
			values = append(values, choice.Value)
		}
		if err != nil {
			return s.invalid(c, err)
		}
		i.choices = values
	case i.kind != autocomplete && r.Type == 5 && r.Data.Flags&^ephemeral == 0:
		i.original = s.newMessage(i.channel, i.reader(r.Data.Flags))
	default:
		return s.invalid(c, fmt.Errorf("%s does not answer an interaction of type %d", c.body, i.kind))
	}
	i.acknowledged = true
	return &reply{status: http.StatusNoContent}
}

// reader is the one person who sees a message with these flags, if not everybody does.
func (i *interaction) reader(flags int) *User {
	if flags&ephemeral == 0 {
		return nil
	}
	return i.user
}

func (s *Server) withToken(serve func(call, *interaction) *reply) func(call) *reply {
	return func(c call) *reply {
		i := s.interactions[c.PathValue("token")]
		switch {
		case i == nil || s.now().Sub(i.at) > tokenLife:
			return refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
		case i.original == nil:
			return refuse(http.StatusNotFound, 10015, "Unknown Webhook")
		}
		return serve(c, i)
	}
}

// followUp takes the place of a placeholder if there is one, and is then as private as that was, whatever its own flags.
func (s *Server) followUp(c call, i *interaction) *reply {
	d, err := readDraft(c, suppressEmbeds|suppressNotifications|ephemeral)
	if d.Nonce != "" || d.EnforceNonce {
		err = errors.Join(err, errors.New("a webhook has no nonce"))
	}
	if err != nil {
		return s.invalid(c, err)
	}
	m := i.original
	if !s.thinking(i) {
		m = s.newMessage(i.channel, i.reader(d.Flags))
	}
	s.fill(m, d)
	return ok(m.object())
}

func (s *Server) getOriginal(_ call, i *interaction) *reply {
	if i.original.deleted {
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	}
	return ok(i.original.object())
}

func (s *Server) deleteOriginal(c call, i *interaction) *reply {
	if i.original.deleted {
		return s.getOriginal(c, i)
	}
	i.original.deleted = true
	return &reply{status: http.StatusNoContent}
}
