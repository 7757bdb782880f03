package client

// Answer is the reply to a line that asks a question. Its entry is marked as a preview, and
// its Line is the question as it was understood. For odds, the entry is the action's preview.
type Answer struct {
	Question string `json:"question" enum:"status,value,why,turn,owed,odds,help"`
	// Text is the whole answer in the reader's language, as plain lines. For odds it is empty.
	Text []string `json:"text"`
	// Suggestions are whole lines that the reader could send next.
	Suggestions []string `json:"suggestions,omitempty"`
}

// AnswerEntry is the type of a reply that is an answer and nothing else.
const AnswerEntry EntryType = "answer"
