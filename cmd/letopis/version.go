package main

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"letopis/internal/face/terminal"
)

// release is set by the release script. Other builds have the version that Go gives the checkout.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: a.t("Show this program's version", "Показать версию программы"),
		Args:  takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			build := struct {
				Version  string `json:"version"`
				Go       string `json:"go"`
				Platform string `json:"platform"`
			}{version(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
			return a.answer(build, func(p *terminal.Page) { p.Text("letopis " + build.Version + " " + build.Go + " " + build.Platform) })
		},
	}
}
