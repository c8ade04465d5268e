"""A browser under Selenium, worked by the words on its screen."""

from selenium.common.exceptions import JavascriptException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 30  # seconds, which only a failing test waits out
CONTROLS = "a, button, summary, input, select, textarea"

# WebKit's driver cannot read the console, so the page keeps a list. An outside request breaks the policy.
_WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message ?? `Not loaded: ${event.target.src}`), true);
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
document.addEventListener("securitypolicyviolation", (event) => faults.push(`Refused: ${event.blockedURI}`));
console.error = (...words) => faults.push(words.join(" "));
"""
_FAULTS = """
const asked = performance.getEntriesByType("resource").map(({ name }) => new URL(name));
const outside = asked.filter(({ origin, protocol }) => protocol !== "data:" && origin !== location.origin);
return [...(window.faults ?? []), ...outside.map(String)];
"""
_FIND = """
const [sort, pattern] = arguments;
const nameOf = (e) => e.getAttribute("aria-label") ?? (e.labels?.[0] ?? e).textContent;
return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(sort)]
  .filter((e) => e.checkVisibility() && new RegExp(pattern).test(nameOf(e).trim()));
"""


class Window:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self.watch()

    def reload(self):
        """By script, since Firefox's driver would force it past a service worker."""
        self.check()
        self.driver.execute_script("window.isOld = true; setTimeout(() => location.reload())")
        is_new = "return !window.isOld && document.readyState === 'complete'"
        self.until(lambda: self.driver.execute_script(is_new), "not reloaded")
        self.watch()

    def watch(self):
        self.driver.execute_script(_WATCH)

    def check(self):
        faults = self.driver.execute_script(_FAULTS)
        assert not faults, faults

    def finish(self):
        """Checks every window, and leaves one blank for the next test."""
        faults, handles = [], self.driver.window_handles
        for handle in handles:
            self.driver.switch_to.window(handle)
            faults += self.driver.execute_script(_FAULTS)
            if handle != handles[-1]:
                self.driver.close()
        self.driver.get("about:blank")
        assert not faults, faults

    def until(self, holds, what=""):
        wait = WebDriverWait(
            self.driver, PATIENCE, 0.03, [JavascriptException, StaleElementReferenceException]
        )
        return wait.until(lambda _: holds(), what)

    def settle(self):
        self.until(lambda: not self.driver.find_elements(By.CSS_SELECTOR, "body.waiting"), "still waiting")

    def all(self, pattern, sort=CONTROLS):
        """What is shown, and has a label or words that match a regular expression."""
        return self.driver.execute_script(_FIND, sort, pattern)

    def find(self, pattern, sort=CONTROLS):
        return self.until(lambda: self.all(pattern, sort), f"nothing is named {pattern}")[0]

    def click(self, pattern):
        control = self.find(pattern)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", control)
        control.click()
        self.settle()

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def text(self, label):
        return self.find(label, "[aria-label]").get_property("textContent")
