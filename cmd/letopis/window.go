package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/base/desktop"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/face/terminal"
)

var (
	keepOpen = text.Say("Letopis works while this window is open. To stop it, close the window: all that is recorded is already saved.",
		"Letopis работает, пока открыто это окно. Чтобы остановить его, закройте окно: всё записанное уже сохранено.")
	noBrowser = text.Say("The browser did not open ({1}). Copy this link into it:", "Браузер не открылся ({1}). Скопируйте в него эту ссылку:")
	oldFlags  = text.Say("Letopis was already running, and keeps the settings that it started with. To change them, close its window first.",
		"Letopis уже был запущен и работает с прежними настройками. Чтобы изменить их, сначала закройте его окно.")
	pressEnter = text.Say("Press Enter to close this window.", "Нажмите Enter, чтобы закрыть это окно.")
)

// Cobra would answer a double click with advice to open a terminal.
func init() { cobra.MousetrapHelpText = "" }

// runInWindow is run for a double click or a shortcut. With no command it serves, and a
// server opens the browser. The window closes with the process, so a failure waits to be read.
func (a *app) runInWindow(args []string, window desktop.Window) (status int) {
	ctx := a.begin()
	defer a.interrupt()
	_ = os.Setenv("NO_COLOR", "1") // not every console that accepts colours draws them, and here nobody can set this first

	var unread bool
	var err error
	if served, serves := a.asServe(args); serves {
		unread, err = a.serveInWindow(ctx, served, window)
	} else {
		err = a.execute(ctx, args)
	}
	if status = a.finish(err); (status != 0 || unread) && ctx.Err() == nil {
		signal.Reset() // nothing is left to close in order
		a.tell(func(p *terminal.Page) { p.Say(pressEnter) })
		_, _ = bufio.NewReader(a.stdin).ReadString('\n') // however the wait ends, it is over
	}
	return status
}

// asServe takes flags with no command before them for those of serve.
func (a *app) asServe(args []string) (_ []string, serves bool) {
	cmd, _, _ := a.root().Find(args) // what is wrong with them is said when they are run
	if !cmd.HasParent() && (len(args) == 0 || strings.HasPrefix(args[0], "-")) {
		return append([]string{"serve"}, args...), true
	}
	return args, cmd.Name() == "serve"
}

// serveInWindow opens the browser on a new server, or on the one that already has the data directory.
// In that case it returns at once, and unread means that it has said something first.
func (a *app) serveInWindow(ctx context.Context, args []string, window desktop.Window) (unread bool, err error) {
	a.stderr = windowLog{a.stderr, a}
	a.opened = func(link string) {
		a.tell(func(p *terminal.Page) { p.Say(keepOpen) })
		if link != "" {
			a.browse(window, link)
		}
	}
	if err = a.execute(ctx, args); !fault.Is(err, fault.CodeConflict) {
		return false, err
	}
	running := a.runningServer(ctx)
	if running == nil {
		return false, err
	}
	link, err := running.AddDevice(ctx, "")
	if err != nil {
		return false, err
	}
	hasFlags := len(args) > 1
	if hasFlags {
		a.tell(func(p *terminal.Page) { p.Say(oldFlags) })
	}
	return !a.browse(window, a.onThisComputer(link.URL)) || hasFlags, nil
}

func (a *app) browse(window desktop.Window, link string) (opened bool) {
	err := window.Browse(link + "?" + wire.AtOnce)
	if err != nil {
		a.tell(func(p *terminal.Page) {
			p.Say(noBrowser, err.Error())
			p.Command(link)
		})
	}
	return err == nil
}

// tell writes a paragraph in the window.
func (a *app) tell(draw func(*terminal.Page)) {
	p := terminal.NewPage(a.stdout, a.lang)
	draw(p)
	fmt.Fprint(a.stdout, "\n", p)
}
