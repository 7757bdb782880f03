package main

import (
	"cmp"
	"context"
	"log/slog"
	"net/url"
	"path/filepath"

	"github.com/spf13/cobra"

	"letopis/internal/base/fault"
	"letopis/internal/base/logs"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
	"letopis/internal/face/chat"
	"letopis/internal/face/terminal"
)

const defaultListen = wire.DefaultAddress

var (
	alreadyServed = text.Say("a server is already running on {1}", "с каталогом {1} уже работает сервер")
	serving       = text.Say("Serving {1} at {2}", "Каталог {1} доступен по адресу {2}")
	askForLink    = text.Say("To sign in as the owner, get a link with: letopis link", "Чтобы войти как владелец, получите ссылку: letopis link")
	tokenIn       = text.Say("The owner's token is in {1}. Ctrl+C stops the server.", "Токен владельца лежит в {1}. Остановить сервер: Ctrl+C.")
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: a.t("Serve the web table and the API", "Открыть веб-стол и API"),
		Long: a.t("While it runs, other commands on the same data directory go through it. /openapi.json describes the API.",
			"Пока сервер работает, остальные команды с тем же каталогом идут через него. Описание API — в /openapi.json."),
		Args: takes(0, 0),
	}
	flags := a.declareServeFlags(cmd)
	parts := append([]servePart{flags}, a.declareServeParts(cmd)...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		for _, part := range parts {
			if err := part.check(cmd); err != nil {
				return err
			}
		}
		a.cluster, a.log = flags.cluster, logs.New(a.stderr)
		a.pageOrigins = flags.pageOrigins
		a.spare = "" // a server would go on for good with a temporary copy
		slog.SetDefault(a.log)
		running, err := a.openData(cmd.Context())
		if err != nil {
			return err
		}
		if running != nil {
			return fault.Conflict(alreadyServed, a.data)
		}
		defer a.log.Info("stopped")
		defer context.AfterFunc(cmd.Context(), func() { a.log.Info("stopping") })()
		a.chores = append(a.chores, func(ctx context.Context, engine *campaign.Engine) (stop func()) {
			return chat.Start(ctx, engine, flags.origin, flags.chats.services()...)
		})
		ctx := wire.WithOrigin(cmd.Context(), flags.origin)
		if flags.domain.name != "" {
			ctx = wire.WithOwnTLS(ctx)
		}
		return a.serve(ctx, flags.listen, func(info serverInfo) error {
			return a.announce(ctx, info, cmp.Or(flags.origin, info.URL))
		}, parts...)
	}
	return cmd
}

func (a *app) announce(ctx context.Context, info serverInfo, origin string) error {
	var link string
	ownOrigin := origin
	if wire.HasOwnTLS(ctx) { // the certificate is yet to come, and many routers do not lead a domain back into their own network
		ownOrigin = info.URL
	}
	if a.json || a.opened != nil || terminal.IsTerminal(a.stdout) { // any other output ends up in a service's log
		var err error
		if link, err = a.ownerLink(ctx, ownOrigin); err != nil { // on a full disk there is still reading to do
			a.log.Warn("no sign-in link was made", "error", err)
		}
	}
	if a.opened != nil {
		defer func() {
			a.opened(link)
			if table, err := url.Parse(origin); err == nil {
				a.tell(func(p *terminal.Page) { sayHowToReach(p, table, ownNetworks()) })
			}
		}()
	}
	a.log.Info("serving", "version", version(), "url", info.URL, "data", a.data)
	return a.answer(struct {
		URL  string `json:"url"`
		Data string `json:"data"`
		Link string `json:"link,omitempty"`
	}{info.URL, a.data, link}, func(p *terminal.Page) {
		p.Say(serving, a.data, info.URL)
		if link == "" {
			p.Say(askForLink)
		} else {
			p.Say(openTable)
			p.Command(link)
		}
		p.Say(tokenIn, filepath.Join(a.data, serverFile))
	})
}
