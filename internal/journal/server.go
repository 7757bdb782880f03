package journal

import (
	"fmt"

	"github.com/nats-io/nats-server/v2/server"
)

func startServer(dir string, capacity int64) (*server.Server, error) {
	s, err := server.NewServer(&server.Options{
		DontListen:        true,
		NoSigs:            true,
		JetStream:         true,
		JetStreamMaxStore: capacity,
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

func (fatalLog) Errorf(string, ...any)  {}
func (fatalLog) Warnf(string, ...any)   {}
func (fatalLog) Noticef(string, ...any) {}
func (fatalLog) Debugf(string, ...any)  {}
func (fatalLog) Tracef(string, ...any)  {}
