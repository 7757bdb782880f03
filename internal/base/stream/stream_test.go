package stream

import (
	"bufio"
	"io"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEventsReadAsTheyWereWritten(t *testing.T) {
	reply := httptest.NewRecorder()
	out := NewWriter(reply, EventsType)
	assert.Empty(t, reply.Header(), "a failure can still be a reply of its own")
	events := []Event{{}, {Data: "7"}, {Name: "entry", ID: "8", Data: "one: 1\n two"}}
	for _, e := range events {
		require.NoError(t, WriteEvent(out, e))
	}
	assert.True(t, out.Started())
	assert.True(t, reply.Flushed)
	assert.Equal(t, EventsType, reply.Header().Get("Content-Type"))
	assert.Equal(t, ":\n\ndata: 7\n\nevent: entry\nid: 8\ndata: one: 1\ndata:  two\n\n", reply.Body.String())

	in := bufio.NewReader(reply.Body)
	for _, want := range events {
		got, err := ReadEvent(in)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestAnEventCutShortIsDropped(t *testing.T) {
	in := bufio.NewReader(strings.NewReader("data:1\r\nretry: 5\r\n\r\nevent: entry\ndata: 2\n"))
	first, err := ReadEvent(in)
	require.NoError(t, err)
	assert.Equal(t, Event{Data: "1"}, first)
	_, err = ReadEvent(in)
	require.ErrorIs(t, err, io.EOF)
}
