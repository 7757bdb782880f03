package main

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/base/disk"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/face/terminal"
)

// chapters are files that play can read too. The demo tells their comments as
// the story, takes "## " for a heading, and runs what follows "#> " as a command.
// A game file that a command names lies beside them, and must be added before play can read its chapter.
//
//go:embed demo
var chapters embed.FS

var (
	demoName   = text.T("The Bridge at Tyger Pax", "Мост у Тайгер-Пакса")
	demoServed = text.Say("The campaign is served at {1} until you press Ctrl+C, and is then deleted. In another terminal, try:",
		"Кампания доступна по адресу {1}, пока вы не нажмёте Ctrl+C; после этого она будет удалена. Попробуйте в другом терминале:")
)

func (a *app) demoCommand() *cobra.Command {
	var noServe bool
	cmd := &cobra.Command{
		Use:   "demo",
		Short: a.t("Play a sample campaign, then serve it", "Сыграть учебную кампанию и открыть к ней доступ"),
		Long:  a.t("It uses a temporary directory and leaves your own campaigns alone.", "Всё происходит во временном каталоге, ваши кампании не затрагиваются."),
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			a.server, a.campaign = "", ""
			a.catchSignals()
			if a.data, err = os.MkdirTemp("", "letopis-demo-"); err != nil {
				return err
			}
			defer func() { err = errors.Join(err, a.closeData(), disk.RemoveAll(a.data)) }()
			return a.demo(cmd.Context(), !noServe)
		},
	}
	cmd.Flags().BoolVar(&noServe, "no-serve", false, a.t("exit after the story", "завершить работу после рассказа"))
	return cmd
}

func (a *app) demo(ctx context.Context, serve bool) error {
	c, err := a.connect(ctx)
	if err != nil {
		return err
	}
	made, err := c.CreateCampaign(ctx, demoName.In(a.lang))
	if err != nil {
		return err
	}
	if err := a.playDemo(ctx); err != nil {
		return err
	}
	if made, err = c.Campaign(made.ID).Info(ctx); err != nil {
		return err
	}
	summary := struct {
		ID      string `json:"id"`
		Name    string `json:"name"`
		Entries int64  `json:"entries"`
		URL     string `json:"url,omitempty"`
		Token   string `json:"token,omitempty"`
		Data    string `json:"data,omitempty"`
		Link    string `json:"link,omitempty"`
	}{ID: made.ID, Name: made.Name, Entries: int64(made.Head.Seq)}
	if !serve {
		return a.answer(summary, func(*terminal.Page) {})
	}
	return a.serve(ctx, "127.0.0.1:0", func(info serverInfo) error {
		summary.URL, summary.Token, summary.Data = info.URL, info.Token, a.data
		if summary.Link, err = a.ownerLink(ctx, info.URL); err != nil {
			return err
		}
		if err := a.blankLine(); err != nil {
			return err
		}
		return a.answer(summary, func(p *terminal.Page) {
			p.Say(demoServed, info.URL)
			for _, command := range []string{"state", "log", "rulings"} {
				p.Command(program() + " --data " + a.data + " " + command)
			}
			p.Command("curl -H 'Authorization: Bearer " + info.Token + "' " + info.URL + wire.Prefix + "/campaigns/" + made.ID + "/state")
			p.Command("curl " + info.URL + "/openapi.json")
			p.Gap()
			p.Say(openTable)
			p.Command(summary.Link)
		})
	}, &backupsPart{app: a, off: true})
}

// program is how to run this binary again, which go run leaves nowhere on the path.
func program() string {
	if strings.Contains(os.Args[0], "go-build") {
		return "go run ./cmd/letopis"
	}
	return os.Args[0]
}

func (a *app) playDemo(ctx context.Context) error {
	names, err := fs.Glob(chapters, "demo/"+string(a.lang)+"/*.txt")
	if err != nil {
		return err
	}
	known := labels{}
	for i, name := range names {
		chapter, err := chapters.ReadFile(name)
		if err != nil {
			return err
		}
		if i > 0 {
			chapter = append([]byte("\n"), chapter...)
		}
		for line := range strings.Lines(string(chapter)) {
			if err := a.playDemoLine(ctx, known, strings.TrimSpace(line)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *app) playDemoLine(ctx context.Context, known labels, line string) error {
	mark, rest, _ := strings.Cut(line, " ")
	switch mark {
	case "":
		return a.blankLine()
	case "##":
		return a.print(func(p *terminal.Page) { p.Heading("══ " + rest + " ══") })
	case "#":
		return a.print(func(p *terminal.Page) { p.Text(rest) })
	case "#>":
		return a.tellCommand(ctx, known, rest)
	}
	c, err := a.chosenCampaign(ctx)
	if err != nil {
		return err
	}
	entry, err := known.play(ctx, c, line)
	if err != nil {
		return err
	}
	entry.Offers = nil // the story has already chosen
	return a.print(func(p *terminal.Page) { p.Entry(entry) })
}

// tellCommand runs a command as the reader would type it. Only its last argument may be in quotes.
func (a *app) tellCommand(ctx context.Context, known labels, command string) error {
	command, err := known.expand(command)
	if err != nil {
		return err
	}
	if err := a.print(func(p *terminal.Page) { p.Prompt("letopis " + command) }); err != nil {
		return err
	}
	words, quoted, hasQuoted := strings.Cut(command, `"`)
	args := strings.Fields(words)
	if hasQuoted {
		args = append(args, strings.TrimSuffix(quoted, `"`))
	}
	reader := *a
	if a.json {
		reader.stdout = io.Discard
	}
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasSuffix(arg, ".yaml") }); i >= 0 {
		file, err := chapters.ReadFile("demo/" + string(a.lang) + "/" + args[i])
		if err != nil {
			return err
		}
		args[i], reader.stdin = "-", bytes.NewReader(file)
	}
	root := reader.root()
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

func (a *app) blankLine() (err error) {
	if !a.json {
		_, err = io.WriteString(a.stdout, "\n")
	}
	return err
}
