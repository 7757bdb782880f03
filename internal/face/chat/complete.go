package chat

import (
	"context"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Complete implements [Inbox]. What was typed comes first, since Enter takes the first.
func (s *shift) Complete(ctx context.Context, m Incoming) (texts []string) {
	x := &exchange{bot: s.bot, Incoming: m, lang: m.Lang}
	err := fault.Guard(func() (err error) {
		if err = x.recognise(ctx); err == nil {
			texts, err = x.complete(ctx)
		}
		return err
	})
	if err != nil && !isRefusal(err) && ctx.Err() == nil {
		s.log.Warn("a chat command cannot be completed", "error", err)
	}
	if typed := strings.TrimSpace(m.Text); typed != "" && (m.Command == doCommand || m.Command == previewCommand) {
		return slices.Insert(slices.DeleteFunc(texts, func(t string) bool { return t == typed }), 0, typed)
	}
	return texts
}

// complete reads the campaign as a spectator does, even for a GM, whose screen others may be looking at.
func (x *exchange) complete(ctx context.Context) (texts []string, err error) {
	var seats []table
	switch x.Command {
	case useCommand:
		seats, err = x.tables(ctx)
		for _, t := range seats {
			texts = append(texts, t.name)
		}
		return x.matching(texts), err
	case hereCommand:
		seats, err = x.mastered(ctx)
	default:
		seats = make([]table, 1)
		seats[0], err = x.table(ctx)
	}
	if err != nil {
		return nil, err
	}
	t, err := x.watched(ctx, seats[0].id, x.lang)
	if err != nil {
		return nil, err
	}
	if x.Command == doCommand || x.Command == previewCommand {
		texts, err = t.Complete(ctx, x.Text)
		for i, word := range texts {
			texts[i] = x.Text[:strings.LastIndexByte(x.Text, ' ')+1] + word
		}
		return texts, err
	}
	state, err := t.State(ctx, client.Past{})
	for _, scene := range state.Scenes {
		if x.Command == hereCommand {
			texts = append(texts, scene.Name)
			continue
		}
		for _, s := range scene.Sheets {
			texts = append(texts, s.Name)
		}
	}
	return x.matching(texts), err
}

func (x *exchange) matching(names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(text.FoldName(name), text.FoldName(x.Text)) })
}
