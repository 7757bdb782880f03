// Package client calls a Letopis server, and defines the JSON that travels to and from it.
//
// Make a [Client] with [Remote], pick a campaign with [Client.Campaign], and play with [CampaignClient.Do].
// Later releases add fields and never rename or remove one, so name the fields in a literal.
package client

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

// replyWait is how long a server may take to start its reply. The longest is to a large restore.
const replyWait = 30 * time.Minute

// Lang is the language of labels and messages.
type Lang string

// The languages.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Client is one viewer's connection. It is safe for concurrent use, and its calls fail with an [*Error],
// except where they pass on an error of the caller's own function or writer.
type Client struct {
	base, token string
	// member is the one that a bot acts for.
	member string
	lang   Lang
	http   *http.Client
}

var (
	badAddress = text.Say("a server's address looks like http://host:port, not “{1}”",
		"адрес сервера выглядит как http://хост:порт, а не «{1}»")
	notLetopis = text.Say("the reply from {1} is not from Letopis (HTTP {2})", "ответ от {1} прислан не Letopis (HTTP {2})")
)

// Remote returns a client of the server at an address, such as https://dice.example.
// Without a token it can only read public campaigns.
func Remote(address, token string, lang Lang) (*Client, error) {
	u, err := url.Parse(address)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.RawQuery != "" || u.Fragment != "" {
		return nil, lang.fail(CodeInvalid, badAddress.With(address))
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = replyWait
	return newClient(strings.TrimRight(address, "/"), token, lang, transport), nil
}

// Local calls a handler in this process. Links point to where a server would listen.
func Local(handler http.Handler, token string, lang Lang) *Client {
	return newClient("http://"+wire.DefaultAddress, token, lang, inProcess{handler})
}

func newClient(base, token string, lang Lang, transport http.RoundTripper) *Client {
	// A redirect would turn a POST into a GET, whose reply would pass for success.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{base: base, token: token, lang: lang, http: &http.Client{Transport: transport, CheckRedirect: stay}}
}
