package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
)

// What the asker alone is told when the channel does not get its answer.
var notPosted = map[chat.FailureKind]*text.Phrase{
	chat.Shut: text.Say(
		"The bot may not write here, so only you see its answer. Ask an admin to let it view this channel and send messages in it.",
		"Боту нельзя сюда писать, поэтому ответ видите только вы. Попросите администратора разрешить ему просматривать этот канал и отправлять сообщения."),
	chat.Rejected: text.Say(
		"Discord did not let the answer into this channel. Look at the chronicle before you repeat the move.",
		"Discord не пропустил ответ в этот канал. Прежде чем повторять ход, загляните в летопись."),
}

// Send implements [chat.Service].
func (s *Service) Send(ctx context.Context, m chat.Outgoing) error {
	var h handle
	if m.Handle != "" && json.Unmarshal([]byte(m.Handle), &h) != nil {
		return &chat.Failure{Kind: chat.Rejected, Detail: "it answers something that did not come from Discord"}
	}
	// Only the asker sees a follow-up, so it is no way to reach anybody else.
	if m.Handle == "" || m.Place != h.Place && m.Place != chatstore.PrivateWith(h.From) {
		return s.post(ctx, m.Place, m)
	}
	if m.Aside && m.AlsoPrivate {
		return nil
	}
	a := answer{s, h, s.interactions.keep(h.ID, &exchange{turn: newTurn()})}
	if err := a.take(ctx); err != nil {
		return err
	}
	defer a.release()
	if m.Place.Private || m.Aside {
		return a.toAsker(ctx, m)
	}
	return a.toChannel(ctx, m)
}

// answer is a turn at answering an interaction.
type answer struct {
	*Service
	handle
	*exchange
}

func (a answer) toAsker(ctx context.Context, m chat.Outgoing) error {
	if err := a.followUp(ctx, m); !errors.Is(err, errSpent) {
		return err
	}
	err := a.post(ctx, chatstore.PrivateWith(a.From), m)
	if kindOf(err) == chat.Shut && !m.Place.Private {
		// An aside is no secret, and the channel must not count as shut because the asker is.
		return a.post(ctx, m.Place, m)
	}
	return err
}

// toChannel posts a message of its own, since the placeholder is private and so is whatever takes its place.
// The calls after that are a courtesy, and their failure must not have the message sent again.
func (a answer) toChannel(ctx context.Context, m chat.Outgoing) error {
	err := a.post(ctx, m.Place, m)
	if why := notPosted[kindOf(err)]; why != nil {
		if a.followUp(ctx, chat.Outgoing{Text: why.In(a.Lang)}) == nil && kindOf(err) == chat.Shut {
			_ = a.followUp(ctx, m)
		}
	}
	if err != nil || m.AlsoPrivate {
		return err
	}
	// The first follow-up becomes the original. Only Discord knows whether there was one before a restart.
	const path = "/messages/@original"
	var original message
	if a.webhook(ctx, http.MethodGet, path, nil, &original) == nil && original.Flags&loading != 0 {
		_ = a.webhook(ctx, http.MethodDelete, path, nil, nil)
	}
	return nil
}

func (a answer) followUp(ctx context.Context, m chat.Outgoing) error {
	d := draftOf(m)
	if !a.Place.Private {
		d.Flags |= ephemeral
	}
	return a.webhook(ctx, http.MethodPost, "", d, nil)
}

func (a answer) webhook(ctx context.Context, method, path string, body, reply any) error {
	if a.spent {
		return errSpent
	}
	err := a.rest.call(ctx, request{method, "/webhooks/" + string(a.Application) + "/" + a.Token + path, body, a.Token}, reply)
	a.spent = errors.Is(err, errSpent)
	return err
}

// post writes an ordinary message. For a few minutes, Discord drops a repeat of it.
func (s *Service) post(ctx context.Context, to chatstore.Place, m chat.Outgoing) error {
	channel, err := s.channelOf(ctx, to)
	if err != nil {
		return err
	}
	d := draftOf(m)
	d.Nonce, d.EnforceNonce = m.ID, m.ID != ""
	return s.rest.call(ctx, request{method: http.MethodPost, path: "/channels/" + string(channel) + "/messages", body: d}, nil)
}

func (s *Service) channelOf(ctx context.Context, p chatstore.Place) (snowflake, error) {
	if !p.Private {
		return snowflake(p.Chat), nil
	}
	account := chatstore.AccountID(p.Chat)
	if channel, ok := s.direct.find(account); ok {
		return channel, nil
	}
	var channel struct {
		ID snowflake `json:"id"`
	}
	body := map[string]chatstore.AccountID{"recipient_id": account}
	if err := s.rest.call(ctx, request{method: http.MethodPost, path: "/users/@me/channels", body: body}, &channel); err != nil {
		return "", err
	}
	return s.direct.keep(account, channel.ID), nil
}

// draft is a message to be sent.
type draft struct {
	Content         string       `json:"content"`
	Flags           messageFlags `json:"flags"`
	Components      []component  `json:"components,omitempty"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

type component struct {
	Type       int         `json:"type"`
	Components []component `json:"components,omitempty"`
	Style      int         `json:"style,omitempty"`
	Label      string      `json:"label,omitempty"`
	CustomID   string      `json:"custom_id,omitempty"`
}

func draftOf(m chat.Outgoing) draft {
	const actionRow, button, grey, perRow = 1, 2, 2, 5
	d := draft{Content: m.Text, Flags: suppressEmbeds}
	for buttons := range slices.Chunk(m.Buttons, perRow) {
		row := component{Type: actionRow}
		for _, b := range buttons {
			row.Components = append(row.Components, component{Type: button, Style: grey, Label: b.Label, CustomID: b.Data})
		}
		d.Components = append(d.Components, row)
	}
	return d
}
