// Package telegram speaks Telegram's Bot API for the chat core.
package telegram

import (
	"net/http"
	"strings"
	"sync/atomic"

	"letopis/api/client"
	"letopis/internal/face/chat"
)

// DefaultAPI is Telegram's own server.
const DefaultAPI = "https://api.telegram.org"

// Service is one bot.
type Service struct {
	api     string
	token   token
	http    *http.Client
	pace    *pace
	hasMenu atomic.Bool
	// answering has a slot for each press whose answer is on its way.
	answering chan struct{}
}

var _ chat.Service = (*Service)(nil)

// New returns the bot that a token belongs to. A malformed token fails each call as a wrong one does.
func New(api, botToken string) *Service {
	return &Service{
		api:   strings.TrimRight(api, "/"),
		token: token(strings.TrimSpace(botToken)),
		// The token is in the path, which a redirect would hand to another host.
		http:      &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }},
		pace:      newPace(),
		answering: make(chan struct{}, maxAnswering),
	}
}

// Name implements [chat.Service].
func (*Service) Name() client.ChatService { return client.TelegramChat }
