package view

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A tab is a page in a browser, with what a user can do to it.
type tab struct {
	*browser
	t     *testing.T
	id    string
	width int
}

// helpers are the words in which tests ask about a page.
const helpers = `void Object.assign(window, {
  all: selector => [...document.querySelectorAll(selector)],
  one: (selector, text = "") => all(selector).find(e => e.textContent.includes(text)),
  row: text => one("#text .row", text),
  word: (line, text) => [...row(line).querySelectorAll("a")].findLast(a => a.textContent === text),
  box: text => one("#graph .node text", text).parentNode,
  current: () => one("#text .row.selected").textContent.trim(),
  rect: e => e.getBoundingClientRect(),
  inside(e, pane) {
    const a = rect(e), b = rect(one(pane));
    return a.width > 0 && a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  },
  frames: async () => { for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame); },
})`

// open shows the page of a file in a window of the given width.
func (b *browser) open(t *testing.T, file File, width int) *tab {
	t.Helper()
	var page strings.Builder
	if err := Page(&page, file); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(page.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	p := &tab{browser: b, t: t, width: width}
	t.Cleanup(func() {
		p.close()
		if len(b.errors) > 0 {
			t.Errorf("the page's script failed: %q", b.errors)
		}
		b.errors = nil
	})
	p.load((&url.URL{Scheme: "file", Path: path}).String())
	return p
}

func (p *tab) command(method string, params object) {
	p.t.Helper()
	params["context"] = p.id
	p.must(p.t, method, params, nil)
}

// load moves to a new tab, and opens an address there. An old tab will not do: if its page
// rewrites its address meanwhile, Firefox reports that as the end of the navigation.
func (p *tab) load(address string) {
	p.t.Helper()
	p.close()
	var created struct{ Context string }
	p.must(p.t, "browsingContext.create", object{"type": "tab"}, &created)
	p.id = created.Context
	p.command("browsingContext.setViewport", object{"viewport": object{"width": p.width, "height": 720}})
	p.command("browsingContext.navigate", object{"url": address, "wait": "complete"})
	p.get(helpers)
}

func (p *tab) close() {
	p.t.Helper()
	if p.id != "" {
		p.command("browsingContext.close", object{})
		p.id = ""
	}
}

// reopen does what the receiver of a copied link does.
func (p *tab) reopen() {
	p.t.Helper()
	p.settle()
	p.load(p.get("location.href"))
}

func (p *tab) get(expression string) string {
	p.t.Helper()
	value, err := p.evaluate(p.id, expression)
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// expect waits for an expression to have a value.
func (p *tab) expect(expression string, want any) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		got, err := p.evaluate(p.id, expression)
		if err == nil && got == fmt.Sprint(want) {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("%s\nis %q (%v), want %q", expression, got, err, fmt.Sprint(want))
		}
	}
}

// expectLine waits for the selected line to start with a text, be in sight, and be in the address.
func (p *tab) expectLine(start string) {
	p.t.Helper()
	p.expect(fmt.Sprintf("current().slice(0, %d)", len(start)), start)
	p.expect(`inside(one("#text .row.selected"), "#text")`, true)
	p.expect(`parseInt(location.hash.slice(2)) - one("#text .row.selected").dataset.number`, 0)
}

// pointAt moves the mouse to the middle of an element, and then dx and dy further.
func (p *tab) pointAt(element string, dx, dy int) object {
	p.t.Helper()
	var at [2]int
	middle := p.get(`frames().then(() => rect(` + element + `)).then(r => [r.x + r.width / 2, r.y + r.height / 2].map(Math.floor))`)
	if err := json.Unmarshal([]byte("["+middle+"]"), &at); err != nil {
		p.t.Fatal(err)
	}
	return object{"type": "pointerMove", "x": at[0] + dx, "y": at[1] + dy}
}

func (p *tab) act(device string, actions ...object) {
	p.t.Helper()
	p.command("input.performActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

var buttonDown, buttonUp = object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0}

func (p *tab) click(element string) {
	p.t.Helper()
	p.act("pointer", p.pointAt(element, 0, 0), buttonDown, buttonUp)
}

// clickLine clicks on a line's number.
func (p *tab) clickLine(text string) {
	p.t.Helper()
	p.click(fmt.Sprintf(`{getBoundingClientRect: () => Object.assign(rect(row(%q)), {width: 30, height: 20})}`, text))
}

func (p *tab) drag(element string, dx, dy int) {
	p.t.Helper()
	p.act("pointer", p.pointAt(element, 0, 0), buttonDown, p.pointAt(element, dx, dy), buttonUp)
}

// WebDriver's codes for keys.
const (
	tabKey, enter, escape, end = "\uE004", "\uE007", "\uE00C", "\uE010"
	left, up, right, down      = "\uE012", "\uE013", "\uE014", "\uE015"
)

func (p *tab) press(keys string) {
	p.t.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	p.act("key", actions...)
}

// search types a text, from anywhere but the search box.
func (p *tab) search(text string) {
	p.t.Helper()
	p.get("document.activeElement.blur()")
	p.press("/" + text)
}

// settle waits until the page has no change of its address left to make.
func (p *tab) settle() {
	p.t.Helper()
	p.expect("frames().then(() => pause)", "undefined")
}

func (p *tab) back() {
	p.t.Helper()
	p.settle()
	p.get("history.back()")
}
