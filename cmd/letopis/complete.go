package main

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

// completeWait is as long as anyone will wait after pressing Tab.
const completeWait = 2 * time.Second

var files = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

func completeFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // the flag is not declared
	}
}

func among(choices ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return matching(slices.Clone(choices), typed)
	}
}

func byPosition(each ...cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= len(each) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return each[len(args)](cmd, args, typed)
	}
}

func matching(names []string, typed string) ([]string, cobra.ShellCompDirective) {
	names = slices.DeleteFunc(names, func(name string) bool {
		return name != terminal.Plain(name) || !strings.HasPrefix(text.FoldName(name), text.FoldName(typed))
	})
	slices.Sort(names)
	return slices.Compact(names), cobra.ShellCompDirectiveNoFileComp
}

// ask gets candidates from the API. A shell has nowhere to show a failure, so then there are none.
func (a *app) ask(cmd *cobra.Command, list func(context.Context) ([]string, error)) []string {
	if a.server == "" {
		if a.findData() != nil {
			return nil
		}
		if _, err := os.Stat(a.data); err != nil {
			return nil // pressing Tab must not make a data directory
		}
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), completeWait)
	defer cancel()
	names, err := list(ctx)
	if err != nil {
		return nil
	}
	return names
}

func (a *app) askCampaign(cmd *cobra.Command, list func(context.Context, client.CampaignClient) ([]string, error)) []string {
	return a.ask(cmd, func(ctx context.Context) ([]string, error) {
		c, err := a.chosenCampaign(ctx)
		if err != nil {
			return nil, err
		}
		return list(ctx, c)
	})
}

func (a *app) completeCampaigns(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return matching(a.ask(cmd, func(ctx context.Context) (names []string, err error) {
		c, err := a.connect(ctx)
		if err != nil {
			return nil, err
		}
		all, err := c.Campaigns(ctx)
		for _, one := range all {
			names = append(names, one.Name)
		}
		return names, err
	}), typed)
}

func (a *app) completeScenes(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return matching(a.askCampaign(cmd, func(ctx context.Context, c client.CampaignClient) (names []string, err error) {
		state, err := c.State(ctx, client.Past{})
		for _, scene := range state.Scenes {
			names = append(names, scene.Name)
		}
		return names, err
	}), typed)
}

func (a *app) completeSheets(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return matching(a.askCampaign(cmd, func(ctx context.Context, c client.CampaignClient) (names []string, err error) {
		state, err := c.State(ctx, client.Past{})
		for _, scene := range state.Scenes {
			for _, sheet := range scene.Sheets {
				names = append(names, sheet.Name)
			}
		}
		return names, err
	}), typed)
}

func (a *app) completeFigures(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return matching(a.askCampaign(cmd, func(ctx context.Context, c client.CampaignClient) (keys []string, err error) {
		sheet, err := c.Sheet(ctx, args[0], client.Past{})
		for _, figure := range sheet.Figures {
			// The label is the server's, so it serves for a campaign's own words too.
			if words := a.registry.Kind(sheet.Kind).Words; a.lang == text.Russian && words.Label(figure.Key, a.lang) != figure.Label {
				keys = append(keys, strings.ReplaceAll(strings.ToLower(figure.Label), " ", "-"))
			} else {
				keys = append(keys, words.Spell(figure.Key, a.lang))
			}
		}
		return keys, err
	}), typed)
}

func (a *app) completeActions(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return matching(actionNames(a.manualToComplete(cmd.Context())), typed)
}

// completeLine serves a line typed as separate words, and one typed in quotes.
func (a *app) completeLine(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	words := a.askCampaign(cmd, func(ctx context.Context, c client.CampaignClient) ([]string, error) {
		return c.Complete(ctx, strings.Join(append(slices.Clone(args), typed), " "))
	})
	head := typed[:strings.LastIndexByte(typed, ' ')+1]
	directive := cobra.ShellCompDirectiveNoFileComp
	for i, word := range words {
		words[i] = head + terminal.Plain(word)
		if head != "" || strings.HasSuffix(word, "=") {
			directive |= cobra.ShellCompDirectiveNoSpace
		}
	}
	return words, directive
}
