package view

import (
	"fmt"
	"strings"
	"testing"
)

// sample is a model in the manner of JAX's, with a function too large to be drawn whole.
func sample() string {
	var b strings.Builder
	b.WriteString(`func.func @main(%a: tensor<4xf32> loc("params['w']"), %b: tensor<4xf32>, %n: tensor<i32>) {
  %less = stablehlo.subtract %b, %a : tensor<4xf32>
      loc("jit(f)/layer0/mlp/sub"(callsite("gelu"("model.py":9:4) at "f"("model.py":20:8))))
  %pair:2 = call @pair(%less, %n) : (tensor<4xf32>, tensor<i32>) -> (tensor<4xf32>, tensor<i32>)
  %first = stablehlo.negate %pair#0 : tensor<4xf32>
  %second = stablehlo.abs %pair#1 : tensor<i32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %sum = stablehlo.reduce(%first init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  %shared = stablehlo.tanh %first : tensor<4xf32>
`)
	for i := range 28 {
		fmt.Fprintf(&b, "  %%u%d = stablehlo.multiply %%shared, %%shared : tensor<4xf32>\n", i)
		for j := range 4 {
			fmt.Fprintf(&b, "  %%w%d_%d = stablehlo.sine %%u%[1]d : tensor<4xf32>\n", i, j)
		}
	}
	b.WriteString(`  %long = "t.long"(%b) {text = "` + strings.Repeat("filler ", 500) + `needle"} : (tensor<4xf32>) -> i1
  %late = stablehlo.cosine %b : tensor<4xf32>
  return
}
func.func private @pair(%x: tensor<4xf32>, %y: tensor<i32>) -> (tensor<4xf32>, tensor<i32>) {
  return %x, %y : tensor<4xf32>, tensor<i32>
}`)
	return b.String()
}

type scenario struct {
	name  string
	text  string
	width int
	run   func(*tab)
}

func play(t *testing.T, b *browser, scenarios []scenario) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) { s.run(b.open(t, parse(t, s.text), s.width)) })
	}
}

func movingAbout() []scenario {
	return []scenario{
		{"search", sample(), 1280, searching},
		{"links", sample(), 1280, copyingLinks},
		{"back", sample(), 1280, goingBack},
	}
}

func TestInFirefox(t *testing.T) { play(t, startFirefox(t), movingAbout()) }

func TestInChromium(t *testing.T) {
	play(t, startChromium(t), append(movingAbout(), []scenario{
		{"results", sample(), 1280, oneResultOfSeveral},
		{"users", sample(), 1280, manyUsers},
		{"boxes", sample(), 1280, boxes},
		{"panes", sample(), 800, panes},
		{"keyboard", sample(), 1280, keyboard},
		{"large", chain(20000), 1280, large},
		{"markup", markup, 1280, markupStaysText},
		{"empty", "", 1280, func(p *tab) { p.expect(`one("#totals").textContent`, "1 op · 0 functions") }},
	}...))
}

func searching(p *tab) {
	p.search("NEEDLE")
	p.expect(`one("#found").textContent`, "1 of 1")
	p.expect(`[...CSS.highlights.get("found")].map(match => [match, inside(match, "#text")])`, "needle,true")

	p.search("cosine")
	p.expectLine("%late")
	p.search("multiply")
	p.expectLine("%u0 ")
	p.press(enter + enter)
	p.expectLine("%u2 ")
	p.expect(`one("#found").textContent`, "3 of 28")

	for _, text := range []string{"mlp/sub", "model.py:20", "test.mlir:2"} {
		p.clickLine("%u2 =")
		p.search(text)
		p.expectLine("%less")
		p.expect(`[...CSS.highlights.get("found")].map(match => inside(match, "#details"))`, true)
		p.back()
		p.expectLine("%u2 ")
	}
	p.search("gelu")
	p.expect(`all("#origin div").map(e => e.textContent).join("|")`,
		"jit(f)/layer0/mlp/sub|test.mlir:2|model.py:9:4 in gelu|model.py:20:8 in f")
	p.expect(`row("%less =").dataset.scope`, "layer0/mlp")
	p.search("['w']")
	p.expect(`one("#subject").textContent`, "%a : tensor<4xf32>")
	p.search("no such")
	p.expect(`one("#found").textContent`, "no match")
}

