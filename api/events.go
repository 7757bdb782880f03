package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/stream"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/rules"
)

func (s *server) eventRoutes() {
	follow := operation(http.MethodGet, "/campaigns/{campaign}/events", "follow-campaign", "Follow new entries as server-sent events")
	follow.Responses = map[string]*huma.Response{
		"200": responds[client.Entry](s, stream.EventsType, "An event named entry for each, with its number as the id. An event named failure ends the stream."),
	}
	huma.Register(s.huma, follow, s.follow)
}

type followInput struct {
	Campaign string `path:"campaign"`
	After    string `query:"after" doc:"The last entry that you have, or 0 for all. By default only new ones are sent."`
	LastID   string `header:"Last-Event-ID" doc:"Sent by a browser that reconnects. It overrides after."`
}

var badAfter = text.Say("after and Last-Event-ID take an entry's number, not “{1}”", "after и Last-Event-ID принимают номер записи, а не «{1}»")

func (in *followInput) start(head rules.Seq) (rules.Seq, error) {
	for _, typed := range []string{in.LastID, in.After} {
		if seq, err := strconv.ParseUint(typed, 10, 31); err == nil {
			return rules.Seq(seq), nil
		} else if typed != "" {
			return 0, fault.Invalid(badAfter, typed)
		}
	}
	return head, nil
}

func (s *server) follow(ctx context.Context, in *followInput) (*huma.StreamResponse, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return nil, err
	}
	info, err := c.Info(ctx)
	if err != nil {
		return nil, err
	}
	after, err := in.start(info.Head.Seq)
	if err != nil {
		return nil, err
	}
	return &huma.StreamResponse{Body: func(hc huma.Context) {
		_, w := humago.Unwrap(hc)
		out := stream.NewWriter(w, stream.EventsType)
		err := c.Follow(ctx, after, func(entries []client.Entry) error { return sendEntries(out, entries) })
		if err == nil {
			return
		}
		switch failed := fail(err, langOf(ctx)); {
		case out.Started():
			_ = sendJSON(out, stream.Event{Name: wire.FailureEvent}, failed) // nobody is left to tell
		case errors.Is(err, access.ErrTooManyStreams):
			failed.as(http.StatusTooManyRequests).write(w)
		default:
			failed.write(w)
		}
	}}, nil
}

func sendEntries(out io.Writer, entries []client.Entry) error {
	if len(entries) == 0 {
		return stream.WriteEvent(out, stream.Event{})
	}
	for _, e := range entries {
		if err := sendJSON(out, stream.Event{Name: wire.EntryEvent, ID: fmt.Sprint(int64(e.Seq))}, e); err != nil {
			return err
		}
	}
	return nil
}

func sendJSON[T client.Entry | *failure](out io.Writer, event stream.Event, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	event.Data = string(data)
	return stream.WriteEvent(out, event)
}
