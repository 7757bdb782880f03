package telegramtest

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const maxAnswer = 200

// Press is one press of a button.
type Press struct {
	s                            *Server
	answered, expired, confirmed bool
}

// Press presses the first button of a message whose label has some text in it.
func (u *User) Press(m Message, label string) *Press {
	u.s.t.Helper()
	i := slices.IndexFunc(m.Buttons, func(b Button) bool { return strings.Contains(b.Label, label) })
	if i < 0 {
		u.s.t.Fatalf("no button %q among %v under %q", label, m.Buttons, m.Text)
	}
	return u.PressData(m, m.Buttons[i].Data)
}

// PressData sends any data from under a message, as a changed app can.
func (u *User) PressData(m Message, data string) *Press {
	p := &Press{s: u.s}
	u.s.change(func() {
		under, id := m.wire, strconv.FormatInt(u.s.newID(), 10)
		if _, there := u.s.chats[under.Chat.ID].messages[under.ID]; !there {
			under = wireMessage{ID: under.ID, Chat: under.Chat}
		}
		u.s.presses[id] = p
		u.s.enqueue("callback_query", wireUpdate{Press: &wirePress{id, u.wire, under, strconv.FormatInt(under.Chat.ID, 10), data}})
	})
	return p
}

// Expire makes the press too old to answer.
func (p *Press) Expire() { p.s.change(func() { p.expired = true }) }

// AwaitAnswer waits until the bot has tried to stop the button's spinner.
func (p *Press) AwaitAnswer() {
	p.s.t.Helper()
	p.s.await("the answer to a press", func() bool { return p.answered })
}

type answerParams struct {
	ID    string `json:"callback_query_id"`
	Text  string `json:"text"`
	Alert bool   `json:"show_alert"`
}

func (s *Server) answerCallbackQuery(a answerParams) response {
	stale := refuse(http.StatusBadRequest, "query is too old and response timeout expired or query ID is invalid")
	p := s.presses[a.ID]
	if p == nil {
		return s.violate(stale)
	}
	if utf8.RuneCountInString(a.Text) > maxAnswer {
		return s.badRequest("MESSAGE_TOO_LONG: %q", a.Text)
	}
	late := p.expired || p.answered
	if p.answered = true; late {
		return stale
	}
	return ok(true)
}

func (s *Server) checkPresses() {
	for id, p := range s.presses {
		if p.confirmed && !p.answered && !p.expired && !s.troubled {
			s.violations = append(s.violations, fmt.Sprintf("press %s was confirmed and never answered", id))
		}
	}
}
