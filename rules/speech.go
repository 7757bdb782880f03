package rules

// Speech is how people say an action when they do not keep to the grammar.
type Speech struct {
	// Verbs stand for the action's name.
	Verbs Text
}