func copyingLinks(p *tab) {
	p.clickLine("%second =")
	p.expectLine("%second")
	p.reopen()
	p.expectLine("%second")

	p.search("%u20 =")
	p.expectLine("%u20")
	p.reopen()
	p.expectLine("%u20")

	p.settle()
	p.get(`location.hash = "L6"`)
	p.expectLine("%second")
	p.click(`word("%second =", "%pair#1")`)
	p.expectLine("%pair:2")
	p.reopen()
	p.expect(`one("#subject").textContent`, "%pair#1 : tensor<i32>")

	// A symbol leads to its line even if the address already names that.
	p.click(`one("#symbols a", "@pair")`)
	p.expectLine("func.func private @pair")
	p.get(`one("#text").scrollTop = 0`)
	p.expect(`!!row("%less =")`, true)
	p.click(`one("#symbols a", "@pair")`)
	p.expectLine("func.func private @pair")
}

func goingBack(p *tab) {
	p.click(`word("%pair:2", "@pair")`)
	p.expectLine("func.func private @pair")
	p.back()
	p.expectLine("%pair:2")

	p.search("cosine")
	p.expectLine("%late")
	top := p.get(`Math.round(rect(row("%late")).top)`)
	p.click(`word("%late", "%b")`)
	p.expectLine("func.func @main")
	p.back()
	p.expectLine("%late")
	p.expect(`Math.abs(rect(row("%late")).top - `+top+`) < 2`, true)

	p.clickLine("return")
	p.click(`one("#symbols a", "@main")`)
	p.expectLine("func.func @main")
	p.back()
	p.expectLine("return")
	p.settle()
	p.get("history.forward()")
	p.expectLine("func.func @main")
}

func oneResultOfSeveral(p *tab) {
	p.expect(`["%pair#0", "%pair#1"].map(name => one("#text a", name).title)`, "tensor<4xf32>,tensor<i32>")
	p.click(`word("%second =", "%pair#1")`)
	p.expect(`all("#text .value.selected").map(e => e.textContent)`, "%pair:2,%pair#1")
	p.expect(`all("#users a").map(e => e.textContent.split(" ")[0])`, "%second")
	p.expect(`all(".edge.selected title").map(e => e.textContent)`, "%pair#1 : tensor<i32>")
	p.clickLine("%pair:2")
	p.expect(`one("#count").textContent`, "2 results")
}

func manyUsers(p *tab) {
	const drawnUsers = `all(".node text").filter(e => e.textContent.includes("multiply")).length`
	p.clickLine("%shared =")
	p.expect(`one("#count").textContent`, "28 users")
	p.expect(`[box("%shared").matches(".partial"), box("%shared").querySelector(".more").textContent]`, "true,+22")
	p.click(`box("%shared")`)
	p.expect(drawnUsers, 28)
	p.expect(`one("#canvas").scrollWidth - one("#canvas").clientWidth`, 0)

	p.click(`one("#next-user")`)
	p.expectLine("%u0 ")
	p.press("npp")
	p.expectLine("%u27 ")
	p.expect(`one("#count").textContent`, "28 of 28 users")
	p.click(`one("#users a", "%u26 ")`)
	p.expectLine("%u26 ")
}

func boxes(p *tab) {
	// %a is defined before %b, and is the second operand.
	p.clickLine("%less =")
	p.expect(`all(".edge").filter(e => Math.abs(rect(e.lastChild).bottom - rect(box("%less")).top) < 3)
		.filter(e => rect(box("%less")).left < rect(e.lastChild).x && rect(e.lastChild).x < rect(box("%less")).right)
		.sort((a, b) => rect(a.lastChild).x - rect(b.lastChild).x).map(e => e.textContent.split(" ")[0])`, "%b,%a")
	p.expect(`box("%less").querySelector("text").textContent`, "%less subtract")
	p.clickLine("%sum =")
	p.expect(`all(".node text").map(e => e.textContent).filter(text => /reduce|add|return/.test(text))`, "%sum reduce")
	p.click(`box("%zero")`)
	p.expectLine("%zero")
}

