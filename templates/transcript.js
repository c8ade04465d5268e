// The dice switch and the reveal. Both work by classes that only a screen obeys, so print shows everything.
"use strict";
(() => {
  const root = document.documentElement;
  const reveal = document.getElementById("reveal");
  const switches = document.querySelector(".switches");

  // A browser may refuse storage to a local file.
  function recall(key) {
    try {
      return JSON.parse(localStorage.getItem(`playaid-${key}`));
    } catch {
      return null;
    }
  }

  function remember(key, value) {
    try {
      localStorage.setItem(`playaid-${key}`, value);
    } catch {}
  }

  class Chase {
    constructor(article) {
      this.article = article;
      this.onward = article.querySelector(".onward");
      [this.back, this.next] = this.onward.querySelectorAll("button");
      this.back.addEventListener("click", () => this.turn(-1));
      this.next.addEventListener("click", () => this.turn(1));
      // A step is what one press shows. A player's note stays with its round. The outcome comes last, alone.
      this.steps = [[]];
      for (const part of article.querySelectorAll(".passage, .end")) {
        const last = this.steps.at(-1);
        const joins = part.matches(".opening, .note");
        if (joins) last.push(part);
        else this.steps.push([part]);
      }
      // Local files may share one store, so a chase is known by its words.
      const hash = [...article.textContent].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0);
      this.key = `${article.id}-${hash}`;
      this.at = Math.min(recall(this.key) ?? 0, this.steps.length - 1);
    }

    draw() {
      this.steps.forEach((step, n) => {
        for (const part of step) part.classList.toggle("veiled", reveal.checked && n > this.at);
      });
      this.onward.hidden = !reveal.checked;
      this.back.hidden = this.at === 0;
      this.next.hidden = this.at === this.steps.length - 1;
    }

    goTo(step) {
      this.at = step;
      remember(this.key, step);
      this.draw();
    }

    // Take up the reveal where the reader has scrolled to, unless its step is still in sight.
    catchUp(place) {
      const step = this.steps.findIndex((parts) => parts.some((part) => part.contains(place)));
      const inSight = this.steps[this.at].some((part) => heightOnScreen(part.firstElementChild));
      if (step >= 0 && (step > this.at || !inSight)) this.goTo(step);
    }

    turn(by) {
      if (!this.steps[this.at + by]) return;
      this.goTo(this.at + by);
      // Focus is what makes a screen reader speak the new text.
      const first = this.steps[this.at][0] ?? this.article;
      first.tabIndex = -1;
      first.focus({ preventScroll: true });
      this.onward.scrollIntoView({ block: "nearest" });
      if (first.getBoundingClientRect().top < parseFloat(getComputedStyle(root).scrollPaddingTop)) {
        first.scrollIntoView();
      }
    }
  }

  const chases = [...document.querySelectorAll("article")].map((article) => new Chase(article));

  function heightOnScreen(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  }

  // The chase in view that has the focus, or else the one that fills most of the screen.
  function beingRead() {
    const seen = chases.filter((chase) => heightOnScreen(chase.article));
    seen.sort((a, b) => heightOnScreen(b.article) - heightOnScreen(a.article));
    return seen.find((chase) => chase.article.contains(document.activeElement)) ?? seen[0];
  }

  addEventListener("keydown", (event) => {
    if (!reveal.checked || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const by = { ArrowRight: 1, " ": 1, ArrowLeft: -1 }[event.key];
    const chase = by && beingRead();
    if (!chase) return;
    // Space still works a control, and still scrolls while there is more to read.
    const scrolls = chase.next.hidden || !heightOnScreen(chase.onward);
    if (event.key === " " && (event.target.matches("input, button") || scrolls)) return;
    event.preventDefault();
    if (!event.repeat) chase.turn(by);
  });

  // The reader's place: the first text that shows below the switches.
  function place() {
    const top = switches.getBoundingClientRect().bottom;
    const texts = [...document.querySelectorAll("header, nav, .cast, .prose, .outcome, .chart, .colophon")];
    return texts.find((text) => text.getBoundingClientRect().bottom > top + 8);
  }

  let pointing = false;
  switches.addEventListener("pointerdown", () => (pointing = true));
  switches.addEventListener("keydown", () => (pointing = false));

  // Remembered, so that the next chase opens unspoilt.
  function wire(box, apply) {
    box.checked = recall(box.id) ?? box.defaultChecked;
    box.addEventListener("change", () => {
      const text = scrollY ? place() : undefined;
      const top = text?.getBoundingClientRect().top;
      apply(box.checked, text);
      if (text) scrollBy(0, text.getBoundingClientRect().top - top);
      remember(box.id, box.checked);
      // After a click or a tap, Space should read on and not undo it.
      if (pointing) box.blur();
    });
    apply(box.checked);
  }

  wire(document.getElementById("dice"), (on) => root.classList.toggle("no-dice", !on));
  wire(reveal, (on, text) => {
    if (on && text) for (const chase of chases) chase.catchUp(text);
    root.classList.toggle("revealing", on);
    for (const chase of chases) chase.draw();
  });
  switches.hidden = false;
})();
