package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/time/rate"

	"letopis/internal/base/pause"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
)

const (
	callTimeout = 15 * time.Second
	// A longer wait is left to the core, which has other things to send meanwhile.
	longestWait = 10 * time.Second
	maxReply    = 4 << 20
	// Discord asks for this form, and its firewall may refuse any other.
	userAgent = "DiscordBot (letopis, 1)"
)

// rest calls the API within its rate limits.
type rest struct {
	base, token string
	http        *http.Client

	buckets *recent[string, *bucket]
	// overall keeps well under 50 calls in any second, as the network may bunch them.
	// pausedUntil is set by a 429 for the whole bot.
	overall     *rate.Limiter
	pausedUntil atomic.Pointer[time.Time]
}

// bucket is the limit of one route in one channel or interaction. Calls take turns, so each knows what the last was told.
type bucket struct {
	turn
	emptyUntil time.Time
}

func newRest(base, token string) *rest {
	r := &rest{
		base: base, token: token,
		http: &http.Client{
			Timeout:       callTimeout,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		buckets: newRecent[string, *bucket](time.Hour),
		overall: rate.NewLimiter(25, 10),
	}
	r.pausedUntil.Store(&time.Time{})
	return r
}

type request struct {
	method, path string
	body         any
	// secret is the interaction's token in the path, if any. Such a call is outside the bot's overall limit.
	secret string
}

// call makes one attempt, and decodes the answer into reply unless that is nil.
func (r *rest) call(ctx context.Context, q request, reply any) error {
	if !httpguts.ValidHeaderFieldValue(r.token) {
		return &chat.Failure{Kind: chat.BadToken, Detail: "it has a line break or a control character inside"}
	}
	b := r.buckets.keep(q.method+q.path, &bucket{turn: newTurn()})
	if err := b.take(ctx); err != nil {
		return err
	}
	defer b.release()
	if err := r.wait(ctx, q, b); err != nil {
		return err
	}
	status, header, body, err := r.roundTrip(ctx, q)
	if ctx.Err() != nil && err != nil {
		return ctx.Err()
	} else if err != nil {
		return errors.New(r.hide(err.Error(), q.secret))
	}
	if header.Get("X-RateLimit-Remaining") == "0" {
		b.emptyUntil = time.Now().Add(seconds(header.Get("X-RateLimit-Reset-After")))
	}
	if status/100 == 2 {
		if reply != nil && json.Unmarshal(body, reply) != nil {
			return errors.New("the answer is not in Discord's format")
		}
		return nil
	}

	// A proxy's page is not JSON, and then the status says it all.
	var no refusal
	_ = json.Unmarshal(body, &no)
	no.Message = r.hide(no.Message, q.secret)
	if status != http.StatusTooManyRequests {
		return no.failure(status, q.secret != "")
	}
	wait := seconds(no.RetryAfter.String())
	if wait == 0 {
		wait = max(seconds(header.Get("Retry-After")), time.Second)
	}
	b.emptyUntil = time.Now().Add(wait)
	if no.Global && q.secret == "" {
		r.pausedUntil.Store(new(b.emptyUntil))
	}
	return &chat.Failure{Kind: chat.TooFast, Wait: wait, Detail: no.Message}
}

func (r *rest) wait(ctx context.Context, q request, b *bucket) error {
	wait := time.Until(b.emptyUntil)
	if q.secret == "" {
		wait = max(wait, time.Until(*r.pausedUntil.Load()))
	}
	if wait > longestWait {
		return &chat.Failure{Kind: chat.TooFast, Wait: wait}
	}
	if !pause.For(ctx, wait) {
		return ctx.Err()
	}
	if q.secret != "" {
		return nil
	}
	return r.overall.Wait(ctx)
}

func (r *rest) roundTrip(ctx context.Context, q request) (status int, header http.Header, body []byte, err error) {
	if q.body != nil {
		if body, err = json.Marshal(q.body); err != nil {
			return 0, nil, nil, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, q.method, r.base+q.path, bytes.NewReader(body))
	if err != nil {
		return 0, nil, nil, err
	}
	req.Header.Set("User-Agent", userAgent)
	if q.body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	if q.secret == "" {
		req.Header.Set("Authorization", "Bot "+r.token)
	}
	resp, err := r.http.Do(req)
	if err != nil {
		return 0, nil, nil, err
	}
	defer resp.Body.Close()
	body, err = io.ReadAll(io.LimitReader(resp.Body, maxReply))
	return resp.StatusCode, resp.Header, body, err
}

// hide makes words from outside fit for the log.
func (r *rest) hide(words, secret string) string {
	for _, token := range []string{r.token, secret} {
		if token != "" {
			words = strings.ReplaceAll(words, token, "TOKEN")
		}
	}
	return text.Excerpt(words, 300)
}

// seconds reads a wait, which is none unless it is a positive number, and a day at most.
func seconds(number string) time.Duration {
	if n, _ := strconv.ParseFloat(number, 64); n > 0 {
		return time.Duration(min(n, 24*60*60) * float64(time.Second))
	}
	return 0
}
