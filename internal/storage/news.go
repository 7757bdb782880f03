package storage

import (
	"sync"

	"github.com/google/uuid"
)

// News wakes those who follow a campaign. The zero News is ready for use.
type News struct {
	mu      sync.Mutex
	awaited map[uuid.UUID]chan struct{}
}

// Await returns a channel that closes when the campaign next has a new entry, or loses a token.
func (n *News) Await(campaign uuid.UUID) <-chan struct{} {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.awaited == nil {
		n.awaited = map[uuid.UUID]chan struct{}{}
	}
	if n.awaited[campaign] == nil {
		n.awaited[campaign] = make(chan struct{})
	}
	return n.awaited[campaign]
}

// Wake tells a campaign's followers to look again.
func (n *News) Wake(campaign uuid.UUID) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if news := n.awaited[campaign]; news != nil {
		close(news)
		delete(n.awaited, campaign)
	}
}

// WakeAll does so for every campaign.
func (n *News) WakeAll() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, news := range n.awaited {
		close(news)
	}
	clear(n.awaited)
}
