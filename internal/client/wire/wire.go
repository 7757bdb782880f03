// Package wire holds the bodies that the API and its client share, beyond the
// views. Like those, a field is never renamed or removed.
package wire

import (
	"context"
	"errors"
	"net/http"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
)

// Prefix starts the path of everything that needs a token.
const Prefix = "/api/v1"

// DefaultAddress is where a server listens unless told otherwise.
const DefaultAddress = "127.0.0.1:7340"

type originKey struct{}

// WithOrigin fixes the [Origin] of the requests under a context. An empty one fixes nothing.
func WithOrigin(ctx context.Context, origin string) context.Context {
	return context.WithValue(ctx, originKey{}, origin)
}

// Origin returns the scheme and host by which members reach the server: the
// ones that it was given, or else the request's, through a proxy or not.
func Origin(r *http.Request) string {
	if given, _ := r.Context().Value(originKey{}).(string); given != "" {
		return given
	}
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// Failure is the body of every reply that is not a success.
type Failure struct {
	Error Problem `json:"error"`
	// Problems are the bad rows of a file that was refused whole.
	Problems []view.Remark `json:"problems,omitempty"`
}

// Problem says what went wrong, to a program and to a person.
type Problem struct {
	Code    fault.Code `json:"code" enum:"unknown,invalid,refused,forbidden,conflict,unavailable,corrupt"`
	Message string     `json:"message"`
}

// Fail puts an error into one language.
func Fail(err error, lang text.Lang) Failure {
	coded := fault.From(err)
	failure := Failure{Error: Problem{coded.Code, coded.Message.In(lang)}}
	if problems, ok := errors.AsType[*fault.Problems](err); ok {
		failure.Problems = view.Remarks(problems.List, lang)
	}
	return failure
}

var verbatim = text.Say("{1}", "{1}")

// Err turns a problem back into a coded error, in the language that it came in.
func (p Problem) Err() error {
	return &fault.Error{Code: p.Code, Message: verbatim.With(p.Message)}
}

// Err turns a failure back into a coded error, with its bad rows.
func (f Failure) Err() error {
	if f.Problems == nil {
		return f.Error.Err()
	}
	problems := &fault.Problems{Cause: f.Error.Err()}
	for _, p := range f.Problems {
		problems.List = append(problems.List, fault.Problem{Tab: p.Tab, Line: p.Line, Message: verbatim.With(p.Message)})
	}
	return problems
}

// Founding asks for a new campaign.
type Founding struct {
	Name string `json:"name"`
}

// Campaigns lists the campaigns that a viewer can see.
type Campaigns struct {
	Campaigns []view.Campaign `json:"campaigns"`
}

// Submission asks for an entry, as a line or in parts.
type Submission struct {
	Line    string              `json:"line,omitempty" doc:"A whole line. Give this or action."`
	Actor   string              `json:"actor,omitempty" doc:"The sheet that acts or is acted on."`
	Action  string              `json:"action,omitempty"`
	Args    map[string]Argument `json:"args,omitempty" doc:"Arguments by name, operands included."`
	Note    string              `json:"note,omitempty" doc:"A note, or a ruling's reason. Players read a reason even if its entry is secret."`
	Preview bool                `json:"preview,omitempty" doc:"Record nothing. A roll gives its odds."`
	Expect  events.Hash         `json:"expect,omitempty" doc:"A preview's digest, or that of its odds: refuse if the preview would now differ."`
}

// Completions are the ways in which a partial line can go on.
type Completions struct {
	Completions []string `json:"completions"`
}

// Rebuilding is one line of a rebuild's reply. Only the last has the campaigns.
type Rebuilding struct {
	Done      int64           `json:"done"`
	Total     int64           `json:"total"`
	Campaigns []view.Campaign `json:"campaigns,omitzero"`
}

// Health is the reply of a server that works.
type Health struct {
	Status string `json:"status" enum:"ok"`
}

// Invitee is whom to invite.
type Invitee struct {
	Name string          `json:"name" doc:"A name that a member has, in any letter case, gives a way into that member's account."`
	Role string          `json:"role,omitempty" doc:"gm, player or spectator. By default player, or the role that the member has."`
	Was  view.Membership `json:"was,omitempty" enum:"new,dismissed,gm,player,spectator" doc:"Fail with conflict unless the name stands so. With new, nobody's account is handed out."`
}

// NewDevice asks for a sign-in link.
type NewDevice struct {
	Label string `json:"label,omitempty"`
}

// Devices lists the tokens that a viewer can revoke.
type Devices struct {
	Devices []view.Device `json:"devices"`
}

// Revoked names the device whose token no longer works.
type Revoked struct {
	Revoked string `json:"revoked"`
}

// FileInput is what the routes that take a GM's file share.
type FileInput struct {
	Campaign string      `path:"campaign"`
	Key      string      `header:"Idempotency-Key" doc:"A UUID. A retry with the same one returns the first entry."`
	Preview  bool        `query:"preview" doc:"Record nothing."`
	Expect   events.Hash `query:"expect" doc:"A preview's digest: refuse if the file, its options or its effect differ from that preview's."`
	Encoding string      `query:"encoding" doc:"utf-8 by default, or another such as windows-1251."`
}
