package main

import (
	"context"
	"errors"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// bare is an embedded JetStream with no Letopis on it.
type bare struct {
	jetstream.JetStream
	server *server.Server
}

func startBare(dir string, synced bool) (*bare, error) {
	s, err := server.NewServer(&server.Options{DontListen: true, NoSigs: true, JetStream: true, StoreDir: dir, SyncAlways: synced})
	if err != nil {
		return nil, err
	}
	s.Start()
	conn, err := nats.Connect("", nats.InProcessServer(s))
	if err != nil {
		return nil, err
	}
	js, err := jetstream.New(conn)
	return &bare{js, s}, err
}

func (b *bare) stop() {
	b.Conn().Close()
	b.server.Shutdown()
	b.server.WaitForShutdown()
}

// typicalEntry is about the median size of the playbook's entries.
var typicalEntry = make([]byte, 1100)

// publisher appends to a subject of its own, expecting its last message as Letopis does.
func (b *bare) publisher(ctx context.Context, subject string) (publish func() error, err error) {
	_, err = b.CreateStream(ctx, jetstream.StreamConfig{Name: "BARE", Subjects: []string{"bare.*"}})
	if err != nil && !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
		return nil, err
	}
	var last uint64
	return func() error {
		ack, err := b.Publish(ctx, "bare."+subject, typicalEntry, jetstream.WithExpectLastSequencePerSubject(last))
		if err == nil {
			last = ack.Sequence
		}
		return err
	}, nil
}
