// Package client calls a Letopis server, and defines the JSON that travels to and from it.
//
// Make a [Client] with [Remote], pick a campaign with [Client.Campaign], and play with [CampaignClient.Do].
// Later releases add fields and never rename or remove one, so name the fields in a literal.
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

	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

// patience is how long a server may take to start its reply. The longest is to a large restore.
const patience = 30 * time.Minute

// Lang is the language of labels and messages.
type Lang string

// The languages.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Client is one viewer's connection. It is safe for concurrent use, and its calls fail with an [*Error].
type Client struct {
	base, token string
	lang        Lang
	http        *http.Client
}

var (
	badAddress = text.Say("a server's address looks like http://host:port, not “{1}”",
		"адрес сервера выглядит как http://хост:порт, а не «{1}»")
	notLetopis = text.Say("the reply from {1} is not from Letopis (HTTP {2})", "ответ от {1} прислан не Letopis (HTTP {2})")
)

// Remote returns a client of the server at an address, such as https://dice.example.
// Without a token it can only read public campaigns.
func Remote(address, token string, lang Lang) (*Client, error) {
	u, err := url.Parse(address)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.RawQuery != "" || u.Fragment != "" {
		return nil, lang.fail(CodeInvalid, badAddress.With(address))
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = patience
	return newClient(strings.TrimRight(address, "/"), token, lang, transport), nil
}

// Local calls a handler in this process. Links point to where a server would listen.
func Local(handler http.Handler, token string, lang Lang) *Client {
	return newClient("http://"+wire.DefaultAddress, token, lang, direct{handler})
}

func newClient(base, token string, lang Lang, transport http.RoundTripper) *Client {
	// A redirect would turn a POST into a GET, whose reply would pass for success.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{base, token, lang, &http.Client{Transport: transport, CheckRedirect: stay}}
}

type request struct {
	method string
	path   []string
	query  url.Values
	body   any
	key    uuid.UUID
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
	address := c.base + wire.Prefix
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
	req.Header.Set("Accept-Language", string(c.lang))
	if r.body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	if r.key != uuid.Nil {
		req.Header.Set("Idempotency-Key", r.key.String())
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
	if media := resp.Header.Get("Content-Type"); resp.StatusCode < http.StatusMultipleChoices && (strings.Contains(media, "json") || media == "application/zip" || strings.HasPrefix(media, "text/csv")) {
		return resp.Body, nil
	}
	defer resp.Body.Close()
	var failure Failure
	if json.NewDecoder(resp.Body).Decode(&failure) != nil || failure.Error.Code == "" {
		return nil, c.lang.fail(CodeUnavailable, notLetopis.With(c.base, resp.StatusCode))
	}
	return nil, failure.err()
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
		time.Sleep(time.Second)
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
	return request{method: http.MethodPost, path: path, body: body, key: key}
}
