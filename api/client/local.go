package client

import (
	"context"
	"io"
	"net/http"
	"sync"
)

// inProcess hands a request to a handler, and streams its reply through a pipe.
type inProcess struct{ handler http.Handler }

func (d inProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	// An interrupt lets a request finish, so the caller knows whether it was recorded. Closing the body stops a stream.
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
	from, to := io.Pipe()
	w := &pipedReply{PipeWriter: to, header: http.Header{}, ready: make(chan *http.Response, 1)}
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer to.Close()
		defer w.WriteHeader(http.StatusOK)
		d.handler.ServeHTTP(w, r.Clone(ctx))
	}()
	resp := <-w.ready
	resp.Request, resp.Body = r, pipedBody{from, cancel, done}
	return resp, nil
}

type pipedReply struct {
	*io.PipeWriter
	header http.Header
	once   sync.Once
	ready  chan *http.Response
}

func (p *pipedReply) Header() http.Header { return p.header }

func (p *pipedReply) WriteHeader(status int) {
	p.once.Do(func() { p.ready <- &http.Response{StatusCode: status, Header: p.header.Clone(), ContentLength: -1} })
}

func (p *pipedReply) Write(data []byte) (int, error) {
	p.WriteHeader(http.StatusOK)
	return p.PipeWriter.Write(data)
}

type pipedBody struct {
	*io.PipeReader
	cancel context.CancelFunc
	done   <-chan struct{}
}

// Close waits for the handler, so that the engine is never closed under it.
func (b pipedBody) Close() error {
	b.cancel()
	err := b.PipeReader.Close()
	<-b.done
	return err
}
