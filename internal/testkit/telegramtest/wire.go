package telegramtest

// The objects of the specification, as far as a stand-in sends them.

type wireUpdate struct {
	ID      int64        `json:"update_id"`
	Message *wireMessage `json:"message,omitempty"`
	Edited  *wireMessage `json:"edited_message,omitempty"`
	Press   *wirePress   `json:"callback_query,omitempty"`
}

type wireUser struct {
	ID        int64  `json:"id"`
	IsBot     bool   `json:"is_bot"`
	FirstName string `json:"first_name"`
	LastName  string `json:"last_name,omitempty"`
	Username  string `json:"username,omitempty"`
	Language  string `json:"language_code,omitempty"`
}

var (
	theBot       = wireUser{ID: botID, IsBot: true, FirstName: "Letopis", Username: BotName}
	anotherBot   = wireUser{ID: botID + 1, IsBot: true, FirstName: "Another", Username: "AnotherBot"}
	anonymousBot = wireUser{ID: 1087968824, IsBot: true, FirstName: "Group", Username: "GroupAnonymousBot"}
)

type wireChat struct {
	ID      int64  `json:"id"`
	Type    string `json:"type"`
	Title   string `json:"title,omitempty"`
	IsForum bool   `json:"is_forum,omitempty"`
}

type wireMessage struct {
	ID          int64        `json:"message_id"`
	Thread      int64        `json:"message_thread_id,omitempty"`
	InTopic     bool         `json:"is_topic_message,omitempty"`
	From        wireUser     `json:"from,omitzero"`
	SenderChat  wireChat     `json:"sender_chat,omitzero"`
	Date        int64        `json:"date"`
	Chat        wireChat     `json:"chat"`
	Origin      wireOrigin   `json:"forward_origin,omitzero"`
	ReplyTo     *wireMessage `json:"reply_to_message,omitempty"`
	ViaBot      wireUser     `json:"via_bot,omitzero"`
	Text        string       `json:"text,omitempty"`
	Entities    []wireEntity `json:"entities,omitempty"`
	Location    *wirePoint   `json:"location,omitempty"`
	Pinned      *wireMessage `json:"pinned_message,omitempty"`
	MigrateTo   int64        `json:"migrate_to_chat_id,omitempty"`
	MigrateFrom int64        `json:"migrate_from_chat_id,omitempty"`
}

type wireOrigin struct {
	Type string `json:"type"`
	Date int64  `json:"date"`
	Name string `json:"sender_user_name"`
}

type wirePoint struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

type wireEntity struct {
	Type   EntityType `json:"type"`
	Offset int        `json:"offset"`
	Length int        `json:"length"`
	URL    string     `json:"url,omitempty"`
}

type wirePress struct {
	ID       string      `json:"id"`
	From     wireUser    `json:"from"`
	Message  wireMessage `json:"message"`
	Instance string      `json:"chat_instance"`
	Data     string      `json:"data"`
}
