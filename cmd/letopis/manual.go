package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/view/manual"
)

// manualWait keeps help from hanging on a server that does not answer.
const manualWait = 10 * time.Second

var onlyBuiltIn = text.Say("these are the built-in games, since the campaign's rules could not be read: {1}",
	"показаны встроенные игры, потому что правила кампании прочитать не удалось: {1}")

func (a *app) builtInManual() client.Manual { return manual.Of(a.registry, a.lang) }

// readManual describes the current campaign's rules. With no campaign, and beside an error, it describes the built-in games.
func (a *app) readManual(ctx context.Context, wait time.Duration) (client.Manual, error) {
	if id, _ := a.current(); id == "" && a.campaign == "" && a.server == "" {
		return a.builtInManual(), nil // asking for help must not make a data directory
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	c, err := a.chosenCampaign(ctx)
	if _, fromClient := errors.AsType[*client.Error](err); !fromClient && (fault.Is(err, fault.CodeUnknown) || fault.Is(err, fault.CodeInvalid)) {
		return a.builtInManual(), nil // the server has no campaign, or several and none is chosen
	} else if err != nil {
		return a.builtInManual(), err
	}
	m, err := c.Actions(ctx)
	if err != nil {
		return a.builtInManual(), err
	}
	return m, nil
}

// manual only warns of a campaign that cannot be read, since that is when help is most needed.
func (a *app) manual(ctx context.Context) client.Manual {
	m, err := a.readManual(ctx, manualWait)
	if err != nil {
		p := terminal.NewPage(a.stderr, a.lang)
		p.Warning(onlyBuiltIn.In(a.lang, fault.From(err).Message))
		fmt.Fprint(a.stderr, p)
	}
	return m
}

// manualToComplete keeps quiet, since a shell has nowhere to show a failure.
func (a *app) manualToComplete(ctx context.Context) client.Manual {
	m, _ := a.readManual(ctx, completeWait)
	return m
}

func actionNames(m client.Manual) (names []string) {
	for _, action := range m.Actions {
		names = append(names, action.Typed)
	}
	return names
}
