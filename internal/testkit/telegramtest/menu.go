package telegramtest

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	maxCommands    = 100
	maxDescription = 256
)

var (
	commandName  = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)
	languageCode = regexp.MustCompile(`^([a-z]{2})?$`)
)

// Command is a line of the bot's menu.
type Command struct {
	Name        string `json:"command"`
	Description string `json:"description"`
}

type menuParams struct {
	Commands []Command `json:"commands"`
	Language string    `json:"language_code"`
}

// Menu returns the commands that an app in some language shows.
func (s *Server) Menu(language string) []Command {
	return read(s, func() []Command {
		if own := s.menus[language]; len(own) > 0 {
			return own
		}
		return s.menus[""]
	})
}

func (s *Server) setMyCommands(p menuParams) response {
	if len(p.Commands) > maxCommands {
		return s.badRequest("BOT_COMMANDS_TOO_MUCH")
	}
	if !languageCode.MatchString(p.Language) {
		return s.badRequest("invalid language code specified: %q", p.Language)
	}
	for _, c := range p.Commands {
		if !commandName.MatchString(c.Name) {
			return s.badRequest("BOT_COMMAND_INVALID: %q", c.Name)
		}
		if strings.TrimSpace(c.Description) == "" || utf8.RuneCountInString(c.Description) > maxDescription {
			return s.badRequest("BOT_COMMAND_DESCRIPTION_INVALID: %q", c.Description)
		}
	}
	s.menus[p.Language] = p.Commands
	return ok(true)
}
