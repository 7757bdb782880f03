package discordtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	suppressEmbeds        = 1 << 2
	ephemeral             = 1 << 6
	loading               = 1 << 7
	suppressNotifications = 1 << 12
)

// Message is one of the bot's, as a reader gets it.
type Message struct {
	ID      string
	Channel *Channel
	// Ephemeral means that only the asker sees it.
	Ephemeral bool
	// Raw is the content as it was sent.
	Raw string
	Rendered
	// Pings are the Mentions that would notify somebody, and Embeds says that a link could be unfolded.
	Pings   []string
	Embeds  bool
	Buttons []Button
}

// Button is one that sends an interaction.
type Button struct{ Label, Data string }

// Labels lists the labels of the buttons.
func (m Message) Labels() (labels []string) {
	for _, b := range m.Buttons {
		labels = append(labels, b.Label)
	}
	return labels
}

type message struct {
	Message
	at time.Time
	// only is set if it is ephemeral.
	only             *User
	loading, deleted bool
}

func (s *Server) newMessage(ch *Channel, only *User) *message {
	return &message{Message: Message{ID: s.newID(), Channel: ch, Ephemeral: only != nil}, at: s.now(), only: only, loading: true}
}

func (m *message) object() object {
	flags := 0
	if m.Ephemeral {
		flags |= ephemeral
	}
	if m.loading {
		flags |= loading
	}
	return m.Channel.locate(object{"id": m.ID, "type": 0, "author": botUser(), "content": m.Raw, "flags": flags})
}

// fill gives a message its content, and shows it to its readers. The bot is among them.
func (s *Server) fill(m *message, d draft) {
	m.loading, m.Raw, m.Rendered = false, d.Content, Render(d.Content)
	m.Embeds = len(m.Links) > 0 && d.Flags&suppressEmbeds == 0
	m.Pings = slices.DeleteFunc(slices.Clone(m.Mentions), func(mention string) bool { return !d.AllowedMentions.allow(mention) })
	for _, row := range d.Components {
		for _, b := range row.Components {
			m.Buttons = append(m.Buttons, Button{b.Label, b.CustomID})
		}
	}
	if m.only != nil {
		m.only.messages = append(m.only.messages, m)
		return
	}
	m.Channel.messages = append(m.Channel.messages, m)
	if u := m.Channel.with; u != nil {
		u.messages = append(u.messages, m)
	}
	last := s.last
	s.dispatch(event{name: "MESSAGE_CREATE", intent: m.Channel.intent(), data: m.object()})
	s.last = last
}

type draft struct {
	Content         string           `json:"content"`
	Flags           int              `json:"flags"`
	Nonce           string           `json:"nonce"`
	EnforceNonce    bool             `json:"enforce_nonce"`
	AllowedMentions *allowedMentions `json:"allowed_mentions"`
	Components      []struct {
		Type       int `json:"type"`
		Components []struct {
			Type     int    `json:"type"`
			Style    int    `json:"style"`
			Label    string `json:"label"`
			CustomID string `json:"custom_id"`
		} `json:"components"`
	} `json:"components"`
}

func readDraft(c call, flags int) (d draft, err error) {
	err = errors.Join(c.decode(&d), length("the content", d.Content, 0, 2000), length("the nonce", d.Nonce, 0, 25),
		between("the number of rows", len(d.Components), 0, 5))
	if strings.TrimSpace(d.Content) == "" && len(d.Components) == 0 {
		err = errors.Join(err, errors.New("the message is empty"))
	}
	if d.Flags&^flags != 0 {
		err = errors.Join(err, fmt.Errorf("the flags %d cannot be set here", d.Flags&^flags))
	}
	ids := unique{}
	for _, row := range d.Components {
		err = errors.Join(err, between("a row's type", row.Type, 1, 1), between("the number of buttons in a row", len(row.Components), 1, 5))
		for _, b := range row.Components {
			err = errors.Join(err, between("a button's type", b.Type, 2, 2), between("a button's style", b.Style, 1, 4),
				length("a label", strings.TrimSpace(b.Label), 1, 80), length("a custom_id", b.CustomID, 1, 100), ids.add("custom_id", b.CustomID))
		}
	}
	return d, err
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users"`
	Roles []string `json:"roles"`
}

func (a *allowedMentions) allow(mention string) bool {
	id := strings.Trim(mention, "<@!&>")
	switch {
	case a == nil:
		return true
	case strings.HasPrefix(mention, "<@&"):
		return slices.Contains(a.Parse, "roles") || slices.Contains(a.Roles, id)
	case strings.HasPrefix(mention, "<@"):
		return slices.Contains(a.Parse, "users") || slices.Contains(a.Users, id)
	}
	return slices.Contains(a.Parse, "everyone")
}

// feed is the messages that some readers get, and how many of them the test has taken.
type feed struct {
	s        *Server
	name     string
	messages []*message
	taken    int
}

// Next waits for the next message that the test has not taken yet.
func (f *feed) Next() (next Message) {
	f.s.t.Helper()
	f.s.await("a message to "+f.name, func() bool {
		if f.taken == len(f.messages) {
			return false
		}
		next = f.messages[f.taken].Message
		f.taken++
		return true
	})
	return next
}

// NextWith takes messages until one has this in its text.
func (f *feed) NextWith(part string) Message {
	f.s.t.Helper()
	for {
		m := f.Next()
		if strings.Contains(m.Text, part) {
			return m
		}
		f.s.t.Logf("looking for %q, %s passed over: %s", part, f.name, m.Text)
	}
}

// Messages lists all that have come and are still there, whether taken or not.
func (f *feed) Messages() []Message {
	return read(f.s, func() (all []Message) {
		for _, m := range f.messages {
			if !m.deleted {
				all = append(all, m.Message)
			}
		}
		return all
	})
}
