package discordtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"
)

type route struct {
	serve func(call) *reply
	// asBot routes need the bot's token, and count toward its global limit. The others have an interaction's in their path.
	asBot bool
	// writes routes make a message.
	writes bool
}

type call struct {
	*http.Request
	body []byte
	// header is that of the reply.
	header http.Header
}

type reply struct {
	status int
	body   any
}

func ok(body any) *reply { return &reply{http.StatusOK, body} }

func refuse(status, code int, message string) *reply {
	return &reply{status, object{"code": code, "message": message}}
}

// invalid refuses a call that no bot should have made.
func (s *Server) invalid(c call, why error) *reply {
	s.violate("%s: %v", c.Pattern, why)
	return refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
}

// decode is stricter than Discord, which would ignore a misspelt field.
func (c call) decode(into any) error {
	if c.Header.Get("Content-Type") != "application/json" {
		return fmt.Errorf("the content type is %q", c.Header.Get("Content-Type"))
	}
	d := json.NewDecoder(bytes.NewReader(c.body))
	d.DisallowUnknownFields()
	return d.Decode(into)
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	const webhook = "/webhooks/" + ApplicationID + "/{token}"
	for pattern, r := range map[string]route{
		"GET /gateway/bot":                                 {serve: s.getGateway, asBot: true},
		"GET /applications/@me":                            {serve: s.getApplication, asBot: true},
		"PUT /applications/" + ApplicationID + "/commands": {serve: s.putCommands, asBot: true},
		"POST /users/@me/channels":                         {serve: s.openDM, asBot: true},
		"POST /channels/{channel}/messages":                {serve: s.createMessage, asBot: true, writes: true},
		"POST /interactions/{id}/{token}/callback":         {serve: s.callback},
		"POST " + webhook:                                  {serve: s.withToken(s.followUp), writes: true},
		"GET " + webhook + "/messages/@original":           {serve: s.withToken(s.getOriginal)},
		"DELETE " + webhook + "/messages/@original":        {serve: s.withToken(s.deleteOriginal)},
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " /api/v10", 1), func(w http.ResponseWriter, req *http.Request) { s.serve(w, req, r) })
	}
	mux.HandleFunc("GET /gateway/{$}", s.serveGateway)
	mux.HandleFunc("GET /resume/{$}", s.serveGateway)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.do(func() { s.violate("no route for %s %s", r.Method, r.URL.Path) })
		http.NotFound(w, r)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var down bool
		s.do(func() {
			if down = s.down; strings.HasPrefix(r.URL.Path, "/api/") {
				s.counts.Calls++
			}
		})
		if down {
			http.Error(w, "Bad gateway: "+r.URL.Path+" "+r.Header.Get("Authorization"), http.StatusBadGateway)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

var userAgent = regexp.MustCompile(`^DiscordBot \(\S+, \S+\)`)

func (s *Server) serve(w http.ResponseWriter, req *http.Request, r route) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return
	}
	select {
	case <-time.After(read(s, func() time.Duration { return s.delay + s.channels[req.PathValue("channel")].slowness() })):
	case <-req.Context().Done():
		return
	case <-s.closed:
		return
	}
	var answer *reply
	s.do(func() {
		c := call{req, body, w.Header()}
		switch {
		case !userAgent.MatchString(req.UserAgent()):
			s.violate("%s: the user agent is %q", req.Pattern, req.UserAgent())
			answer = refuse(http.StatusForbidden, 40333, "internal network error")
		case r.asBot && req.Header.Get("Authorization") != "Bot "+s.Token:
			answer = refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		default:
			if answer = s.limit(c, r); answer == nil {
				answer = r.serve(c)
			}
		}
	})
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(answer.status)
	if answer.body != nil {
		_ = json.NewEncoder(w).Encode(answer.body)
	}
}

func (s *Server) getGateway(call) *reply {
	return ok(object{"url": s.gatewayURL("/gateway"), "shards": 1, "session_start_limit": object{
		"total": 1000, "remaining": s.sessionsLeft, "reset_after": (4 * time.Hour).Milliseconds(), "max_concurrency": 1}})
}

func (s *Server) getApplication(call) *reply {
	app := object{"id": ApplicationID, "name": BotName, "interactions_endpoint_url": nil}
	if s.endpoint != "" {
		app["interactions_endpoint_url"] = s.endpoint
	}
	return ok(app)
}

func (s *Server) openDM(c call) *reply {
	var body struct {
		Recipient string `json:"recipient_id"`
	}
	if err := c.decode(&body); err != nil {
		return s.invalid(c, err)
	}
	u := s.users[body.Recipient]
	if u == nil {
		return refuse(http.StatusBadRequest, 50033, "Invalid Recipient(s)")
	}
	s.counts.OpenedDMs++
	return ok(u.DM.object())
}

func (s *Server) createMessage(c call) *reply {
	ch := s.channels[c.PathValue("channel")]
	if ch == nil {
		return Deleted.reply()
	}
	d, err := readDraft(c, suppressEmbeds|suppressNotifications)
	if err != nil {
		return s.invalid(c, err)
	}
	if ch.barrier != Open {
		return ch.barrier.reply()
	}
	if earlier, found := ch.nonces[d.Nonce]; found && d.EnforceNonce && s.now().Sub(earlier.at) < 2*time.Minute {
		return ok(earlier.object())
	}
	m := s.newMessage(ch, nil)
	s.fill(m, d)
	if d.Nonce != "" {
		ch.nonces[d.Nonce] = m
	}
	if s.lostReply {
		s.lostReply = false
		return &reply{status: http.StatusBadGateway}
	}
	return ok(m.object())
}
