package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"letopis/internal/face/chat"
)

const (
	callTimeout = 20 * time.Second
	// maxReply is twice the size at which Telegram cuts a batch of updates.
	maxReply = 8 << 20
)

type method string

const (
	getMe               method = "getMe"
	getUpdates          method = "getUpdates"
	setMyCommands       method = "setMyCommands"
	sendMessage         method = "sendMessage"
	answerCallbackQuery method = "answerCallbackQuery"
)

type reply[Result any] struct {
	OK     bool   `json:"ok"`
	Result Result `json:"result"`
	refusal
}

type refusal struct {
	Code        int    `json:"error_code"`
	Description string `json:"description"`
	Parameters  struct {
		RetryAfter int32 `json:"retry_after"`
		MigrateTo  id    `json:"migrate_to_chat_id"`
	} `json:"parameters"`
}

// call makes one request. Its errors wrap nothing but the end of the context, since a cause may hold the address.
func call[Result, Params any](ctx context.Context, s *Service, m method, params Params) (none Result, _ error) {
	if !s.token.wellFormed() {
		return none, &chat.Failure{Kind: chat.BadToken, Detail: "a token from @BotFather is a number, a colon, and then Latin letters, digits, - and _"}
	}
	status, body, err := post(ctx, s, m, params)
	if err != nil {
		if ctx.Err() != nil {
			return none, ctx.Err()
		}
		if addressed, ok := errors.AsType[*url.Error](err); ok {
			err = addressed.Err
		}
		return none, fmt.Errorf("%s: %s", m, s.token.keptOutOf(err.Error()))
	}
	var r reply[Result]
	// A proxy's own 403 or 404 says nothing about a chat or the token.
	if json.Unmarshal(body, &r) != nil || !r.OK && r.Code == 0 {
		return none, fmt.Errorf("%s: the reply, with status %d, is not from Telegram's Bot API", m, status)
	}
	if r.OK {
		return r.Result, nil
	}
	kind, detail := r.kind(m), s.token.keptOutOf(r.Description)
	if kind == "" {
		return none, fmt.Errorf("%s: error %d: %s", m, r.Code, detail)
	}
	failure := &chat.Failure{Kind: kind, Detail: detail, Wait: time.Duration(r.Parameters.RetryAfter) * time.Second}
	if kind == chat.Moved {
		failure.To = r.Parameters.MigrateTo.chat()
	}
	return none, failure
}

func post[Params any](ctx context.Context, s *Service, m method, params Params) (status int, body []byte, err error) {
	timeout := callTimeout
	if m == getUpdates {
		timeout += pollSeconds * time.Second
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = fmt.Errorf("no reply in %s", timeout)
		}
		cancel()
	}()
	if body, err = json.Marshal(params); err != nil {
		return 0, nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, fmt.Sprintf("%s/bot%s/%s", s.api, s.token, m), bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := s.http.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, maxReply+1)); len(body) > maxReply {
		return 0, nil, fmt.Errorf("the reply is over %d MiB", maxReply>>20)
	}
	return response.StatusCode, body, err
}

// shutOut matches the refusals that have code 400 although no other message would fare better.
var shutOut = regexp.MustCompile(`(?i)(chat|thread|topic) not found|\b(no|enough|administrator) rights|` +
	`TOPIC_(CLOSED|DELETED)|CHAT_\w+_FORBIDDEN|CHAT_RESTRICTED|CHAT_ADMIN_REQUIRED|CHANNEL_PRIVATE|PEER_ID_INVALID`)

// kind is empty for a refusal that the core has no rule for.
func (r refusal) kind(m method) chat.FailureKind {
	switch {
	case r.Code == http.StatusUnauthorized, r.Code == http.StatusNotFound:
		return chat.BadToken
	case r.Code == http.StatusTooManyRequests:
		return chat.TooFast
	case r.Code == http.StatusConflict && strings.Contains(strings.ToLower(r.Description), "webhook"):
		return chat.HasWebhook
	case r.Code == http.StatusConflict:
		return chat.SecondPoller
	case m != sendMessage:
		return ""
	case r.Parameters.MigrateTo != 0:
		return chat.Moved
	case r.Code == http.StatusForbidden, r.Code == http.StatusBadRequest && shutOut.MatchString(r.Description):
		return chat.Shut
	case r.Code == http.StatusBadRequest:
		return chat.Rejected
	}
	return ""
}
