package main

import (
	"net/http/httptest"
	"testing"

	"letopis/api"
)

func BenchmarkOne(b *testing.B) {
	e, _ := openEngine(b.Context(), b.TempDir())
	defer e.Close()
	site := httptest.NewServer(api.New(e, "owner"))
	t, err := newTable(b.Context(), site.URL, "x", false)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		t.playTo(t.head + 1)
	}
}
