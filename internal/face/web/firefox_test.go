package web

import (
	"cmp"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/testkit/firefox"
)

// firefoxTab is a [driver] that speaks WebDriver BiDi.
type firefoxTab struct {
	*firefox.Browser
	t testing.TB
	// user is whose cookies it has.
	user, id string
}

type object = firefox.Object

// sharedFirefox serves every test, since it takes many times as long to start as Chromium.
var sharedFirefox firefox.Shared

func TestMain(m *testing.M) {
	defer sharedFirefox.Close()
	m.Run()
}

func startFirefox(t testing.TB, program string) driver {
	running, err := sharedFirefox.Get(program)
	require.NoError(t, err)
	var made struct{ UserContext string }
	require.NoError(t, running.Call("browser.createUserContext", object{"acceptInsecureCerts": true}, &made))
	t.Cleanup(func() {
		assert.NoError(t, running.Call("browser.removeUserContext", object{"userContext": made.UserContext}, nil))
	})
	return firefoxTab{Browser: running, t: t, user: made.UserContext}.create(object{"type": "window"})
}

func (f firefoxTab) newTab() driver { return f.create(object{"type": "tab", "referenceContext": f.id}) }

func (f firefoxTab) create(params object) driver {
	var made struct{ Context string }
	params["userContext"] = f.user
	require.NoError(f.t, f.Call("browsingContext.create", params, &made))
	f.id = made.Context
	f.t.Cleanup(func() { assert.Empty(f.t, f.Errors(f.id), "console") })
	return f
}

func (f firefoxTab) do(method string, params object) error {
	params["context"] = f.id
	return f.Call(method, params, nil)
}

func (f firefoxTab) navigate(address string) error {
	return f.do("browsingContext.navigate", object{"url": address, "wait": "complete"})
}

func (f firefoxTab) reload() error { return f.do("browsingContext.reload", object{"wait": "complete"}) }

// remoteValue is a string, or else an element.
type remoteValue[T any] struct {
	Value    T
	SharedID string
}

func evaluated[T any](f firefoxTab, expression string) (remoteValue[T], error) {
	var answer struct {
		Result           remoteValue[T]
		ExceptionDetails *struct{ Text string }
	}
	err := f.Call("script.evaluate", object{"expression": expression, "target": object{"context": f.id}, "awaitPromise": true}, &answer)
	if answer.ExceptionDetails != nil {
		err = errors.New(answer.ExceptionDetails.Text)
	}
	return answer.Result, err
}

func (f firefoxTab) evaluate(expression string) (string, error) {
	result, err := evaluated[string](f, firefox.Staying+expression)
	return result.Value, err
}

func (f firefoxTab) perform(device string, actions ...object) error {
	return f.do("input.performActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

// click waits for a frame to be drawn, since Firefox aims at what it last drew, which may be from before a scroll.
func (f firefoxTab) click(x, y float64) error {
	if _, err := f.evaluate(`new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => drawn(""))))`); err != nil {
		return err
	}
	return f.perform("pointer", object{"type": "pointerMove", "x": x, "y": y}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

// webDriverKeys are the standard's codes.
var webDriverKeys = map[string]string{enter: "\uE006", "\n": "\uE006", "\t": "\uE004", "\b": "\uE003", arrowLeft: "\uE012"}

func keyDown(key string) object { return object{"type": "keyDown", "value": key} }
func keyUp(key string) object   { return object{"type": "keyUp", "value": key} }

func (f firefoxTab) press(keys string) error {
	actions := []object{}
	for _, letter := range keys {
		key := cmp.Or(webDriverKeys[string(letter)], string(letter))
		actions = append(actions, keyDown(key), keyUp(key))
	}
	return f.perform("key", actions...)
}

func (f firefoxTab) paste() error {
	const control = "\uE009"
	return f.perform("key", keyDown(control), keyDown("v"), keyUp("v"), keyUp(control))
}

func (f firefoxTab) upload(selector, path string) error {
	field, err := evaluated[struct{}](f, fmt.Sprintf("document.querySelector(%s)", quoted(selector)))
	if err != nil {
		return err
	}
	return f.do("input.setFiles", object{"element": object{"sharedId": field.SharedID}, "files": []string{path}})
}

func (f firefoxTab) resize(width, height int64) error {
	return f.do("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}})
}

func (f firefoxTab) setZone(name string) error {
	return f.Call("emulation.setTimezoneOverride", object{"timezone": name, "contexts": []string{f.id}}, nil)
}

func (f firefoxTab) front() error { return f.do("browsingContext.activate", object{}) }

func (f firefoxTab) screenshot() ([]byte, error) {
	var image struct{ Data []byte }
	err := f.Call("browsingContext.captureScreenshot", object{"context": f.id}, &image)
	return image.Data, err
}
