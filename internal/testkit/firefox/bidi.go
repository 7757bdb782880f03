package firefox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Object is a command's parameters, as the standard names them.
type Object = map[string]any

// Browser is a session. It is safe for concurrent use.
type Browser struct {
	socket *websocket.Conn
	// open ends with the connection.
	open context.Context

	mu      sync.Mutex
	lastID  int
	waiting map[int]chan message
	errors  map[string][]string
}

// message is a command's answer, or an entry of some tab's console.
type message struct {
	ID             int
	Result         json.RawMessage
	Error, Message string
	Params         struct {
		Level, Text string
		Source      struct{ Context string }
	}
}

// tellBreaches is needed because BiDi's log leaves out what the content policy has blocked.
const tellBreaches = `() => addEventListener("securitypolicyviolation", (e) => console.error(e.violatedDirective + " blocked " + e.blockedURI))`

// noteLeaving forgets in time, since a link may prove to be a download.
const noteLeaving = `() => {
	addEventListener("beforeunload", (e) => e.isTrusted && (window.testLeavesBy = Date.now() + 10000));
	addEventListener("pageshow", () => delete window.testLeavesBy);
}`

// Staying starts a script that must not run in a page that is being left. Chromium holds such a script back itself.
const Staying = `if (Date.now() < window.testLeavesBy) throw new Error("the page is being left");`

func connect(ctx context.Context, address string) (*Browser, error) {
	socket, _, err := websocket.Dial(ctx, address, nil) //nolint:bodyclose // the library does
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	open, end := context.WithCancelCause(context.Background())
	b := &Browser{socket: socket, open: open, waiting: map[int]chan message{}, errors: map[string][]string{}}
	go func() { end(b.read()) }()
	return b, errors.Join(
		b.Call("session.new", Object{"capabilities": Object{"alwaysMatch": Object{"unhandledPromptBehavior": Object{"beforeUnload": "accept"}}}}, nil),
		b.Call("session.subscribe", Object{"events": []string{"log.entryAdded"}}, nil),
		b.Call("script.addPreloadScript", Object{"functionDeclaration": tellBreaches}, nil),
		b.Call("script.addPreloadScript", Object{"functionDeclaration": noteLeaving}, nil))
}

func (b *Browser) read() error {
	for {
		var m message
		if err := wsjson.Read(b.open, b.socket, &m); err != nil {
			return err
		}
		b.mu.Lock()
		if answer := b.waiting[m.ID]; answer != nil {
			answer <- m
			delete(b.waiting, m.ID)
		} else if tab := m.Params.Source.Context; m.Params.Level == "error" {
			b.errors[tab] = append(b.errors[tab], m.Params.Text)
		}
		b.mu.Unlock()
	}
}

// Errors returns those in a tab's console.
func (b *Browser) Errors(tab string) []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.errors[tab]
}

// Call runs a command, and decodes its result unless that is nil.
func (b *Browser) Call(method string, params Object, result any) error {
	ctx, cancel := context.WithTimeout(b.open, patience)
	defer cancel()
	answer := make(chan message, 1)
	b.mu.Lock()
	b.lastID++
	id := b.lastID
	b.waiting[id] = answer
	b.mu.Unlock()
	if err := wsjson.Write(ctx, b.socket, Object{"id": id, "method": method, "params": params}); err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return fmt.Errorf("%s: %w", method, context.Cause(ctx))
	case m := <-answer:
		if m.Error != "" {
			return fmt.Errorf("%s: %s: %s", method, m.Error, m.Message)
		} else if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	}
}
