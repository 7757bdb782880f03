package journal

import (
	"fmt"
	"log/slog"

	"github.com/nats-io/nats-server/v2/server"
)

// unlimited replaces NATS's own limit, which is set at the start from the free space
// and stays when more is freed. [Journal.checkSpace] does that job.
const unlimited = 1 << 60

func startServer(dir string) (*server.Server, error) {
	s, err := server.NewServer(&server.Options{
		DontListen:        true,
		NoSigs:            true,
		JetStream:         true,
		JetStreamMaxStore: unlimited,
		StoreDir:          dir,
		// By default an acknowledged entry may wait two minutes for the disk.
		SyncAlways: true,
	})
	if err != nil {
		return nil, err
	}
	fatal := make(fatalLog, 1)
	s.SetLogger(fatal, false, false)
	s.Start() // with nothing to listen on, it returns once the store is recovered
	select {
	case err := <-fatal:
		s.Shutdown()
		s.WaitForShutdown()
		return nil, err
	default:
		return s, nil
	}
}

// fatalLog keeps the first fatal message, the only way NATS says why it did not start.
type fatalLog chan error

func (l fatalLog) Fatalf(format string, args ...any) {
	select {
	case l <- fmt.Errorf(format, args...):
	default:
	}
}

func (fatalLog) Errorf(format string, args ...any) {
	slog.Error("the store reports an error", "error", fmt.Sprintf(format, args...))
}

func (fatalLog) Warnf(string, ...any)   {}
func (fatalLog) Noticef(string, ...any) {}
func (fatalLog) Debugf(string, ...any)  {}
func (fatalLog) Tracef(string, ...any)  {}
