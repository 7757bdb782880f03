package client

// Answer is the reply to a line that asks a question.
type Answer struct {
	// Text is the whole answer in the reader's language, as plain lines.
	Text []string `json:"text"`
}
