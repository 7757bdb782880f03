package telegram

import (
	"context"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"letopis/internal/access/chatstore"
	"letopis/internal/face/chat"
)

// The buttons of a row share its width equally, and a label that does not fit is cut. Both sizes are in letters, on a phone.
const (
	rowWidth     = 32
	buttonMargin = 4
)

type outgoing struct {
	Chat      chatstore.ChatID `json:"chat_id"`
	Topic     json.Number      `json:"message_thread_id,omitempty"`
	Text      string           `json:"text"`
	ParseMode string           `json:"parse_mode"`
	Preview   struct {
		Disabled bool `json:"is_disabled"`
	} `json:"link_preview_options"`
	ReplyTo  replyTo  `json:"reply_parameters,omitzero"`
	Keyboard keyboard `json:"reply_markup,omitzero"`
}

type replyTo struct {
	Message    json.Number `json:"message_id"`
	EvenIfGone bool        `json:"allow_sending_without_reply"`
}

type keyboard struct {
	Rows [][]button `json:"inline_keyboard"`
}

type button struct {
	Text string `json:"text"`
	Data string `json:"callback_data"`
}

// Send implements [chat.Service].
func (s *Service) Send(ctx context.Context, m chat.Outgoing) error {
	out := outgoing{Chat: m.Place.Chat, Topic: json.Number(m.Place.Topic), Text: m.Text, ParseMode: "HTML", Keyboard: layOut(m.Buttons)}
	out.Preview.Disabled = true
	if asked, here := strings.CutPrefix(m.Handle, handlePrefix(m.Place)); here {
		out.ReplyTo = replyTo{json.Number(asked), true}
	}
	return s.pace.run(ctx, m.Place, func() error {
		_, err := call[struct{}](ctx, s, sendMessage, out)
		return err
	})
}

// layOut keeps the buttons in order, and starts a new row when one more would cut a label.
func layOut(buttons []chat.Button) (k keyboard) {
	widest := 0
	for _, b := range buttons {
		width, last := utf8.RuneCountInString(b.Label)+buttonMargin, len(k.Rows)-1
		if widest = max(widest, width); last < 0 || widest*(len(k.Rows[last])+1) > rowWidth {
			k.Rows, last, widest = append(k.Rows, nil), last+1, width
		}
		k.Rows[last] = append(k.Rows[last], button{b.Label, b.Data})
	}
	return k
}
