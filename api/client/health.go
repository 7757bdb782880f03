package client

// Health is the reply of a server that works.
type Health struct {
	Status string `json:"status" enum:"ok"`
}
