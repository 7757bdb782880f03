// Package firefox starts a headless Firefox and speaks WebDriver BiDi to it.
package firefox

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// patience only ends a test that would hang.
const patience = 2 * time.Minute

// settings keep Firefox on loopback, where it needs no names, and make it a phone's browser in English.
const settings = `user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("intl.accept_languages", "en");
user_pref("ui.useOverlayScrollbars", 1);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// Shared is a browser that starts when it is first asked for. The zero value is ready for use.
type Shared struct {
	once    sync.Once
	profile string
	process *exec.Cmd
	browser *Browser
	err     error
}

// Get returns the browser.
func (s *Shared) Get(program string) (*Browser, error) {
	s.once.Do(func() { s.browser, s.err = s.start(program) })
	return s.browser, s.err
}

func (s *Shared) start(program string) (_ *Browser, err error) {
	if s.profile, err = os.MkdirTemp("", "letopis-firefox-"); err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(s.profile, "user.js"), []byte(settings), 0o600); err != nil {
		return nil, err
	}
	process := exec.Command(program, "--headless", "--no-remote", "--profile", s.profile, "--remote-debugging-port", "0")
	process.Env = append(os.Environ(), "HOME="+s.profile) // or downloads would land in the developer's own folder
	output, err := process.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	s.process = process
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = output.Close() })()
	var said []string
	for lines := bufio.NewScanner(output); lines.Scan(); said = append(said, lines.Text()) {
		if _, address, found := strings.Cut(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return connect(ctx, address+"/session")
		}
	}
	return nil, fmt.Errorf("%s did not start: %q", program, said)
}

// Close ends the browser, if it has started.
func (s *Shared) Close() {
	if s.process != nil {
		if s.browser == nil || s.browser.Call("browser.close", Object{}, nil) != nil {
			_ = s.process.Process.Kill() // it may have ended already
		}
		_ = s.process.Wait()
	}
	_ = os.RemoveAll(s.profile) // it is only a temporary folder
}
