package client

import "letopis/rules"

// Post is text to paste.
type Post struct {
	Format Format `json:"format" enum:"bbcode,markdown,text,telegram,discord"`
	// Text is empty if there is nothing to tell.
	Text string `json:"text"`
	// Parts are the same post as messages that each fit, if that was asked for.
	// A slice would stop programs from comparing posts; [Post.Messages] reads it.
	Parts *[]string `json:"parts,omitempty"`
	// After and Through bound the entries that a post of rolls covers. Through is the next one's After.
	After   rules.Seq `json:"after,omitempty"`
	Through rules.Seq `json:"through,omitempty"`
	// More means that some entries did not fit.
	More bool `json:"more,omitempty"`
	// SecretsOmitted tells a GM that they could have had more.
	SecretsOmitted bool `json:"-"`
}

// Messages lists the parts of a post, or its whole text if it was not split.
func (p Post) Messages() []string {
	if p.Parts == nil {
		return []string{p.Text}
	}
	return *p.Parts
}

// Posted is in the reply to a write that asked for its entry's post. It has the post, or why none could be made.
type Posted struct {
	ReadyPost      *Post    `json:"ready_post,omitempty"`
	ReadyPostError *Problem `json:"ready_post_error,omitempty"`
}

// Format is a way to write a post.
type Format string

// The formats.
const (
	BBCode    Format = "bbcode"
	Markdown  Format = "markdown"
	PlainText Format = "text"
	// TelegramHTML is for a bot's sendMessage with parse_mode HTML, and DiscordMarkdown for a bot's message in Discord.
	TelegramHTML    Format = "telegram"
	DiscordMarkdown Format = "discord"
)

// Fit is where a post is to be pasted: a chat, or a forum as its limit in characters, such as "10000".
type Fit string

// The chats.
const (
	Discord  Fit = "discord"
	Telegram Fit = "telegram"
)

// CSVTable is something that exports as CSV.
type CSVTable string

// The tables.
const (
	LedgerTable CSVTable = "ledger"
	RollsTable  CSVTable = "rolls"
)

// CSVQuery picks a whole table, or one sheet's part of it.
type CSVQuery struct {
	Table CSVTable
	Sheet string
	// Struck adds to the ledger the deals that rulings have undone.
	Struck bool
}

// CSVFile is a table as CSV.
type CSVFile struct {
	Content []byte
	// SecretsOmitted tells a GM that they could have had more.
	SecretsOmitted bool
}
