package journal

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/uuid"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const (
	streamName    = "LETOPIS"
	subjectPrefix = "letopis.entries."
	allCampaigns  = subjectPrefix + "*"
)

func subjectOf(campaign uuid.UUID) string { return subjectPrefix + campaign.String() }

// streamDir is where NATS keeps the stream's files.
func streamDir(dir string) string {
	return filepath.Join(dir, server.JetStreamStoreDir, server.DEFAULT_GLOBAL_ACCOUNT, "streams", streamName)
}

var (
	reconfigured = text.Say(
		"the settings of the NATS stream {1} were changed, which can lose entries: {2}",
		"настройки потока NATS {1} изменены, из-за этого могут пропасть записи: {2}")
	unreadable = text.Say(
		"NATS cannot read the journal in {1}; run letopis repair",
		"NATS не может прочитать журнал в {1}; выполните letopis repair")
	fewReplicas = text.Say(
		"the NATS stream {1} has {2} {2|replica|replicas}, and --replicas asks for {3}; as a NATS user who may change it, run: nats stream edit {1} --replicas {3}",
		"у потока NATS {1} {2} {2|реплика|реплики|реплик}, а в --replicas указано {3}; от имени пользователя NATS с правом менять поток выполните: nats stream edit {1} --replicas {3}")
	oneNode = text.Say(
		"this NATS is a single node and cannot keep {1} replicas; give --replicas 1",
		"этот NATS состоит из одного узла и не может хранить несколько реплик ({1}); укажите --replicas 1")
)

func (j *Journal) openStream(ctx context.Context) error {
	stream, err := retryUntilLeader(ctx, j, func(ctx context.Context) (jetstream.Stream, error) {
		stream, err := j.js.Stream(ctx, streamName)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			return justMade(j.createStream(ctx))
		}
		return stream, err
	})
	if err != nil {
		return err
	}
	return j.checkConfig(stream.CachedInfo().Config, changedSettings)
}

func (j *Journal) checkConfig(config jetstream.StreamConfig, changed func(jetstream.StreamConfig) []string) error {
	if names := changed(config); len(names) > 0 {
		return fault.Corrupt(reconfigured, config.Name, names)
	}
	if config.Replicas < j.cluster.Replicas {
		return fault.Refused(fewReplicas, config.Name, config.Replicas, j.cluster.Replicas)
	}
	return nil
}

func (j *Journal) createStream(ctx context.Context) (jetstream.Stream, error) {
	if j.cluster.Log != "" {
		return nil, fault.Refused(otherLog, j.dir)
	}
	// NATS passes over a stream that it cannot recover, and a new one would take its files.
	if blocks, _ := os.ReadDir(filepath.Join(streamDir(j.dir), "msgs")); len(blocks) > 0 && (j.mustRecover || len(j.Heads()) > 0) {
		return nil, fault.Corrupt(unreadable, filepath.Join(j.dir, server.JetStreamStoreDir))
	}
	stream, err := j.js.CreateStream(ctx, jetstream.StreamConfig{
		Name:        streamName,
		Subjects:    []string{allCampaigns},
		Storage:     jetstream.FileStorage,
		Replicas:    j.cluster.Replicas,
		Discard:     jetstream.DiscardNew,
		DenyDelete:  true,
		DenyPurge:   true,
		AllowDirect: true,
	})
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok && answer.ErrorCode == errNotClustered {
		return nil, fault.Refused(oneNode, j.cluster.Replicas)
	}
	return stream, err
}

// changedSettings names the settings that could erase, refuse or mix in entries.
// DenyDelete and DenyPurge do not stop an update of the configuration.
func changedSettings(c jetstream.StreamConfig) []string {
	return unkept(map[string]bool{
		"subjects":             slices.Equal(c.Subjects, []string{allCampaigns}),
		"storage":              c.Storage == jetstream.FileStorage,
		"persist_mode":         c.PersistMode == jetstream.DefaultPersistMode,
		"retention":            c.Retention == jetstream.LimitsPolicy,
		"max_msgs":             c.MaxMsgs <= 0,
		"max_msgs_per_subject": c.MaxMsgsPerSubject <= 0,
		"max_bytes":            c.MaxBytes <= 0,
		"max_age":              c.MaxAge == 0,
		"max_msg_size":         c.MaxMsgSize <= 0,
		"deny_delete":          c.DenyDelete,
		"deny_purge":           c.DenyPurge,
		"allow_rollup_hdrs":    !c.AllowRollup,
		"allow_msg_ttl":        !c.AllowMsgTTL,
		"allow_direct":         c.AllowDirect,
		"no_ack":               !c.NoAck,
		"sealed":               !c.Sealed,
		"sources":              len(c.Sources) == 0,
		"subject_transform":    c.SubjectTransform == nil,
	})
}

func unkept(settings map[string]bool) (changed []string) {
	for name, kept := range settings {
		if !kept {
			changed = append(changed, name)
		}
	}
	slices.Sort(changed)
	return changed
}
