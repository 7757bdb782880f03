package frame

import "letopis/rules"

// What several actions say in the same words.
var (
	inSlots = rules.Speech{}.Before(slotsWord, "in, into, to, on", "в, во, на, по")
)
