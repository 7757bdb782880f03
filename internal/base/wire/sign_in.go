package wire

// AtOnce is the query with which the owner's sign-in link asks for no press of a button.
// Only the program that opens its own user's browser adds it, so no forum or messenger ever previews it.
const AtOnce = "at-once"
