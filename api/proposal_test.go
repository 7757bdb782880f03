package api_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

func TestAProposalInPartsIsAcceptedOnceByRacingGMs(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	level := client.Submission{Actor: "Jazz", Action: "adjust", Args: map[string]client.Argument{"money+": {"5"}}, Note: "found it"}
	status, reply := s.submit(anna, level)
	require.Equal(t, http.StatusForbidden, status)
	assert.Equal(t, []string{`propose "adjust Jazz money+=5" # found it`}, decode[client.Failure](t, reply).Suggestions)

	level.Propose = true
	status, reply = s.submit(anna, level)
	require.Equal(t, http.StatusCreated, status, reply)
	proposal := decode[client.Entry](t, reply)
	assert.Equal(t, client.Open, proposal.Proposal.Fate)

	statuses := make([]int, 3)
	var racing sync.WaitGroup
	for i := range statuses {
		racing.Go(func() { statuses[i], _ = s.submit(token, client.Submission{Line: fmt.Sprint("accept ", proposal.Seq)}) })
	}
	racing.Wait()
	assert.ElementsMatch(t, []int{http.StatusCreated, http.StatusUnprocessableEntity, http.StatusUnprocessableEntity}, statuses)
}
