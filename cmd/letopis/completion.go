package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	shells  = []string{"bash", "zsh", "fish", "powershell"}
	noShell = text.Say("there is no completion for “{1}”, only for {2}", "автодополнения для «{1}» нет, есть для {2}")
)

func (a *app) completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "completion " + strings.Join(shells, "|"),
		Short:             a.t("Write the script that lets a shell complete names and lines", "Вывести скрипт автодополнения имён и строк для оболочки"),
		Example:           "source <(letopis completion bash)",
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(among(shells...)),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var script strings.Builder
			switch root := cmd.Root(); args[0] {
			case "bash":
				err = root.GenBashCompletionV2(&script, true)
			case "zsh":
				err = root.GenZshCompletion(&script)
			case "fish":
				err = root.GenFishCompletion(&script, true)
			case "powershell":
				err = root.GenPowerShellCompletionWithDesc(&script)
			default:
				err = fault.Unknown(noShell, args[0], shells)
			}
			if err != nil {
				return err
			}
			if a.json {
				return a.writeJSON(struct {
					Script string `json:"script"`
				}{script.String()})
			}
			_, err = io.WriteString(a.stdout, script.String())
			return err
		},
	}
}
