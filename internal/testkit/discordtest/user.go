package discordtest

import (
	"maps"
	"slices"
	"strings"
)

// User is a person. Their messages are those that nobody else sees: in their DM, and ephemeral ones anywhere.
type User struct {
	ID string
	// DM is their private chat with the bot.
	DM *Channel
	feed

	locale string
	typed  object
}

// User makes a person whose app is in a locale such as "ru" or "en-US".
func (s *Server) User(name, locale string) *User {
	u := &User{feed: feed{s: s, name: name}, locale: locale}
	u.DM = s.addChannel("the DM of "+name, u, nil)
	s.do(func() {
		u.ID = s.newID()
		s.users[u.ID] = u
	})
	return u
}

func (u *User) object() object {
	return object{"id": u.ID, "username": "user" + u.ID, "global_name": u.name}
}

// RefuseDMs makes them one whom the bot cannot write to first.
func (u *User) RefuseDMs() { u.DM.Bar(RefusesDMs) }

// Type sends the bot a plain message in private.
func (u *User) Type(content string) { u.say(object{"content": content}) }

// Forward passes somebody's message on to the bot.
func (u *User) Forward(content string) {
	u.say(object{"content": "", "message_reference": object{"type": 1, "message_id": guildID},
		"message_snapshots": []object{{"message": object{"content": content}}}})
}

func (u *User) say(m object) {
	u.s.do(func() {
		maps.Copy(m, object{"id": u.s.newID(), "type": 0, "author": u.object()})
		u.typed = u.DM.locate(m)
		u.s.dispatch(event{name: "MESSAGE_CREATE", intent: directMessages, data: m})
	})
}

// Edit changes what they typed last.
func (u *User) Edit(content string) {
	u.s.do(func() {
		u.typed = maps.Clone(u.typed)
		u.typed["content"] = content
		u.s.dispatch(event{name: "MESSAGE_UPDATE", intent: directMessages, data: u.typed})
	})
}

// Run sends a slash command, such as "/do Anna rests". All after the name is its first option.
func (u *User) Run(in *Channel, line string) {
	u.s.t.Helper()
	u.interact(in, slashCommand, object{"data": u.commandData(in, line, false)})
}

// Complete returns the values that are offered for a slash command that is partly typed.
func (u *User) Complete(in *Channel, line string) []string {
	u.s.t.Helper()
	i := u.interact(in, autocomplete, object{"data": u.commandData(in, line, true)})
	u.s.await("the choices for "+line, func() bool { return i.acknowledged })
	return i.choices
}

// commandData fails the test for what Discord's app would not let a person send.
func (u *User) commandData(in *Channel, line string, partly bool) object {
	u.s.t.Helper()
	name, value, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	commands := u.s.Commands()
	at := slices.IndexFunc(commands, func(c Command) bool {
		return c.Name == name && (c.Contexts == nil || slices.Contains(c.Contexts, in.context()))
	})
	if at < 0 {
		u.s.t.Fatalf("there is no /%s in %s", name, in.name)
	}
	data := object{"id": guildID, "name": name, "type": 1}
	switch options := commands[at].Options; {
	case value == "" && !partly && (len(options) == 0 || !options[0].Required):
	case len(options) == 0 || value == "" && !partly || partly && !options[0].Autocomplete:
		u.s.t.Fatalf("the options of /%s do not allow %q", name, line)
	default:
		option := object{"name": options[0].Name, "type": 3, "value": value}
		if partly {
			option["focused"] = true
		}
		data["options"] = []object{option}
	}
	return data
}

// Press presses the first button of a message that has this in its label.
func (u *User) Press(m Message, label string) {
	u.s.t.Helper()
	at := slices.IndexFunc(m.Buttons, func(b Button) bool { return strings.Contains(b.Label, label) })
	if at < 0 {
		u.s.t.Fatalf("no button %q among %q", label, m.Labels())
	}
	u.interact(m.Channel, component, object{"data": object{"custom_id": m.Buttons[at].Data, "component_type": 2},
		"message": object{"id": m.ID, "channel_id": m.Channel.ID, "author": botUser(), "content": m.Raw}})
}
