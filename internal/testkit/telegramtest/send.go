package telegramtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	maxText = 4096
	maxData = 64
	maxRow  = 8
	maxKeys = 100
)

// Message is one of the bot's, as people see it.
type Message struct {
	// Text is plain, and HTML is what the bot has sent.
	Text, HTML string
	// Entities has the bot's own formatting, and all that Telegram finds by itself.
	Entities []Entity
	Buttons  []Button
	Rows     [][]Button
	// ReplyTo is the id of a [Said], or zero.
	ReplyTo int64
	// Preview means that a link would get one.
	Preview bool

	s    *Server
	wire wireMessage
}

// Button is a key of an inline keyboard.
type Button struct {
	Label string `json:"text"`
	Data  string `json:"callback_data"`
}

// Delete removes the message. A press that was on its way then says nothing of it but its id and its chat.
func (m Message) Delete() {
	m.s.change(func() { delete(m.s.chats[m.wire.Chat.ID].messages, m.wire.ID) })
}

type sendParams struct {
	Chat      json.Number `json:"chat_id"`
	Thread    int64       `json:"message_thread_id"`
	Text      string      `json:"text"`
	ParseMode string      `json:"parse_mode"`
	Preview   struct {
		Disabled bool `json:"is_disabled"`
	} `json:"link_preview_options"`
	Reply struct {
		Message    int64 `json:"message_id"`
		EvenIfGone bool  `json:"allow_sending_without_reply"`
	} `json:"reply_parameters"`
	Markup struct {
		Rows [][]Button `json:"inline_keyboard"`
	} `json:"reply_markup"`
}

func (s *Server) sendMessage(p sendParams) response {
	m := Message{s: s, Text: p.Text, HTML: p.Text, Rows: p.Markup.Rows, Buttons: slices.Concat(p.Markup.Rows...), Preview: !p.Preview.Disabled}
	var formatting []span
	if p.ParseMode != "" {
		if !strings.EqualFold(p.ParseMode, "HTML") {
			return s.badRequest("unsupported parse_mode %q", p.ParseMode)
		}
		var err error
		if m.Text, formatting, err = parseHTML(p.Text); err != nil {
			return s.badRequest("can't parse entities: %v in %q", err, p.Text)
		}
	}
	if problem := m.problem(); problem != "" {
		return s.badRequest("%s: %.200q %v", problem, p.Text, m.Rows)
	}
	id, err := p.Chat.Int64()
	if err != nil {
		return s.badRequest("chat_id is empty or not whole")
	}
	r := s.chats[id]
	if r == nil {
		return refuse(http.StatusBadRequest, "chat not found")
	}
	if r.refusal.Code != 0 {
		return r.refusal
	}
	place := r.places[p.Thread]
	if place == nil {
		return refuse(http.StatusBadRequest, "message thread not found")
	}
	if place.refusal.Code != 0 {
		return place.refusal
	}
	asked, there := r.messages[p.Reply.Message]
	switch {
	case there && r.IsForum && asked.InTopic != (p.Thread != 0), there && asked.InTopic && asked.Thread != p.Thread:
		return s.badRequest("the message to be replied is in another topic")
	case !there && p.Reply.Message != 0 && !p.Reply.EvenIfGone:
		return s.badRequest("message to be replied not found")
	}
	if refusal := s.limit(r, time.Now()); refusal.Code != 0 {
		return refusal
	}
	m.ReplyTo, m.wire = asked.ID, place.post(wireMessage{From: theBot})
	m.Entities = m.wire.write(m.Text, formatting)
	place.got, r.spokeLast = append(place.got, m), true
	return ok(m.wire)
}

func (m Message) problem() string {
	switch {
	case strings.TrimSpace(m.Text) == "":
		return "message text is empty"
	case units(m.Text) > maxText: // the stricter reading of "characters"
		return "message is too long"
	case len(m.Buttons) > maxKeys, slices.ContainsFunc(m.Rows, func(row []Button) bool { return len(row) == 0 || len(row) > maxRow }):
		return "REPLY_MARKUP_INVALID"
	case slices.ContainsFunc(m.Buttons, func(b Button) bool { return strings.TrimSpace(b.Label) == "" }):
		return "BUTTON_TEXT_INVALID"
	case slices.ContainsFunc(m.Buttons, func(b Button) bool { return b.Data == "" || len(b.Data) > maxData }):
		return "BUTTON_DATA_INVALID"
	}
	return ""
}
