package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"letopis/internal/base/stream"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

type request struct {
	method string
	path   []string
	// atRoot puts the path outside the prefix of the versioned routes.
	atRoot bool
	query  url.Values
	body   any
	key    string
	// upload is a file, in place of a JSON body.
	upload io.Reader
	// headers, if not nil, receives those of the reply.
	headers http.Header
}

var emptyName = text.Say("a name cannot be empty", "имя не может быть пустым")

// segment keeps a name whole and in its place in a path.
func segment(name string) string {
	if name == "/" {
		// The mux takes this segment for a trailing slash, and names ignore outer spaces.
		name += " "
	}
	return strings.ReplaceAll(url.PathEscape(name), ".", "%2E")
}

func (c *Client) prepare(ctx context.Context, r request) (*http.Request, error) {
	address := c.base
	if !r.atRoot {
		address += wire.Prefix
	}
	for _, name := range r.path {
		if name == "" {
			return nil, c.lang.fail(CodeInvalid, emptyName.With())
		}
		address += "/" + segment(name)
	}
	var body bytes.Buffer
	if r.body != nil {
		if err := json.NewEncoder(&body).Encode(r.body); err != nil {
			return nil, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, r.method, address, cmp.Or[io.Reader](r.upload, &body))
	if err != nil {
		return nil, err
	}
	req.URL.RawQuery = r.query.Encode()
	if c.token != "" {
		req.Header.Set("Authorization", "Bearer "+c.token)
	}
	if c.member != "" {
		req.Header.Set(wire.Member, url.PathEscape(c.member))
	}
	req.Header.Set("Accept-Language", string(c.lang))
	if r.body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	if r.key != "" {
		req.Header.Set("Idempotency-Key", r.key)
	}
	return req, nil
}

// open returns the body of a successful reply.
func (c *Client) open(ctx context.Context, r request) (io.ReadCloser, error) {
	resp, err := c.send(ctx, r)
	if err != nil {
		return nil, err
	}
	if r.headers != nil {
		maps.Copy(r.headers, resp.Header)
	}
	if resp.StatusCode < http.StatusMultipleChoices && isReplyType(resp.Header.Get("Content-Type")) {
		return resp.Body, nil
	}
	defer resp.Body.Close()
	var failure Failure
	if json.NewDecoder(resp.Body).Decode(&failure) != nil || failure.Error.Code == "" {
		return nil, c.lang.fail(CodeUnavailable, notLetopis.With(c.base, resp.StatusCode))
	}
	return nil, failure.err()
}

// isReplyType tells the API's replies from another site's page, such as a proxy's sign-in form.
func isReplyType(media string) bool {
	media, _, _ = strings.Cut(media, ";")
	return strings.Contains(media, "json") || media == "application/zip" || media == "text/csv" || media == stream.EventsType
}

// maxWaits is how many seconds a request waits for its turn under the server's rate limit.
const maxWaits = 5

func (c *Client) send(ctx context.Context, r request) (*http.Response, error) {
	for waits := 0; ; waits++ {
		req, err := c.prepare(ctx, r)
		if err != nil {
			return nil, err
		}
		resp, err := c.http.Do(req)
		if err != nil {
			return nil, c.lost(errors.Unwrap(err))
		}
		if resp.StatusCode != http.StatusTooManyRequests || r.upload != nil || waits == maxWaits {
			return resp, nil
		}
		resp.Body.Close()
		if err := c.pause(ctx, time.Second); err != nil {
			return nil, err
		}
	}
}

func (c *Client) pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return c.lost(ctx.Err())
	}
}

func call[T any](ctx context.Context, c *Client, r request) (reply T, err error) {
	body, err := c.open(ctx, r)
	if err != nil {
		return reply, err
	}
	defer body.Close()
	if err := json.NewDecoder(body).Decode(&reply); err != nil {
		return reply, c.lost(err)
	}
	return reply, nil
}

func get(query url.Values, path ...string) request {
	return request{method: http.MethodGet, path: path, query: query}
}

// post gives the request a fresh key unless it has one, so the transport can safely send it again.
func post(body any, key uuid.UUID, path ...string) request {
	if key == uuid.Nil {
		key = uuid.New()
	}
	return request{method: http.MethodPost, path: path, body: body, key: key.String()}
}
