package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"letopis/internal/face/chat"
)

// session outlives a connection. Discord replays its events after seq to whoever resumes it.
type session struct {
	ready
	// seq is the last event that the core has, along with all before it.
	seq atomic.Int64
}

type ready struct {
	SessionID   string `json:"session_id"`
	ResumeURL   string `json:"resume_gateway_url"`
	User        user   `json:"user"`
	Application struct {
		ID snowflake `json:"id"`
	} `json:"application"`
}

// Listen implements [chat.Service]. Discord drops connections as a matter of routine, and an interaction waits
// only three seconds, so one that was working is opened again at once unless that keeps happening.
func (s *Service) Listen(ctx context.Context, inbox chat.Inbox) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	in := s.startIntake(ctx, inbox, stop)
	defer in.finish()
	for {
		address, err := s.gatewayAddress(ctx)
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		resuming := s.session != nil
		c := &connection{Service: s, intake: in}
		err = c.run(ctx, address)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if !c.working && s.session != nil {
			// That server may be gone for good, so the next attempt asks for another.
			s.session.ResumeURL = ""
		}
		refusedResume := resuming && s.session == nil
		if kindOf(err) != "" || !c.working && !refusedResume || !s.reconnects.Allow() {
			return err
		}
	}
}

// spareSessions of the day's thousand are never used, since another server of a cluster may be starting one too.
const spareSessions = 20

// gatewayAddress returns where to connect, once a new session may be started if one is needed.
func (s *Service) gatewayAddress(ctx context.Context) (string, error) {
	if s.session != nil && s.session.ResumeURL != "" {
		return s.session.ResumeURL, nil
	}
	var gateway struct {
		URL   string `json:"url"`
		Limit *struct {
			Remaining  int   `json:"remaining"`
			ResetAfter int64 `json:"reset_after"`
		} `json:"session_start_limit"`
	}
	if err := s.rest.call(ctx, request{method: http.MethodGet, path: "/gateway/bot"}, &gateway); err != nil {
		return "", err
	}
	switch limit := gateway.Limit; {
	case gateway.URL == "":
		return "", errors.New("the server names no gateway")
	case s.session != nil:
		return gateway.URL, nil
	case limit != nil && limit.Remaining <= spareSessions:
		return "", &chat.Failure{Kind: chat.TooFast, Wait: time.Duration(limit.ResetAfter) * time.Millisecond,
			Detail: "the day's sessions are nearly used up, and Discord resets the token after the last"}
	case s.identifyPace.Tokens() < 1:
		return "", &chat.Failure{Kind: chat.TooFast, Wait: time.Duration(float64(time.Second) / float64(s.identifyPace.Limit())),
			Detail: "too many sessions have ended lately"}
	}
	return gateway.URL, s.identifyGap.Wait(ctx)
}
