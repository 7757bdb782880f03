package systest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// writeCertificates makes an authority, and a certificate for loopback from it for each holder.
func writeCertificates(t *testing.T, dir, authority string, holders ...string) {
	write := func(name, kind string, data []byte) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}), 0o600))
	}
	var issuer *x509.Certificate
	var issuerKey ed25519.PrivateKey
	for _, name := range append([]string{authority}, holders...) {
		public, private, err := ed25519.GenerateKey(rand.Reader)
		require.NoError(t, err)
		template := &x509.Certificate{
			Subject: pkix.Name{CommonName: name}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
			IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: issuer == nil, BasicConstraintsValid: true,
		}
		if issuer == nil {
			issuer, issuerKey = template, private
		}
		write(name+".pem", "CERTIFICATE", must(x509.CreateCertificate(rand.Reader, template, issuer, public, issuerKey)))
		write(name+".key", "PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(private)))
	}
}
