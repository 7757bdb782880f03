package web

import (
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// nginxCertificate is the standard library's own for tests, made out to 127.0.0.1.
var nginxCertificate = sync.OnceValue(func() tls.Certificate {
	server := httptest.NewTLSServer(nil)
	defer server.Close()
	return server.TLS.Certificates[0]
})

// nginxKeyHash is how Chromium is told to trust that one certificate.
func nginxKeyHash() string {
	hash := sha256.Sum256(nginxCertificate().Leaf.RawSubjectPublicKeyInfo)
	return base64.StdEncoding.EncodeToString(hash[:])
}

// aroundExample keeps nginx in one process and in its folder.
const aroundExample = `daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    EXAMPLE
}`

// startNginx puts the manual's own example in front of a server, and returns its origin.
func startNginx(t testing.TB, program, behind string) string {
	manual, err := os.ReadFile("../../../docs/hosting/https.md")
	require.NoError(t, err)
	example := regexp.MustCompile(`(?ms)^server \{.*?^\}`).FindString(string(manual))
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	address := free.Addr().String()
	for written, ours := range map[string]string{"listen 443": "listen " + address, "/etc/ssl/": "", "http://127.0.0.1:7340": behind} {
		require.Contains(t, example, written)
		example = strings.ReplaceAll(example, written, ours)
	}

	key, err := x509.MarshalPKCS8PrivateKey(nginxCertificate().PrivateKey)
	require.NoError(t, err)
	dir := t.TempDir()
	for name, content := range map[string][]byte{
		"nginx.conf": []byte(strings.Replace(aroundExample, "EXAMPLE", example, 1)),
		"dice.pem":   pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: nginxCertificate().Certificate[0]}),
		"dice.key":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", filepath.Join(dir, "nginx.conf"), "-e", "stderr")
	nginx.Stderr = t.Output()
	require.NoError(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() }) // the test's end has killed it
	require.Eventually(t, func() bool {    // it writes this once it listens
		_, err := os.Stat(filepath.Join(dir, "nginx.pid"))
		return err == nil
	}, patience, 10*time.Millisecond)
	return "https://" + address
}