func panes(p *tab) {
	const width, height = `one(%q).offsetWidth`, `one(%q).offsetHeight`
	p.expect(`inside(one("#symbols a", "@pair"), "body")`, true)
	p.expect(`["#text", "#canvas", "html"].map(pane => one(pane).scrollWidth - one(pane).clientWidth)`, "0,0,0")
	p.expect(`rect(one("#graph")).width / one("#graph").viewBox.baseVal.width > 0.74`, true)
	for _, c := range []struct {
		edge, size   string
		dx, dy, grow int
	}{
		{"#symbols-edge", fmt.Sprintf(width, "nav"), 40, 0, 40},
		{"#graph-edge", fmt.Sprintf(width, "aside"), -50, 0, 50},
		{"#details-edge", fmt.Sprintf(height, "#details"), 0, 60, -60},
	} {
		before := p.get(c.size)
		p.drag(fmt.Sprintf("one(%q)", c.edge), c.dx, c.dy)
		p.expect(c.size+" - "+before, c.grow)
	}
	for _, isShown := range []bool{false, true} {
		p.click(`one("#toggle-symbols")`)
		p.expect(`one("nav").offsetWidth > 0`, isShown)
	}
}

func keyboard(p *tab) {
	const focused = "document.activeElement.textContent"
	p.press(down + down + tabKey + right)
	p.expect(focused, "@pair")
	p.press(enter)
	p.expectLine("func.func private @pair")
	p.press(down + right + right + left + enter)
	p.expect(`one("#subject").textContent`, "%x : tensor<4xf32>")
	p.expect(focused, "%x")

	p.get(`one("#zoom-fit").focus()`)
	for range 4 {
		if p.press(tabKey); p.get(`document.activeElement === box("%y")`) == "true" {
			break
		}
	}
	p.press(enter)
	p.expect(`one("#subject").textContent`, "%y : tensor<i32>")
	p.press("/%u3 =" + escape + up)
	p.expectLine("%w2_3")
	p.press(end)
	p.expectLine("}")
}

func large(p *tab) {
	// Selected text outlives scrolling, and a copy has the lines that were never drawn.
	p.get(`getSelection().selectAllChildren(row("%v3 ="))`)
	p.get(`one("#text").scrollTop = 20 * 5000`)
	p.expect(`[!!row("%v5000 ="), !!row("%v100 =")]`, "true,false")
	p.expect(`String(getSelection()).trim()`, "%v3 = arith.addi %v2, %k : i32")
	p.get(`getSelection().extend(row("%v5000 ="), 2)`)
	p.expect(`(clipboardData => {
		one("#text").dispatchEvent(new ClipboardEvent("copy", {clipboardData, bubbles: true}));
		const copied = clipboardData.getData("text/plain").split("\n");
		return [copied.length, copied[997], copied.at(-1)].join("|");
	})(new DataTransfer())`, "4998|    %v1000 = arith.addi %v999, %k : i32|    %v5000")

	p.search("%v19000 =")
	p.expectLine("%v19000")
	p.click(`word("%v19000 =", "%k")`)
	p.expectLine("%k = arith.constant 7")
	p.expect(`one("#count").textContent`, "20,000 users")
	p.press("p")
	p.expectLine("%v20000")
	p.expect(`all("*").length < 6000`, true)
}

func markupStaysText(p *tab) {
	p.search("<img>.")
	p.expect(`all("#origin div").map(e => e.textContent)`, "<img>/<img>/<img>,test.mlir:2,</script><img>:1:2 in <img>")
	p.expect(`one("#symbols a").textContent`, `@"</script><img>"`)
	p.expect(`all("img").length`, 0)
}
