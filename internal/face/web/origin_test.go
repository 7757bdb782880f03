package web

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhoCanReachAnOrigin(t *testing.T) {
	for address, want := range map[string]struct{ onlyHere, secure bool }{
		"http://127.0.0.1:7340": {true, true}, "http://localhost": {true, true}, "http://[::1]:7340": {true, true},
		"http://192.168.1.5:7340": {}, "http://localhost.example": {}, "https://dice.example": {secure: true},
	} {
		o := originOf(httptest.NewRequest(http.MethodGet, address+"/", nil)) // it is never sent
		assert.Equal(t, want.onlyHere, o.OnlyHere(), address)
		assert.Equal(t, want.secure, o.Secure(), address)
	}
}
