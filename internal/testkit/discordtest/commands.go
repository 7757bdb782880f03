package discordtest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Described is what a command and its option both have.
type Described struct {
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations"`
}

// Command is a global slash command.
type Command struct {
	Described
	Type             int      `json:"type"`
	Options          []Option `json:"options"`
	Contexts         []int    `json:"contexts"`
	IntegrationTypes []int    `json:"integration_types"`
}

// Option is a command's parameter. Only strings are known here.
type Option struct {
	Described
	Type         int  `json:"type"`
	Required     bool `json:"required"`
	Autocomplete bool `json:"autocomplete"`
}

// Commands lists what the bot has registered.
func (s *Server) Commands() []Command { return read(s, func() []Command { return s.commands }) }

func (s *Server) putCommands(c call) *reply {
	var commands []Command
	err := c.decode(&commands)
	names := unique{}
	for _, command := range commands {
		err = errors.Join(err, command.check(), names.add("command", command.Name))
	}
	if err = errors.Join(err, between("the number of commands", len(commands), 0, 100)); err != nil {
		return s.invalid(c, err)
	}
	s.commands = commands
	return ok(commands)
}

func (c Command) check() error {
	err := errors.Join(c.Described.check(), between("a command's type", c.Type, 0, 1), between("the number of options", len(c.Options), 0, 25))
	for _, context := range c.Contexts {
		err = errors.Join(err, between("a context", context, 0, 2))
	}
	for _, install := range c.IntegrationTypes {
		err = errors.Join(err, between("an integration type", install, 0, 1))
	}
	names := unique{}
	for i, o := range c.Options {
		err = errors.Join(err, o.check(), names.add("option", o.Name), between("an option's type", o.Type, 3, 3))
		if i > 0 && o.Required && !c.Options[i-1].Required {
			err = errors.Join(err, fmt.Errorf("the required option %q follows an optional one", o.Name))
		}
	}
	return err
}

var (
	commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)
	locales     = strings.Fields("id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko")
)

func (d Described) check() error {
	if !commandName.MatchString(d.Name) || d.Name != strings.ToLower(d.Name) {
		return fmt.Errorf("%q cannot be a name", d.Name)
	}
	err := length("the description of "+d.Name, d.Description, 1, 100)
	for locale, description := range d.Descriptions {
		if !slices.Contains(locales, locale) {
			return fmt.Errorf("%q is not a locale", locale)
		}
		err = errors.Join(err, length("a translated description of "+d.Name, description, 1, 100))
	}
	return err
}

func between(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s is %d, not from %d to %d", what, n, least, most)
	}
	return nil
}

func length(what, s string, least, most int) error {
	return between("the length of "+what, utf8.RuneCountInString(s), least, most)
}

type unique map[string]bool

func (u unique) add(what, name string) error {
	if u[name] {
		return fmt.Errorf("the %s %q comes twice", what, name)
	}
	u[name] = true
	return nil
}
