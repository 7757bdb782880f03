package api

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"letopis/internal/base/wire"
)

// maxBody is far more than the longest line needs, however it is escaped.
const maxBody = 64 << 10

type reply[T any] struct{ Body T }

// operation declares what every route under wire.Prefix has in common.
func operation(method, path, id, summary string) huma.Operation {
	return huma.Operation{
		Method: method, Path: wire.Prefix + path, OperationID: id, Summary: summary,
		MaxBodyBytes: maxBody,
		// A misspelt filter must not look like an answer.
		RejectUnknownQueryParameters: true,
		Security:                     []map[string][]string{{bearer: {}}},
	}
}

// get adds a route that only reads.
func get[In, Out any](s *server, path, id, summary string, read func(context.Context, *In) (Out, error)) {
	huma.Register(s.huma, operation(http.MethodGet, path, id, summary), replying(read))
}

// create adds a route that makes something.
func create[In, Out any](s *server, path, id, summary string, work func(context.Context, *In) (Out, error)) {
	op := operation(http.MethodPost, path, id, summary)
	op.DefaultStatus = http.StatusCreated
	huma.Register(s.huma, op, replying(work))
}

func replying[In, Out any](work func(context.Context, *In) (Out, error)) func(context.Context, *In) (*reply[Out], error) {
	return func(ctx context.Context, in *In) (*reply[Out], error) {
		out, err := work(ctx, in)
		return &reply[Out]{out}, err
	}
}

// responds documents a reply that huma cannot infer from a handler's type.
func responds[T any](s *server, mediaType, description string) *huma.Response {
	schema := s.huma.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[T](), true, "")
	return &huma.Response{Description: description, Content: map[string]*huma.MediaType{mediaType: {Schema: schema}}}
}
