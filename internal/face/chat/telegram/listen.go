package telegram

import (
	"context"
	"log/slog"

	"letopis/internal/base/text"
	"letopis/internal/face/chat"
)

const (
	// pollSeconds is under the half minute after which some proxies cut a silent connection.
	pollSeconds  = 25
	maxAnswering = 200
)

type poll struct {
	Offset  int64    `json:"offset,omitempty"`
	Timeout int      `json:"timeout"`
	Allowed []string `json:"allowed_updates"`
}

// Listen implements [chat.Service].
func (s *Service) Listen(ctx context.Context, inbox chat.Inbox) error {
	me, err := call[user](ctx, s, getMe, struct{}{})
	if err != nil {
		return err
	}
	// The first poll does not wait, so a webhook shows before the menu of somebody's bot is replaced.
	next := poll{Allowed: []string{"message", "callback_query"}}
	updates, err := call[[]update](ctx, s, getUpdates, next)
	if err == nil {
		s.setMenu(ctx)
	}
	link := "https://t.me/" + me.Username
	for err == nil {
		inbox.Connected(chat.Bot{Name: me.Username, Open: link + "?start=", TakesCode: true, Invite: link + "?startgroup"})
		// An offset is sent once. Ids start anew after an idle week, and an old offset could confirm the new ones unread.
		next.Offset, next.Timeout = 0, pollSeconds
		for _, u := range updates {
			if err := s.handOver(ctx, inbox, me, u); err != nil {
				return err
			}
			next.Offset = u.ID + 1
		}
		updates, err = call[[]update](ctx, s, getUpdates, next)
	}
	return err
}

func (s *Service) handOver(ctx context.Context, inbox chat.Inbox, me user, u update) error {
	var in chat.Incoming
	var wanted bool
	switch {
	case u.Press != nil:
		s.answer(ctx, u.Press)
		in, wanted = u.Press.incoming(me)
	case u.Message != nil && u.Message.MigrateTo != 0:
		return inbox.Moved(ctx, u.Message.Chat.ID.chat(), u.Message.MigrateTo.chat())
	case u.Message != nil:
		in, wanted = u.Message.incoming(me)
	}
	if !wanted {
		return nil
	}
	return inbox.Receive(ctx, in)
}

// answer stops the spinner on a button. Nothing else hangs on it, so it is neither awaited nor tried again.
func (s *Service) answer(ctx context.Context, p *press) {
	select {
	case s.answering <- struct{}{}:
		go func() {
			_, _ = call[bool](ctx, s, answerCallbackQuery, map[string]string{"callback_query_id": p.ID})
			<-s.answering
		}()
	default:
	}
}

type menu struct {
	Commands []menuItem `json:"commands"`
	Language string     `json:"language_code,omitempty"`
}

type menuItem struct {
	Command     string `json:"command"`
	Description string `json:"description"`
}

// setMenu registers the commands once, however often the connection is made anew. They work without it, so play goes on if it fails.
func (s *Service) setMenu(ctx context.Context) {
	if s.hasMenu.Load() {
		return
	}
	// The menu with no language is for everybody who has none in their own.
	for _, m := range []menu{{}, {Language: string(text.Russian)}} {
		for _, c := range chat.Commands() {
			m.Commands = append(m.Commands, menuItem{c.Name, c.About.In(text.Match(m.Language))})
		}
		if _, err := call[bool](ctx, s, setMyCommands, m); err != nil {
			slog.Warn("the chat bot's menu of commands was not set", "service", s.Name(), "error", err)
			return
		}
	}
	s.hasMenu.Store(true)
}
