package systest

import (
	"fmt"
	"os"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestClusterTakesACredentialsFile(t *testing.T) {
	t.Parallel()
	operator, account, user := must(nkeys.CreateOperator()), must(nkeys.CreateAccount()), must(nkeys.CreateUser())
	claims, system := jwt.NewAccountClaims(must(account.PublicKey())), jwt.NewAccountClaims(must(must(nkeys.CreateAccount()).PublicKey()))
	claims.Limits.JetStreamLimits = jwt.JetStreamLimits{DiskStorage: -1, Streams: -1}
	c := newCluster(t, 1, `include "accounts.conf"`, fmt.Sprintf(
		"operator: %q\nsystem_account: %q\nresolver: MEMORY\nresolver_preload: {%q: %q, %q: %q}",
		must(jwt.NewOperatorClaims(must(operator.PublicKey())).Encode(operator)), system.Subject,
		system.Subject, must(system.Encode(operator)), claims.Subject, must(claims.Encode(operator))))
	creds := must(jwt.FormatUserConfig(must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account)), must(user.Seed())))
	require.NoError(t, os.WriteFile(c.file("letopis.creds"), creds, 0o600))

	flags := append(c.flags(), "--nats", "tls://"+c.nodes[0].address)
	newDataDir(t).refusesToServe(fault.CodeUnavailable, "Authorization Violation", flags...)
	s := newDataDir(t).serve(append(flags, "--nats-creds", c.file("letopis.creds"))...)
	s.found("Iacon", "roll 1d20")
	require.Len(t, s.recorded("Iacon"), 2)
}
