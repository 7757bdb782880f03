package discordtest

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const (
	guildMessages  = 1 << 9
	directMessages = 1 << 12
	privileged     = 1<<1 | 1<<8 | 1<<15
	knownIntents   = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

type gateway struct {
	heartbeat, identifyGap time.Duration
	sessionsLeft           int
	identified             time.Time
	counts                 Counts
	sessions               map[string]*session
	sockets                map[*socket]bool
	last                   event
}

// Counts is what bots have done so far.
type Counts struct {
	Identifies, Resumes, Heartbeats int
	// Connected is how many sessions have a connection now, and MostConnected how many ever had at once.
	Connected, MostConnected int
	// Calls are those of the REST API, whatever their answer. Of them, OpenedDMs opened a private chat.
	Calls, OpenedDMs int
}

type event struct {
	name   string
	intent int
	data   object
	// of is the interaction that it brings, if any.
	of *interaction
}

// session keeps its events for a replay. The first has the sequence number 1.
type session struct {
	intents int
	events  []event
	socket  *socket
}

type socket struct {
	// out is closed when the server hangs up, with code set first.
	out     chan object
	code    websocket.StatusCode
	session *session
	// greeted is set by the first identify or resume.
	greeted bool
	silence *time.Timer
	sent    rolling
}

func (c *socket) send(frame object) { c.out <- frame }

func (c *socket) detach() {
	if c.session != nil && c.session.socket == c {
		c.session.socket = nil
	}
}

// HeartbeatEvery sets the interval for new connections.
func (s *Server) HeartbeatEvery(interval time.Duration) { s.do(func() { s.heartbeat = interval }) }

// SpaceIdentifies refuses a session that starts too soon after the last. Discord's gap is five seconds;
// here there is none at first, so that a test can restart its bot without waiting.
func (s *Server) SpaceIdentifies(gap time.Duration) { s.do(func() { s.identifyGap = gap }) }

// LeaveSessions sets how many of the day's thousand sessions may still be started.
func (s *Server) LeaveSessions(n int) { s.do(func() { s.sessionsLeft = n }) }

// Counts returns the counts as they are now.
func (s *Server) Counts() Counts { return read(s, s.count) }

func (s *Server) count() Counts {
	counts := s.counts
	for _, ses := range s.sessions {
		if ses.socket != nil {
			counts.Connected++
		}
	}
	return counts
}

// Await waits for the counts to meet a condition.
func (s *Server) Await(what string, met func(Counts) bool) {
	s.t.Helper()
	s.await(what, func() bool { return met(s.count()) })
}

// AwaitBot waits until a bot is connected and has its commands. What people do with no session to keep it is lost, as in Discord.
func (s *Server) AwaitBot() {
	s.t.Helper()
	s.await("a bot to connect", func() bool { return s.count().Connected > 0 && len(s.commands) > 0 })
}

func (s *Server) dispatch(e event) {
	s.last = e
	for _, ses := range s.sessions {
		if ses.intents&e.intent == e.intent {
			ses.add(e)
		}
	}
}

func (ses *session) add(e event) {
	ses.events = append(ses.events, e)
	ses.deliverFrom(len(ses.events) - 1)
}

func (ses *session) deliverFrom(seq int) {
	for ; ses.socket != nil && seq < len(ses.events); seq++ {
		e := ses.events[seq]
		if e.of != nil {
			e.of.deliveries++
		}
		ses.socket.send(object{"op": 0, "t": e.name, "s": seq + 1, "d": e.data})
	}
}

func (s *Server) hangUp(c *socket, code websocket.StatusCode) {
	if s.sockets[c] {
		s.troubles++
		delete(s.sockets, c)
		c.detach()
		c.silence.Stop()
		c.code = code
		close(c.out)
	}
}

func (s *Server) expel(c *socket, code websocket.StatusCode, why string) {
	if s.sockets[c] {
		s.violate("gateway, close code %d: %s", int(code), why)
		s.hangUp(c, code)
	}
}

func (s *Server) gatewayURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

// tolerance is added to the heartbeat's interval.
const tolerance = 2 * time.Second

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	ws, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	c := &socket{out: make(chan object, 1<<14)}
	go func() {
		for frame := range c.out {
			_ = wsjson.Write(context.Background(), ws, frame)
		}
		if c.code != 0 {
			_ = ws.Close(c.code, "")
		}
		_ = ws.CloseNow()
	}()
	s.do(func() {
		s.sockets[c] = true
		c.silence = time.AfterFunc(s.heartbeat+tolerance, func() { s.do(func() { s.expel(c, 4009, "no heartbeat in time") }) })
		c.send(object{"op": 10, "d": object{"heartbeat_interval": s.heartbeat.Milliseconds()}, "s": nil, "t": nil})
		if q := r.URL.Query(); q.Get("v") != "10" || q.Get("encoding") != "json" || q.Has("compress") {
			s.expel(c, 4012, "only version 10 in plain JSON is spoken here")
		}
	})
	for err == nil {
		var raw []byte
		_, raw, err = ws.Read(context.Background())
		s.do(func() {
			if code := websocket.CloseStatus(err); code == websocket.StatusNormalClosure || code == websocket.StatusGoingAway {
				s.forget(c.session)
			}
			if err != nil {
				s.hangUp(c, 0)
			} else if s.sockets[c] {
				s.hear(c, raw)
			}
		})
	}
}

