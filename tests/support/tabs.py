"""A tab in Chromium, worked as its user would: by role and label, and never by layout."""

import re
from urllib.parse import urljoin

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}
ADVISED = re.compile("advised|Roll it for")

_SETTLED = """async () => {
  for (const start = Date.now(); document.body.classList.contains("waiting"); ) {
    if (Date.now() - start > 60_000) throw new Error("The page is still waiting.");
    await new Promise((wake) => setTimeout(wake, 5));
  }
}"""
# Behind an open dialog, the page is out of reach and has been checked already.
_AXE = """async (rules) => {
  const options = { resultTypes: ["violations"], preload: false, ...(rules && { runOnly: rules }) };
  const { violations } = await axe.run(document.querySelector("dialog[open]") ?? document, options);
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
}"""
_TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .map((box) => box.scrollWidth - box.clientWidth)"""
_RULES_OF_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]


def note_faults(context, home, faults, levels=("error",)):
    """What any window logs at these levels, throws, or asks of an address that is not ours."""
    ours = (home, f"blob:{urljoin(home, '/')}", "data:")
    context.on("console", lambda said: said.type in levels and faults.append(said.text))
    context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
    context.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))


class Tab:
    def __init__(self, page):
        self.page = page
        self.turn = page.get_by_role("region", name="Your turn")
        self.question = self.turn.get_by_role("heading").first
        self.advised = self.turn.get_by_role("button", name=ADVISED)
        self.story = page.get_by_role("region", name="The story so far")
        self.board = page.get_by_role("region", name="Where things stand")
        self.track = self.board.get_by_role("img").first
        self.dialog = page.get_by_role("dialog")
        self.alert = page.get_by_role("alert")

    def button(self, name):
        """By how its name starts."""
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def settle(self):
        self.page.evaluate(_SETTLED)

    def click(self, control):
        control.click()
        self.settle()

    def press(self, name):
        self.click(self.button(name))

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def tab_to(self, control, key="Tab"):
        target = control.element_handle()
        for _ in range(40):
            if target.evaluate("control => control === document.activeElement"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} does not reach {control}")

    def begin_solo(self):
        self.click(self.link("Play solo"))
        self.press("Play solo")

    def begin_at_the_table(self, party):
        """From any screen."""
        self.click(self.link("playaid"))
        self.click(self.link("at the table"))
        self.paste(party)
        self.press("Run it at the table")

    def paste(self, party):
        """Onto the side that flees."""
        self.page.get_by_text("Paste a stat block").first.click()
        self.page.get_by_role("textbox", name="Stat blocks").first.fill(party)
        self.click(self.button("Read it").first)

    def load(self, scenario):
        """A file, into the set-up."""
        self.page.get_by_label("Load a file").set_input_files(scenario)
        self.settle()

    def download(self, control):
        with self.page.expect_download() as download:
            self.click(control)
        return download.value.path().read_bytes()

    def opened_by(self, control):
        with self.page.context.expect_page() as opened:
            control.click()
        return Tab(opened.value)

    def play_out(self, answer):
        """Returns how many answers it took."""
        for count in range(80):
            if self.button("The next chase").count():
                return count
            answer()
        raise AssertionError("The chase does not end.")

    def standing(self):
        """All that the screen says of a game."""
        return self.board.aria_snapshot(), self.story.text_content(), self.question.text_content()

    def expect_to_follow(self, other):
        expect(self.track).to_have_accessible_name(other.track.get_attribute("aria-label").strip())

    def audit(self):
        """Axe finds nothing serious, wide and light or narrow and dark, and nothing scrolls sideways."""
        page, size = self.page, self.page.viewport_size
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        for viewport, scheme, rules in ((PHONE, "dark", _RULES_OF_LOOK), (WIDE, "light", None)):
            page.set_viewport_size(viewport)
            page.emulate_media(color_scheme=scheme)
            found = page.evaluate(_AXE, rules)
            assert not found, f"In the {scheme}:\n" + "\n".join(found)
            assert not any(page.evaluate(_TOO_WIDE)), f"It scrolls sideways at {viewport['width']} px."
        page.set_viewport_size(size)
