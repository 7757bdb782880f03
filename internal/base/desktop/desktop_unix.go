//go:build unix

package desktop

import (
	"errors"
	"os/signal"
	"syscall"
)

// Prepare keeps a reader that leaves early, such as head, from killing a process that has files open.
func Prepare() { signal.Ignore(syscall.SIGPIPE) }

// ReaderLeft reports a write to a pipe that nobody reads any more.
func ReaderLeft(err error) bool { return errors.Is(err, syscall.EPIPE) }

// OwnWindow finds none: here a terminal belongs to its shell, even after a double click.
func OwnWindow() (Window, bool) { return Window{}, false }
