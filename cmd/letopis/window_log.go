package main

import (
	"encoding/json"
	"io"
	"log/slog"
	"slices"
	"strings"

	"letopis/internal/face/terminal"
)

// windowLog is standard error in a server's own window. Of the log it shows only trouble, as sentences.
// A line for each request would scroll the window's advice away. It would also stop
// every request while text is selected there, since Windows then holds up what is written.
type windowLog struct {
	console io.Writer
	app     *app
}

// Unwrap lets a progress bar and colours find the terminal.
func (l windowLog) Unwrap() io.Writer { return l.console }

func (l windowLog) Write(data []byte) (int, error) {
	var record struct {
		Level                         *slog.Level
		Msg, Name, Path, Error, Cause string
	}
	if json.Unmarshal(data, &record) != nil || record.Level == nil { // it is not the log's
		return l.console.Write(data)
	}
	if *record.Level < slog.LevelWarn {
		return len(data), nil
	}
	parts := []string{record.Msg, record.Name, record.Path, record.Error, record.Cause}
	p := terminal.NewPage(l.console, l.app.lang)
	p.Warning(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": "))
	_, err := io.WriteString(l.console, p.String())
	return len(data), err
}
