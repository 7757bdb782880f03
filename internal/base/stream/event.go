package stream

import (
	"bufio"
	"io"
	"strings"
)

// EventsType is the media type of server-sent events.
const EventsType = "text/event-stream"

// Event is one server-sent event. The zero Event only keeps a connection alive.
type Event struct{ Name, ID, Data string }

// WriteEvent sends an event in one write.
func WriteEvent(w io.Writer, e Event) error {
	var out strings.Builder
	if e == (Event{}) {
		out.WriteString(":\n")
	}
	if e.Name != "" {
		out.WriteString("event: " + e.Name + "\n")
	}
	if e.ID != "" {
		out.WriteString("id: " + e.ID + "\n")
	}
	if e.Data != "" {
		out.WriteString("data: " + strings.ReplaceAll(e.Data, "\n", "\ndata: ") + "\n")
	}
	_, err := io.WriteString(w, out.String()+"\n")
	return err
}

// ReadEvent returns the next event. One that the stream ends inside is dropped, since its data may be cut short.
func ReadEvent(r *bufio.Reader) (Event, error) {
	var e Event
	var data []string
	for {
		line, err := r.ReadString('\n')
		if err != nil {
			return Event{}, err
		}
		if line = strings.TrimRight(line, "\r\n"); line == "" {
			e.Data = strings.Join(data, "\n")
			return e, nil
		}
		field, value, _ := strings.Cut(line, ":")
		switch value = strings.TrimPrefix(value, " "); field {
		case "event":
			e.Name = value
		case "id":
			e.ID = value
		case "data":
			data = append(data, value)
		}
	}
}
