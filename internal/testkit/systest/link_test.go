package systest

import (
	"context"
	"net"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// flow is what a link does with the bytes that go one way.
type flow int

const (
	passes flow = iota
	// held is a black hole. Nobody is told, and the bytes arrive late if it is mended, as TCP sends them again.
	held
	// reset closes every connection, new ones too.
	reset
)

// link is a TCP proxy on loopback, which can be cut each way.
type link struct {
	address string

	changed *sync.Cond
	// out is towards the target, and back is from it.
	out, back flow
	open      map[net.Conn]bool
}

func newLink(t *testing.T, target string) *link {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	l := &link{address: listener.Addr().String(), changed: sync.NewCond(&sync.Mutex{}), open: map[net.Conn]bool{}}
	t.Cleanup(func() {
		listener.Close()
		l.set(reset, reset)
	})
	go func() {
		for {
			caller, err := listener.Accept()
			if err != nil {
				return
			}
			go l.carry(t.Context(), caller, target)
		}
	}()
	return l
}

func (l *link) set(out, back flow) {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	if l.out, l.back = out, back; out == reset {
		for conn := range l.open {
			conn.Close()
		}
	}
	l.changed.Broadcast()
}

func (l *link) inUse() bool {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	return len(l.open) > 0
}

// note reports whether the link takes connections.
func (l *link) note(conn net.Conn, open bool) bool {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	if delete(l.open, conn); open && l.out != reset {
		l.open[conn] = true
	}
	return l.open[conn]
}

func (l *link) carry(ctx context.Context, caller net.Conn, target string) {
	defer caller.Close()
	if !l.note(caller, true) {
		return
	}
	defer l.note(caller, false)
	called, err := new(net.Dialer).DialContext(ctx, "tcp", target)
	if err != nil {
		return
	}
	go l.pump(called, caller, &l.back)
	l.pump(caller, called, &l.out)
}

// pump holds the end of a connection back as it does the bytes.
func (l *link) pump(from, to net.Conn, way *flow) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if l.await(way) == reset || err != nil {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

func (l *link) await(way *flow) flow {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	for *way == held {
		l.changed.Wait()
	}
	return *way
}
