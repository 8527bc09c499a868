package view

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// The browsers are driven through the W3C's WebDriver BiDi, which Firefox speaks itself and
// Chromium through chromedriver. So clicks and keys are the browser's own, as a user's are.

// patience is how long anything may take on a busy machine.
const patience = 90 * time.Second

type object = map[string]any

// A browser is a connection to a running one.
type browser struct {
	conn   *websocket.Conn
	lastID int
	// errors has the exceptions that scripts have not caught.
	errors []string
}

func needPrograms(t *testing.T, names ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			t.Skipf("this needs %s on the PATH", name)
		}
	}
}

// newHome is [testing.T.TempDir], but does not fail the test if a dying process writes a last file.
func newHome(t *testing.T) string {
	home, err := os.MkdirTemp("", "browser")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return home
}

func startChromium(t *testing.T) *browser {
	needPrograms(t, "chromium", "chromedriver")
	binary, _ := exec.LookPath("chromium")
	home := newHome(t)
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--disable-smooth-scrolling",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=" + home,
		"--remote-debugging-pipe", // so that it ends if chromedriver does
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	command := exec.Command("chromedriver", "--port=0")
	command.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home)
	port := startServer(t, command, `successfully on port (\d+)`)
	return connect(t, port, object{"goog:chromeOptions": object{"binary": binary, "args": args}})
}

// firefoxSettings keep it off the network, and quick to start.
const firefoxSettings = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("general.smoothScroll", false);
`

func startFirefox(t *testing.T) *browser {
	needPrograms(t, "firefox-esr")
	profile := newHome(t)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command("firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0")
	command.Env = append(os.Environ(), "HOME="+profile, "TMPDIR="+profile, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1")
	return connect(t, startServer(t, command, `BiDi listening on ws://.*:(\d+)`), object{})
}

// startServer returns the port that a program announces. The program ends with the test.
func startServer(t *testing.T, command *exec.Cmd, announcement string) string {
	out, in, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	command.Stdout, command.Stderr = in, in
	err = command.Start()
	_ = in.Close()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
		_ = out.Close()
	})
	timer := time.AfterFunc(patience, func() { _ = out.Close() })
	defer timer.Stop()
	var said string
	for lines := bufio.NewScanner(out); lines.Scan(); said += lines.Text() + "\n" {
		if match := regexp.MustCompile(announcement).FindStringSubmatch(lines.Text()); match != nil {
			go func() { _, _ = io.Copy(io.Discard, out) }()
			return match[1]
		}
	}
	t.Fatalf("%s did not start:\n%s", command.Path, said)
	return ""
}

func connect(t *testing.T, port string, capabilities object) *browser {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, "ws://127.0.0.1:"+port+"/session", nil)
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	b := &browser{conn: conn}
	t.Cleanup(func() {
		_ = b.call("browser.close", object{}, nil) // it may hang up before it answers
		_ = conn.CloseNow()
	})
	b.must(t, "session.new", object{"capabilities": object{"alwaysMatch": capabilities}}, nil)
	b.must(t, "session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
	return b
}

// call sends a command, and puts its answer in result unless that is nil.
func (b *browser) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	b.lastID++
	if err := wsjson.Write(ctx, b.conn, object{"id": b.lastID, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var message struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct{ Type, Text string }
		}
		switch err := wsjson.Read(ctx, b.conn, &message); {
		case err != nil:
			return err
		case message.Params.Type == "javascript":
			b.errors = append(b.errors, message.Params.Text)
		case message.ID != b.lastID:
		case message.Error != "":
			return fmt.Errorf("%s: %s", message.Error, message.Message)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(message.Result, result)
		}
	}
}

func (b *browser) must(t *testing.T, method string, params object, result any) {
	t.Helper()
	if err := b.call(method, params, result); err != nil {
		t.Fatalf("%s: %v", method, err)
	}
}

// evaluate returns the value of a JavaScript expression in a tab, as a string.
func (b *browser) evaluate(tabID, expression string) (string, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := b.call("script.evaluate", object{
		"expression": "(async () => String(await (" + expression + ")))()", "awaitPromise": true,
		"target": object{"context": tabID},
	}, &answer)
	if err == nil && answer.ExceptionDetails != nil {
		err = fmt.Errorf("%s", answer.ExceptionDetails.Text)
	}
	return answer.Result.Value, err
}
