// Letopis keeps the record of forum role-playing campaigns. This is its server
// and its command line, which is a client of the server's API.
package main

import (
	"context"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"letopis/api/client"
	"letopis/internal/base/desktop"
	"letopis/internal/base/memory"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
	"letopis/internal/host"
	"letopis/internal/journal"
	"letopis/rules"
)

// app is one run of the command line.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	registry       *rules.Registry
	options

	// cluster is what serve was given. Other commands find it in the data directory.
	cluster journal.Cluster
	// pageOrigins are those whose pages may call the API.
	pageOrigins []string
	// spare is where a command finds room if the data directory's disk is full.
	spare string
	// log is set for serve, and not for the demo, whose terminal has a story in it.
	log *slog.Logger
	// chores are a server's standing work, beside the engine's own.
	chores []host.Chore
	// opened, if set, is given the owner's sign-in link once the server answers. It is empty if none could be made.
	opened func(link string)

	// interrupt cancels the context of every command.
	interrupt context.CancelFunc
	// engine is set while this process has the data directory.
	engine *campaign.Engine
	client *client.Client
	// answered means that standard output already has its JSON value.
	answered bool
}

// options are the global flags.
type options struct {
	data, campaign, server, token string
	lang                          text.Lang
	json                          bool
}

func main() {
	memory.Manage()
	desktop.Prepare()
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, spare: os.TempDir(), registry: campaign.NewRegistry(games.Games()...)}
	if window, own := desktop.OwnWindow(); own {
		os.Exit(a.runInWindow(os.Args[1:], window))
	}
	os.Exit(a.run(os.Args[1:]))
}

func (a *app) run(args []string) (status int) {
	ctx := a.begin()
	defer a.interrupt()
	return a.finish(a.execute(ctx, args))
}

// begin returns the context that a.interrupt ends.
func (a *app) begin() (ctx context.Context) {
	ctx, a.interrupt = context.WithCancel(context.Background())
	return ctx
}

func (a *app) execute(ctx context.Context, args []string) error {
	if err := a.preset(args); err != nil {
		return err
	}
	root := a.root()
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

// finish frees the data directory and says what has failed.
func (a *app) finish(err error) (status int) {
	if closing := a.closeData(); closing != nil {
		// What was answered is on disk, so the answer and the status stand.
		a.warn(closing)
	}
	if err == nil {
		return 0
	}
	if !desktop.ReaderLeft(err) {
		a.fail(err)
	}
	return 1
}

// catchSignals turns the first signal into an orderly exit. It waits
// until there is something to close, since a blocked read would not notice it.
// On Windows, closing the console and signing out arrive as SIGTERM.
func (a *app) catchSignals() {
	caught := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		caught = append(caught, syscall.SIGHUP)
	}
	signals, restore := signal.NotifyContext(context.Background(), caught...)
	context.AfterFunc(signals, func() {
		restore()
		a.interrupt()
	})
}
