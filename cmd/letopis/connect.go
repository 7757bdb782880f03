package main

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"letopis/api"
	"letopis/api/client"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/face/terminal"
	"letopis/internal/host"
	"letopis/internal/journal"
)

const (
	probeWait  = 2 * time.Second
	serverFile = "server.json"
)

// serverInfo is how a running server tells the owner's commands where it is.
type serverInfo struct {
	URL   string `json:"url"`
	Token string `json:"token"`
}

var (
	noHome = text.Say("there is no default data directory ({1}); give one with --data",
		"каталог с данными по умолчанию не определён ({1}); укажите его в --data")
	busy = text.Say("another process is using {1} and has not finished; try again, or run letopis serve to share it",
		"каталог {1} занят другим процессом; повторите позже или запустите letopis serve для совместной работы")
)

// findData settles the data directory, without making it.
func (a *app) findData() error {
	if a.data != "" {
		return nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return fault.Invalid(noHome, err)
	}
	a.data = filepath.Join(config, "letopis")
	return nil
}

// connect reaches the API: at --server, at the data directory's server, or in this process.
func (a *app) connect(ctx context.Context) (c *client.Client, err error) {
	switch {
	case a.client != nil:
	case a.server != "":
		a.client, err = client.Remote(a.server, a.token, client.Lang(a.lang))
	default:
		if a.client, err = a.openData(ctx); a.engine != nil {
			token := rand.Text()
			a.client = client.Local(api.New(a.engine, token), token, client.Lang(a.lang))
		}
	}
	return a.client, err
}

// openData opens the data directory as a.engine, or else returns a client of the
// server that has it. Another command has it only briefly, so it waits for those.
func (a *app) openData(ctx context.Context) (*client.Client, error) {
	if err := a.findData(); err != nil {
		return nil, err
	}
	a.catchSignals()
	reading := terminal.NewProgress(a.stderr, a.t("Reading the log", "Чтение журнала"))
	defer reading.Clear()
	waiting := terminal.NewProgress(a.stderr, a.t("Waiting for another command", "Ожидание другой команды"))
	defer waiting.Clear()
	options := a.dataOptions()
	options.Progress = reading.Set

	var running *client.Client
	start := time.Now()
	err := host.WhenFree(ctx, func(ctx context.Context) (err error) {
		if a.engine, err = campaign.Open(ctx, a.data, options); err == nil {
			return a.removeServerFile() // left by a server that was killed
		}
		if !errors.Is(err, journal.ErrLocked) {
			return err
		}
		if running = a.runningServer(ctx); running != nil {
			return nil
		}
		waiting.Set(int64(time.Since(start)/time.Second), int64(host.LockWait/time.Second))
		return err
	})
	if errors.Is(err, journal.ErrLocked) {
		return nil, fault.Unavailable(busy, a.data)
	}
	return running, err
}

func (a *app) dataOptions() campaign.Options {
	return campaign.Options{Registry: a.registry, Cluster: a.cluster, Spare: a.spare}
}

// runningServer returns nil unless the published server answers to the published
// token: it may be starting, stopping or long dead.
func (a *app) runningServer(ctx context.Context) *client.Client {
	info, found := a.published()
	if !found {
		return nil
	}
	running, err := client.Remote(info.URL, info.Token, client.Lang(a.lang))
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, probeWait)
	defer cancel()
	if _, err := running.Campaigns(ctx); fault.Is(err, fault.CodeUnavailable) || fault.Is(err, fault.CodeForbidden) {
		return nil
	}
	return running
}

func (a *app) removeServerFile() error {
	if err := disk.Remove(filepath.Join(a.data, serverFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// closeData lets other processes have the data directory.
func (a *app) closeData() error {
	engine := a.engine
	if a.engine, a.client = nil, nil; engine == nil {
		return nil
	}
	return engine.Close()
}

// alone lets a request within this process close the data directory, as a server's host would.
func (a *app) alone(ctx context.Context) context.Context {
	return campaign.Hosted(ctx, func(work func(context.Context) error) error {
		if err := a.closeData(); err != nil {
			return err
		}
		return host.WhenFree(ctx, work)
	})
}
