package journal

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"letopis/events"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Cluster is an external NATS that several Letopis servers share.
type Cluster struct {
	// URL lists the nodes with commas between them. It may hold a password, so it is never shown.
	URL string `json:"url"`
	// Credentials, CA, Certificate and Key are paths of files.
	Credentials string `json:"credentials,omitempty"`
	CA          string `json:"ca,omitempty"`
	Certificate string `json:"certificate,omitempty"`
	Key         string `json:"key,omitempty"`
	Replicas    int    `json:"replicas"`
}

// membership is how a data directory remembers its cluster. Without it, the next
// command would start an empty store there and take every campaign for lost.
type membership struct {
	Cluster
	// Log tells this cluster's log from another's. It is a hash of the dice secret.
	Log events.Hash `json:"log"`
}

const membershipFile = "nats.json"

var (
	hasOwnLog = text.Say("{1} has a journal of its own; to move it to a cluster, make a backup and restore that on a server with an empty data directory",
		"в каталоге {1} уже есть свой журнал; чтобы перенести его в кластер, сделайте резервную копию и восстановите её на сервере с пустым каталогом")
	otherLog = text.Say("that NATS does not hold the journal that {1} was made from, or has lost the dice secret; check --nats, or use an empty data directory",
		"в этом NATS нет журнала, по которому создан каталог {1}, или утрачен секрет кубиков; проверьте --nats или укажите пустой каталог с данными")
	badMembership = text.Say("the file {1} is damaged; delete it and run letopis serve --nats again",
		"файл {1} повреждён; удалите его и снова запустите letopis serve --nats")
	cannotConnect = text.Say("cannot connect to NATS: {1}", "не удаётся подключиться к NATS: {1}")
	badURL        = text.Say("--nats looks like nats://HOST:PORT or tls://USER:PASSWORD@HOST:PORT, with commas between nodes",
		"--nats пишется как nats://ХОСТ:ПОРТ или tls://ИМЯ:ПАРОЛЬ@ХОСТ:ПОРТ, узлы — через запятую")
	smallPayload = text.Say("NATS takes messages of up to {1} bytes, and Letopis needs {2}; raise max_payload",
		"NATS принимает сообщения до {1} байт, а Letopis нужно {2}; увеличьте max_payload")
	notPermitted = text.Say("the NATS user lacks a permission: {1}", "у пользователя NATS не хватает прав: {1}")
)

// Shared reports that other servers may write to the journal too.
func (j *Journal) Shared() bool { return j.cluster.URL != "" }

// recall settles which cluster, if any, the directory belongs to.
func (j *Journal) recall(given Cluster) error {
	path := filepath.Join(j.dir, membershipFile)
	if data, err := os.ReadFile(path); err == nil {
		if json.Unmarshal(data, &j.cluster) != nil || !j.Shared() {
			return fault.Corrupt(badMembership, path)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if given.URL == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Join(j.dir, server.JetStreamStoreDir)); err == nil && len(j.Heads()) > 0 {
		return fault.Refused(hasOwnLog, j.dir)
	}
	j.cluster.Cluster = given
	return nil
}

func (j *Journal) remember() error {
	log := events.HashOf(append([]byte("log\n"), j.secret...))
	if j.cluster.Log != "" && j.cluster.Log != log {
		return fault.Refused(otherLog, j.dir)
	}
	j.cluster.Log = log
	data, err := json.MarshalIndent(j.cluster, "", "\t")
	if err != nil {
		return err
	}
	path, data := filepath.Join(j.dir, membershipFile), append(data, '\n')
	if old, _ := os.ReadFile(path); bytes.Equal(old, data) { // so that a backup needs no room on this disk
		return nil
	}
	return disk.WriteFile(path, data)
}

// connect calls denied when NATS refuses a subject, since the request itself just gets no answer.
func (c Cluster) connect(denied context.CancelCauseFunc) (*nats.Conn, error) {
	options := []nats.Option{
		nats.Name("letopis"), nats.NoEcho(), nats.Timeout(attemptWait), nats.PingInterval(attemptWait),
		nats.MaxReconnects(-1), nats.ReconnectWait(250 * time.Millisecond), nats.IgnoreAuthErrorAbort(),
		// A buffered entry could be stored long after its author was told that it had failed.
		nats.ReconnectBufSize(-1),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { slog.Warn("NATS is disconnected", "error", err) }),
		nats.ReconnectHandler(func(conn *nats.Conn) { slog.Info("NATS is connected again", "node", conn.ConnectedServerName()) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			slog.Error("NATS reports an error", "error", err)
			if errors.Is(err, nats.ErrPermissionViolation) {
				denied(fault.Unavailable(notPermitted, err.Error()))
			}
		}),
	}
	if c.Credentials != "" {
		options = append(options, nats.UserCredentials(c.Credentials))
	}
	if c.CA != "" {
		options = append(options, nats.RootCAs(c.CA))
	}
	if c.Certificate != "" {
		options = append(options, nats.ClientCert(c.Certificate, c.Key))
	}
	conn, err := nats.Connect(c.URL, options...)
	if _, malformed := errors.AsType[*url.Error](err); malformed { // it would quote the password
		return nil, fault.Invalid(badURL)
	} else if err != nil {
		return nil, fault.Unavailable(cannotConnect, err.Error())
	}
	if limit := conn.MaxPayload(); limit < server.MAX_PAYLOAD_SIZE {
		conn.Close()
		return nil, fault.Unavailable(smallPayload, limit, server.MAX_PAYLOAD_SIZE)
	}
	return conn, nil
}

// newsSubject carries no data. A subscriber to the entries' own subjects would hear
// of them before they were stored, and would hear the drafts that lost a race.
const newsSubject = "letopis.news"

// News signals that another server has appended something. Signals can be lost, and then only asking shows it.
func (j *Journal) News() <-chan struct{} { return j.news }

func (j *Journal) listen() error {
	j.news = make(chan struct{}, 1)
	_, err := j.conn.Subscribe(newsSubject, func(*nats.Msg) {
		select {
		case j.news <- struct{}{}:
		default:
		}
	})
	return err
}
