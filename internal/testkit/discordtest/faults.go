package discordtest

import (
	"time"

	"github.com/coder/websocket"
)

type faults struct {
	down, deaf bool
	delay      time.Duration
	// The next refusals calls get a 429.
	refusals   int
	retryAfter time.Duration
	global     bool
	lostReply  bool
	endpoint   string
	// troubles counts all that could excuse an interaction left unacknowledged.
	troubles int
}

func (s *Server) trouble(change func()) {
	s.do(func() {
		s.troubles++
		change()
	})
}

// Down drops the gateway, and answers everything with a proxy's page that echoes the request, until [Server.Up].
func (s *Server) Down() {
	s.trouble(func() { s.down = true })
	s.Drop()
}

// Up ends [Server.Down].
func (s *Server) Up() { s.do(func() { s.down = false }) }

// Slow delays each call of the REST API. Zero ends that.
func (s *Server) Slow(by time.Duration) { s.trouble(func() { s.delay = by }) }

// TooFast answers the next few messages with 429. A global one is about every call that the bot's token makes.
func (s *Server) TooFast(messages int, wait time.Duration, global bool) {
	s.do(func() { s.refusals, s.retryAfter, s.global = messages, wait, global })
}

// LoseReply posts the next message to a channel, and then tells the bot that it failed.
func (s *Server) LoseReply() { s.do(func() { s.lostReply = true }) }

// Age moves the clock on. An interaction's token lasts 15 minutes, and a nonce 2.
func (s *Server) Age(by time.Duration) { s.trouble(func() { s.aged += by }) }

// SetEndpoint gives the application an Interactions Endpoint URL, which takes interactions away from the gateway.
// Nothing is ever sent to it.
func (s *Server) SetEndpoint(url string) { s.do(func() { s.endpoint = url }) }

func (s *Server) eachSocket(change func(*socket)) {
	s.trouble(func() {
		for c := range s.sockets {
			change(c)
		}
	})
}

// Drop cuts the gateway's connections with no close code. Their sessions can be resumed.
func (s *Server) Drop() { s.CloseWith(0) }

// CloseWith ends the gateway's connections with a close code.
func (s *Server) CloseWith(code websocket.StatusCode) {
	s.eachSocket(func(c *socket) { s.hangUp(c, code) })
}

// AskToReconnect sends opcode 7, and no more events on that connection.
func (s *Server) AskToReconnect() {
	s.eachSocket(func(c *socket) {
		c.send(object{"op": 7, "d": nil})
		c.detach()
	})
}

// EndSessions invalidates every session, with whatever waited in it to be replayed.
func (s *Server) EndSessions() {
	s.eachSocket(func(c *socket) {
		c.send(object{"op": 9, "d": false})
		c.detach()
	})
	s.do(func() { clear(s.sessions) })
}

// IgnoreHeartbeats leaves heartbeats unacknowledged until the bot resumes.
func (s *Server) IgnoreHeartbeats() { s.trouble(func() { s.deaf = true }) }

// DeliverAgain repeats the last thing that a person did, as a new event.
func (s *Server) DeliverAgain() { s.do(func() { s.dispatch(s.last) }) }
