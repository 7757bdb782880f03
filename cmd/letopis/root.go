package main

import (
	"cmp"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

func (a *app) t(en, ru string) string { return text.T(en, ru).In(a.lang) }

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use: a.t("letopis COMMAND", "letopis КОМАНДА"),
		Short: a.t("Letopis keeps the record of forum role-playing campaigns: fix the modifier, keep the dice, and see everything that changes.",
			"Letopis ведёт летопись форумных ролевых кампаний: исправьте модификатор, сохраните кубики и посмотрите, что изменилось."),
		Example: a.t(`letopis demo
letopis new "Fall of Iacon"
letopis do "add spark Jazz shooting=8"
letopis do "Jazz: check shooting"`, `letopis demo
letopis new "Падение Иакона"
letopis do "добавить искра Джаз стрельба=8"
letopis do "Джаз: проверка стрельба"`),
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return a.noCommand(cmd, args[0])
			}
			return a.usage(cmd)
		},
		SilenceErrors: true, SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		if err := a.usage(cmd); err != nil {
			a.warn(err)
		}
	})
	a.globalFlags(root)

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	help := a.helpCommand()
	root.SetHelpCommand(help)
	group(a.t("Start", "Начало"), a.demoCommand(), a.newCommand(), a.campaignsCommand(), a.useCommand(),
		a.renameCommand(), a.archiveCommand(), a.unarchiveCommand())
	group(a.t("Play and rule", "Игра и решения"), a.doCommand(), a.oddsCommand(), a.playCommand(), a.docketCommand(), a.gameCommand())
	group(a.t("Bring in", "Перенос с форума"), a.loadCommand(), a.forumCommand())
	group(a.t("Read", "Просмотр"), a.stateCommand(), a.whyCommand(), a.waitingCommand(), a.logCommand(), a.showCommand(), a.rulingsCommand(),
		a.workshopCommand(), a.ledgerCommand())
	group(a.t("Members", "Участники"), a.inviteCommand(), a.membersCommand(), a.linkCommand(), a.devicesCommand(), a.revokeCommand(), a.chatCommand(), a.botCommand())
	group(a.t("Share", "Для форума"), a.shareCommand(), a.csvCommand(), a.fairnessCommand())
	group(a.t("Keep", "Обслуживание"), a.serveCommand(), a.verifyCommand(), a.exportCommand(), a.importCommand(),
		a.backupCommand(), a.restoreCommand(), a.rebuildCommand(), a.repairCommand(), a.eraseCommand())
	group(a.t("Learn", "Справка"), a.actionsCommand(), a.completionCommand(), a.versionCommand(), help)
	return root
}

// addCommands gives a command others of its own, which its help lists.
func (a *app) addCommands(parent *cobra.Command, commands ...*cobra.Command) {
	group := a.t("Commands", "Команды")
	parent.AddGroup(&cobra.Group{ID: group, Title: group})
	for _, cmd := range commands {
		cmd.GroupID = group
		parent.AddCommand(cmd)
	}
}

func init() { cobra.EnableCommandSorting = false }

func (a *app) globalFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.data, "data", a.data, a.t("`DIR`: the data directory", "`КАТАЛОГ`: где лежат данные"))
	flags.StringVar(&a.campaign, "campaign", a.campaign, a.t("a campaign's `NAME` or id, in place of the current one", "`НАЗВАНИЕ` или id кампании вместо текущей"))
	flags.StringVar(&a.server, "server", a.server, a.t("a server's `URL`, in place of the data directory", "`АДРЕС` сервера вместо каталога с данными"))
	flags.StringVar(&a.token, "token", a.token, a.t("the `TOKEN` for that server", "`ТОКЕН` для этого сервера"))
	// These two have been read by preset.
	flags.String("lang", "", a.t("`en|ru`: the language, by default the locale's", "`en|ru`: язык, по умолчанию из локали"))
	flags.Bool("json", false, a.t("answer with one JSON value", "ответить одним значением JSON"))
	flags.BoolP("help", "h", false, a.t("describe the command", "описание команды"))
	completeFlag(root, "campaign", a.completeCampaigns)
	completeFlag(root, "lang", among("en", "ru"))
	completeFlag(root, "data", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
}

var (
	badLang = text.Say("the language must be en or ru, not “{1}”", "язык должен быть en или ru, а не «{1}»")
	badJSON = text.Say("--json and LETOPIS_JSON take true or false, not “{1}”", "--json и LETOPIS_JSON принимают true или false, а не «{1}»")
)

// preset reads the environment, and the two flags that decide how everything
// is said, including what is wrong with the other flags.
func (a *app) preset(args []string) error {
	a.data, a.campaign = os.Getenv("LETOPIS_DATA"), os.Getenv("LETOPIS_CAMPAIGN")
	a.server, a.token = os.Getenv("LETOPIS_SERVER"), os.Getenv("LETOPIS_TOKEN")
	lang, asJSON := os.Getenv("LETOPIS_LANG"), os.Getenv("LETOPIS_JSON")
	completing := len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		switch name, value, _ := strings.Cut(arg, "="); {
		case arg == "--json":
			asJSON = "true"
		case name == "--json":
			asJSON = value
		case arg == "--lang" && i+1 < len(args):
			lang = args[i+1]
		case name == "--lang":
			lang = value
		}
	}

	a.lang = text.Match(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	chosen := text.Lang(lang)
	if chosen == text.English || chosen == text.Russian {
		a.lang = chosen
	}
	var err error
	a.json, err = strconv.ParseBool(cmp.Or(asJSON, "false"))
	switch {
	case completing: // the last word is still being typed
		return nil
	case err != nil:
		return fault.Invalid(badJSON, asJSON)
	case chosen != "" && chosen != a.lang:
		return fault.Invalid(badLang, lang)
	}
	return nil
}

var (
	unknownCommand = text.Say("there is no command “{1}”", "команды «{1}» нет")
	meantDo        = text.Say(`“{1}” is not a command; a line of play goes after do: letopis do "{1} …"`,
		`«{1}» — не команда; игровая строка пишется после do: letopis do "{1} …"`)
)

func (a *app) noCommand(root *cobra.Command, typed string) error {
	if strings.ContainsAny(typed, ": ") || len(topicOf(a.builtInManual(), typed).Actions) > 0 {
		return fault.Unknown(meantDo, typed)
	}
	return fault.Suggesting(fault.Unknown(unknownCommand, typed), typed, commandNames(root))
}

var noSubcommand = text.Say("{1} has no command “{2}”; there are: {3}", "у {1} нет команды «{2}»; есть: {3}")

// withCommands makes a command that only gathers others.
func (a *app) withCommands(parent *cobra.Command, commands ...*cobra.Command) *cobra.Command {
	parent.Args = cobra.ArbitraryArgs
	parent.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return a.usage(cmd)
		}
		return fault.Unknown(noSubcommand, cmd.Name(), args[0], commandNames(cmd))
	}
	a.addCommands(parent, commands...)
	return parent
}

func commandNames(root *cobra.Command) []string {
	var names []string
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(names, cmd.Name())
		}
	}
	return names
}
