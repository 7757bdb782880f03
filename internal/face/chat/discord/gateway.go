package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"letopis/internal/base/pause"
	"letopis/internal/face/chat"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

const (
	closeNotAuthenticated websocket.StatusCode = 4003
	closeBadToken         websocket.StatusCode = 4004
	closeInvalidSeq       websocket.StatusCode = 4007
	closeSessionTimedOut  websocket.StatusCode = 4009
	// From the first of these to the last, the bot has asked for what it may not have.
	closeInvalidShard      websocket.StatusCode = 4010
	closeDisallowedIntents websocket.StatusCode = 4014
)

// Interactions need no intent, so this is the only one.
const directMessages = 1 << 12

type frame struct {
	Op    opcode          `json:"op"`
	Data  json.RawMessage `json:"d"`
	Seq   int64           `json:"s,omitempty"`
	Event string          `json:"t,omitempty"`
}

type identify struct {
	Token      string            `json:"token"`
	Intents    int               `json:"intents"`
	Properties map[string]string `json:"properties"`
}

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Seq       int64  `json:"seq"`
}

// connection is one socket to the gateway.
type connection struct {
	*Service
	intake *intake

	socket *websocket.Conn
	// fail ends the connection from one of its helpers.
	fail    context.CancelCauseFunc
	helpers sync.WaitGroup
	// beating is the session that heartbeats report on.
	beating atomic.Pointer[session]
	unacked atomic.Bool
	// working says that Discord has started or resumed the session here, and has not said to stay away.
	working bool
}

// run returns why the connection ended. It sends no close code, which leaves the session to be resumed.
func (c *connection) run(ctx context.Context, address string) error {
	ctx, c.fail = context.WithCancelCause(ctx)
	defer c.helpers.Wait()
	defer c.fail(nil)

	var err error
	//nolint:bodyclose // Dial closes it.
	c.socket, _, err = websocket.Dial(ctx, strings.TrimRight(address, "/")+"/?v=10&encoding=json",
		&websocket.DialOptions{HTTPClient: c.rest.http, HTTPHeader: http.Header{"User-Agent": {userAgent}}})
	if err != nil {
		return c.explain(err)
	}
	defer func() { _ = c.socket.CloseNow() }()
	c.socket.SetReadLimit(maxReply)

	for err = c.greet(ctx); err == nil; {
		var f frame
		if err = wsjson.Read(ctx, c.socket, &f); err == nil {
			err = c.handle(ctx, f)
		}
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return c.explain(err)
}

func (c *connection) explain(err error) error {
	detail := "the gateway: " + c.rest.hide(err.Error(), "")
	switch code := websocket.CloseStatus(err); {
	case code == closeBadToken:
		c.session = nil
		return &chat.Failure{Kind: chat.BadToken, Detail: detail}
	case code == closeNotAuthenticated, code == closeInvalidSeq, code == closeSessionTimedOut:
		c.session = nil
	case code >= closeInvalidShard && code <= closeDisallowedIntents:
		c.working = false
	}
	return errors.New(detail)
}

// greet waits for Discord's hello, and asks for the old session or a new one.
func (c *connection) greet(ctx context.Context) error {
	soon, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var hello struct {
		Op   opcode `json:"op"`
		Data struct {
			Interval int32 `json:"heartbeat_interval"`
		} `json:"d"`
	}
	if err := wsjson.Read(soon, c.socket, &hello); err != nil {
		return err
	}
	if hello.Op != opHello || hello.Data.Interval <= 0 {
		return errors.New("it did not begin with a hello")
	}
	c.beating.Store(c.session)
	c.helpers.Go(func() { c.keepAlive(ctx, time.Duration(hello.Data.Interval)*time.Millisecond) })

	if old := c.session; old != nil {
		return c.write(ctx, opResume, resume{c.rest.token, old.SessionID, old.seq.Load()})
	}
	c.identifyPace.Reserve()
	return c.write(ctx, opIdentify,
		identify{c.rest.token, directMessages, map[string]string{"os": runtime.GOOS, "browser": "letopis", "device": "letopis"}})
}

func (c *connection) handle(ctx context.Context, f frame) error {
	switch f.Op {
	case opDispatch:
		return c.dispatch(ctx, f)
	case opHeartbeat:
		return c.beat(ctx)
	case opHeartbeatAck:
		c.unacked.Store(false)
	case opReconnect:
		return errors.New("it asks to reconnect")
	case opInvalidSession:
		if string(f.Data) != "true" {
			c.session = nil
		}
		return errors.New("it has ended the session")
	}
	return nil
}

func (c *connection) dispatch(ctx context.Context, f frame) error {
	if f.Event == "READY" {
		fresh := &session{}
		if err := json.Unmarshal(f.Data, &fresh.ready); err != nil {
			return fmt.Errorf("reading READY: %w", err)
		}
		fresh.seq.Store(f.Seq)
		c.session = fresh
		c.beating.Store(fresh)
	}
	if c.session == nil {
		return nil
	}
	if (f.Event == "READY" || f.Event == "RESUMED") && !c.working {
		c.working = true
		who := c.session.ready
		c.helpers.Go(func() {
			if err := c.introduce(ctx, c.intake.inbox, who); err != nil && ctx.Err() == nil {
				c.intake.stop(err)
			}
		})
	}
	c.intake.take(c.session, f)
	return nil
}

func (c *connection) keepAlive(ctx context.Context, interval time.Duration) {
	// The first wait is at random, as Discord asks, so that bots do not all beat together.
	for wait := rand.N(interval); pause.For(ctx, wait); wait = interval {
		if c.unacked.Swap(true) {
			c.fail(errors.New("the gateway: it has stopped answering heartbeats"))
			return
		}
		// If the socket is broken, its reader has the better explanation.
		_ = c.beat(ctx)
	}
}

func (c *connection) beat(ctx context.Context) error {
	var seq *int64
	if s := c.beating.Load(); s != nil {
		seq = new(s.seq.Load())
	}
	return c.write(ctx, opHeartbeat, seq)
}

func (c *connection) write(ctx context.Context, op opcode, data any) error {
	encoded, err := json.Marshal(data)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return wsjson.Write(ctx, c.socket, frame{Op: op, Data: encoded})
}
