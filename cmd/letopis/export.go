package main

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "export",
		Short:   a.t("Write the campaign's whole record as JSON Lines", "Выгрузить всю летопись кампании в формате JSON Lines"),
		Example: "letopis export > campaign.jsonl",
		Args:    takes(0, 0),
		RunE:    a.inCampaign(a.export),
	}
}

func (a *app) export(ctx context.Context, c client.CampaignClient, _ []string) error {
	info, err := c.Info(ctx)
	if err != nil {
		return err
	}
	progress := terminal.NewProgress(a.stderr, a.t("Exporting", "Выгрузка"))
	defer progress.Clear()
	// Lines stay strings in a JSON value, since the hashes cover their exact bytes.
	var whole struct {
		Lines []string `json:"lines"`
	}
	var count int64
	watched := terminal.IsTerminal(a.stdout)
	err = c.Export(ctx, func(line []byte) (err error) {
		switch {
		case a.json:
			whole.Lines = append(whole.Lines, strings.TrimSuffix(string(line), "\n"))
		case watched:
			_, err = io.WriteString(a.stdout, terminal.Plain(strings.TrimSuffix(string(line), "\n"))+"\n")
			return err
		default:
			_, err = a.stdout.Write(line)
		}
		count++
		progress.Set(count, int64(info.Head.Seq)+1)
		return err
	})
	if err != nil || !a.json {
		return err
	}
	progress.Clear()
	return a.writeJSON(whole)
}