func (s *Server) forget(ended *session) {
	for id, ses := range s.sessions {
		if ses == ended {
			delete(s.sessions, id)
		}
	}
}

type greeting struct {
	Token      string
	Intents    *int
	Properties struct{ OS, Browser, Device string }
	SessionID  string `json:"session_id"`
	Seq        *int
}

func (s *Server) hear(c *socket, raw []byte) {
	var frame struct {
		Op int
		D  json.RawMessage
	}
	var hello greeting
	switch {
	case len(raw) > 4096 || json.Unmarshal(raw, &frame) != nil || frame.D == nil:
		s.expel(c, 4002, "a payload is over 4096 bytes, is not JSON or has no d")
	case c.sent.add(time.Minute) > 120:
		s.expel(c, 4008, "over 120 payloads in a minute")
	case frame.Op == 1:
		s.beat(c, frame.D)
	case frame.Op != 2 && frame.Op != 6:
		s.expel(c, 4001, "an opcode that is not heartbeat, identify or resume")
	case c.greeted:
		s.expel(c, 4005, "a second identify or resume")
	case json.Unmarshal(frame.D, &hello) != nil:
		s.expel(c, 4002, "a malformed identify or resume")
	case hello.Token != s.Token:
		s.hangUp(c, 4004)
	case frame.Op == 2:
		s.identify(c, hello)
	default:
		s.resume(c, hello)
	}
}

func (s *Server) beat(c *socket, data json.RawMessage) {
	var seq *int
	if json.Unmarshal(data, &seq) != nil || seq != nil && c.session != nil && *seq > len(c.session.events) {
		s.expel(c, 4007, "a heartbeat names an event that was never sent")
		return
	}
	s.counts.Heartbeats++
	c.silence.Reset(s.heartbeat + tolerance)
	if !s.deaf {
		c.send(object{"op": 11})
	}
}

func (s *Server) identify(c *socket, hello greeting) {
	c.greeted = true
	s.counts.Identifies++
	s.sessionsLeft--
	switch p := hello.Properties; {
	case s.sessionsLeft <= 0:
		s.expel(c, 4004, "the day's last session was started, which resets the token")
	case p.OS == "" || p.Browser == "" || p.Device == "":
		s.expel(c, 4002, "an identify lacks its properties")
	case hello.Intents == nil || *hello.Intents&^knownIntents != 0:
		s.expel(c, 4013, "invalid intents")
	case *hello.Intents&privileged != 0:
		s.expel(c, 4014, "a privileged intent")
	case time.Since(s.identified) < s.identifyGap:
		s.violate("gateway: an identify came too soon after the last")
		c.send(object{"op": 9, "d": false})
	default:
		s.identified = time.Now()
		s.newcomer()
		id := rand.Text()
		s.sessions[id] = &session{intents: *hello.Intents}
		s.attach(c, s.sessions[id])
		c.session.add(event{name: "READY", data: object{
			"v": 10, "session_id": id, "resume_gateway_url": s.gatewayURL("/resume"), "user": botUser(),
			"application": object{"id": ApplicationID, "flags": 0}, "guilds": []object{{"id": guildID, "unavailable": true}},
		}})
	}
}

func (s *Server) resume(c *socket, hello greeting) {
	c.greeted = true
	switch ses := s.sessions[hello.SessionID]; {
	case ses == nil:
		c.send(object{"op": 9, "d": false})
	case hello.Seq == nil || *hello.Seq < 1 || *hello.Seq > len(ses.events):
		s.expel(c, 4007, "a resume names an event that was never sent")
	default:
		s.counts.Resumes++
		s.deaf = false
		s.hangUp(ses.socket, 0)
		s.attach(c, ses)
		ses.deliverFrom(*hello.Seq)
		ses.add(event{name: "RESUMED", data: object{}})
	}
}

func (s *Server) attach(c *socket, ses *session) {
	c.session, ses.socket = ses, c
	s.counts.MostConnected = max(s.counts.MostConnected, s.count().Connected)
}

func botUser() object {
	return object{"id": BotID, "username": BotName, "global_name": nil, "bot": true}
}
