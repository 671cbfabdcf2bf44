"""What a guest does on the page: reading what is visible, and tapping it with a finger."""

import os
from pathlib import Path

from hosts import wait_until
from webdriver import WebDriverError

BUILD = Path(os.environ["KEX_BUILD_DIR"])
SCREENSHOTS = Path(os.environ.get("KEX_SCREENSHOTS", BUILD / "screenshots")) / "web"
ENTER = "\ue007"

HELPERS = r"""
const plain = (text) => text.replace(/[\u2066-\u2069]/g, "").trim();
const label = (it) => plain(it.getAttribute("aria-label") ?? it.innerText);
const all = (selector) =>
  [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)];
"""

# The middle of the element, once it is at rest and nothing lies over it.
LOCATE = """
const [selector, start] = arguments;
const found = all(selector).filter((it) => !it.disabled && label(it).startsWith(start));
const element = found.find((it) => label(it) === start) ?? found[0];
if (!element) return null;
element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
const rising = document.getAnimations().some((it) => it.animationName === "rise");
const { x, y, width, height } = element.getBoundingClientRect();
const middle = [x + width / 2, y + height / 2];
if (rising || !element.contains(document.elementFromPoint(...middle))) return null;
window.aim = { element, missed: false };
return middle;
"""

# If news has moved the element since it was located, the page gets nothing of that tap.
GUARD = """
const guard = (event) => {
  if (!window.aim) return;
  if (event.type === "pointerdown") aim.missed = !aim.element.contains(event.target);
  if (!aim.missed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
};
if (!("aim" in window))
  for (const type of "pointerdown pointerup touchstart touchend mousedown mouseup click".split(" "))
    addEventListener(type, guard, { capture: true, passive: false });
window.aim = null;
"""
HAS_MISSED = "const missed = window.aim?.missed; if (window.aim) aim = null; return missed"

SETTLE = """
const frame = () => new Promise(requestAnimationFrame);
const ends = (it) => it.effect.getComputedTiming().endTime < Infinity;
const finish = () => document.getAnimations().filter(ends).forEach((it) => it.finish());
return frame().then(frame).then(finish);
"""

PICTURE = "return all('.stage canvas').map((it) => it.toDataURL()).join()"

FIND_FAULTS = """
const faults = [];
for (const it of all("html, body, .stage, .body, .bar, .chat, .log, .notices, .entrance"))
  if (it.scrollWidth > it.clientWidth + 1) faults.push(`${it.className || it.tagName} is too wide`);
for (const it of all("button, input")) {
  const { width, height, bottom } = it.getBoundingClientRect();
  const name = label(it) || it.labels[0]?.innerText;
  if (!width || getComputedStyle(it).visibility === "hidden") continue;
  if (!name) faults.push(`${it.className} has no name`);
  if (Math.min(width, height) < 39.5 && it.type !== "color") faults.push(`${name} is too small`);
  if (it.matches(".chat input, .notices *") && bottom > innerHeight) faults.push(`${name} is cut`);
}
for (const it of all("img")) if (it.complete && !it.naturalWidth) faults.push(`no ${it.src}`);
return faults;
"""


class Phone:
    def __init__(self, browser):
        self.browser = browser

    def run(self, script, *arguments):
        return self.browser.run(HELPERS + script, *arguments)

    def wait(self, condition, what):
        """The page may be loading meanwhile."""

        def attempt():
            try:
                return condition()
            except WebDriverError:
                return None

        return wait_until(attempt, f"{what} on {self.browser.host.name}")

    def open(self, link):
        self.browser.call("url", url=link)

    def reload(self):
        self.browser.call("refresh")

    def join(self, link, name):
        self.open(link)
        self.type("[name=name]", name)
        self.tap("", "form button")

    def text(self, selector="body"):
        script = "return plain(document.querySelector(arguments[0])?.innerText ?? '')"
        return self.run(script, selector)

    def sees(self, text, selector="body"):
        self.wait(lambda: text in self.text(selector), repr(text))

    def wait_gone(self, text, selector="body"):
        self.wait(lambda: text not in self.text(selector), f"{text!r} to go")

    def tap(self, start, selector="button"):
        def hit():
            middle = self.wait(lambda: self.run(GUARD + LOCATE, selector, start), repr(start))
            self.browser.touch(*middle)
            return not self.run(HAS_MISSED)

        wait_until(hit, f"{start!r} to keep still")

    def choose(self, *items):
        for item in ("Main Menu", *items):
            self.tap(item)

    def type(self, selector, text):
        element = self.wait(lambda: self.run("return all(arguments[0])[0]", selector), selector)
        self.browser.type(element, text)

    def value(self, selector):
        return self.run("return all(arguments[0])[0].value", selector)

    def say(self, text):
        self.type(".chat input", text + ENTER)

    def board(self):
        """What a screen reader says of each square."""
        labels = self.run("return all('[role=gridcell]').map(label)")
        return dict(label.split(", ", 1) for label in labels)

    def wait_cell(self, square, content):
        self.wait(lambda: self.board().get(square) == content, f"{square}, {content}")

    def tap_cell(self, square):
        self.tap(f"{square},", "[role=gridcell]")

    def is_to_move(self):
        """The title alone may be a frame behind the board."""
        return self.text("h1") == "Your Turn" and self.run("return all('.board-active').length > 0")

    def play(self, *squares, buttons=()):
        """Ends once the board has shown the move. Until then a tap would only skip that."""
        self.sees("Your Turn", "h1")
        before = self.board()
        for square in squares:
            self.tap_cell(square)
        for button in buttons:
            self.tap(button)
        self.wait(lambda: self.board() != before, f"the move on {squares}")

    def screenshot(self, name):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        (SCREENSHOTS / f"{name}.png").write_bytes(self.browser.grab())

    def inspect(self, name):
        """The screen must fit and be made for thumbs. Pictures are slow, so only on request."""
        self.run(SETTLE)
        if "KEX_SCREENSHOTS" in os.environ:
            self.screenshot(name)
        assert self.run(FIND_FAULTS) == [], name
