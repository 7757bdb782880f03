package journal

import (
	"context"
	"fmt"
	"log/slog"
	"strings"

	"github.com/nats-io/nats-server/v2/server"

	"letopis/internal/base/fault"
)

// unlimited replaces NATS's own limit, which is set at the start from the free space
// and stays when more is freed. [Journal.checkWritable] does that job.
const unlimited = 1 << 60

func startServer(dir string, synced bool, stopWriting context.CancelCauseFunc) (*server.Server, error) {
	s, err := server.NewServer(&server.Options{
		DontListen:        true,
		NoSigs:            true,
		JetStream:         true,
		JetStreamMaxStore: unlimited,
		StoreDir:          dir,
		// By default an acknowledged entry may wait two minutes for the disk.
		SyncAlways: synced,
	})
	if err != nil {
		return nil, err
	}
	log := serverLog{fatal: make(chan error, 1), stopWriting: stopWriting}
	s.SetLogger(log, false, false)
	s.Start() // with nothing to listen on, it returns once the store is recovered
	select {
	case err := <-log.fatal:
		s.Shutdown()
		s.WaitForShutdown()
		return nil, err
	default:
		return s, nil
	}
}

// serverLog hears what NATS says in no other way: why it did not start, and that a write failed.
type serverLog struct {
	fatal       chan error
	stopWriting context.CancelCauseFunc
}

func (l serverLog) Fatalf(format string, args ...any) {
	select {
	case l.fatal <- fmt.Errorf(format, args...):
	default:
	}
}

func (l serverLog) Errorf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	slog.Error("the store reports an error", "error", message)
	// From then on NATS leaves every publish unanswered.
	if _, cause, failed := strings.Cut(message, "Critical write error: "); failed {
		l.stopWriting(fault.Unavailable(unwritable, strings.TrimSpace(cause[strings.LastIndexByte(cause, ':')+1:])))
	}
}

func (serverLog) Warnf(string, ...any)   {}
func (serverLog) Noticef(string, ...any) {}
func (serverLog) Debugf(string, ...any)  {}
func (serverLog) Tracef(string, ...any)  {}
