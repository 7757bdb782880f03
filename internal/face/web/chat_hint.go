package web

import (
	"context"
	"time"

	"letopis/events"
)

// hintWait is how long the table waits to learn whether it has a bot to speak of.
const hintWait = time.Second

// chatHintCookie marks a browser that needs no hint. It saves the table a search through the linked accounts.
func (req *request) chatHintCookie() string { return "chat_" + req.outline.ID }

func (req *request) putChatHintAway() { req.setCookie(req.chatHintCookie(), "known") }

// chatHint names the services in which the viewer could play, until they link an account or hide it.
func (req *request) chatHint() (titles []string) {
	if req.outline.You.Role == events.Spectator || req.cookie(req.chatHintCookie()) != "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(req.ctx, hintWait)
	defer cancel()
	for _, service := range req.engine.Chats.Connected(ctx) {
		titles = append(titles, service.Title())
	}
	return titles
}

func hideChatHint(req *request) error {
	req.putChatHintAway()
	return req.redirect(req.base())
}
