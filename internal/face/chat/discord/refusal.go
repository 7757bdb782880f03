package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"letopis/internal/base/text"
	"letopis/internal/face/chat"
)

// refusal is the body of an error.
type refusal struct {
	Code       errorCode   `json:"code"`
	Message    string      `json:"message"`
	RetryAfter json.Number `json:"retry_after"`
	Global     bool        `json:"global"`
}

type errorCode int

const (
	unknownChannel      errorCode = 10003
	unknownGuild        errorCode = 10004
	unknownUser         errorCode = 10013
	unknownWebhook      errorCode = 10015
	unknownInteraction  errorCode = 10062
	openingTooFast      errorCode = 40003
	sendingPaused       errorCode = 40004
	tooManyFollowUps    errorCode = 40094
	missingAccess       errorCode = 50001
	userRefuses         errorCode = 50007
	notForText          errorCode = 50008
	missingPermissions  errorCode = 50013
	invalidWebhookToken errorCode = 50027
	invalidRecipient    errorCode = 50033
	threadArchived      errorCode = 50083
	noMutualGuild       errorCode = 50278
	threadLocked        errorCode = 160005
)

// errSpent means that an interaction can no longer be answered: it is old, or was not acknowledged in time.
var errSpent = errors.New("the interaction has expired")

// failure gives up on a message only at Discord's own word, which has a code. A proxy's 403 or 404 may pass.
func (no refusal) failure(status int, ofInteraction bool) error {
	detail := text.Join(": ", fmt.Sprintf("HTTP %d", status), no.Message)
	if no.Code != 0 {
		detail += fmt.Sprintf(" (%d)", no.Code)
	}
	switch no.Code {
	case unknownWebhook, unknownInteraction, invalidWebhookToken, tooManyFollowUps:
		return errSpent
	case openingTooFast, sendingPaused:
		return &chat.Failure{Kind: chat.TooFast, Wait: time.Minute, Detail: detail}
	case unknownChannel, unknownGuild, unknownUser, missingAccess, userRefuses, notForText, missingPermissions,
		invalidRecipient, threadArchived, noMutualGuild, threadLocked:
		return &chat.Failure{Kind: chat.Shut, Detail: detail}
	}
	switch {
	case status == http.StatusUnauthorized && ofInteraction:
		return errSpent
	case status == http.StatusUnauthorized:
		return &chat.Failure{Kind: chat.BadToken, Detail: detail}
	case status == http.StatusBadRequest && no.Code != 0:
		return &chat.Failure{Kind: chat.Rejected, Detail: detail}
	}
	return errors.New(detail)
}

// kindOf is empty for an error that is not understood.
func kindOf(err error) chat.FailureKind {
	if f, ok := errors.AsType[*chat.Failure](err); ok {
		return f.Kind
	}
	return ""
}
