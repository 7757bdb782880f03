package params

// GameSource is what the routes that take a game file share.
type GameSource struct {
	Shipped string `query:"shipped" doc:"The name of a game that ships, in place of a file in the body."`
}
