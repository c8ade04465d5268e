// The dice switch and the reveal. Both work by classes that only a screen obeys, so print shows everything.
"use strict";
(() => {
  const root = document.documentElement;
  const reveal = document.getElementById("reveal");

  class Chase {
    constructor(article) {
      this.article = article;
      this.onward = article.querySelector(".onward");
      this.onward.querySelector("button").addEventListener("click", () => this.turn(1));
      // A step is what one press shows. A player's note stays with its round, and the outcome with the ending.
      this.steps = [[]];
      for (const part of article.querySelectorAll(".passage, .end")) {
        const last = this.steps.at(-1);
        const joins = part.matches(".opening, .note") || last.some((one) => one.matches(".ending"));
        if (joins) last.push(part);
        else this.steps.push([part]);
      }
      this.at = 0;
    }

    draw() {
      this.steps.forEach((step, n) => {
        for (const part of step) part.classList.toggle("veiled", reveal.checked && n > this.at);
      });
      this.onward.hidden = !reveal.checked || this.at === this.steps.length - 1;
    }

    turn(by) {
      if (!this.steps[this.at + by]) return;
      this.at += by;
      this.draw();
      // Focus is what makes a screen reader speak the new text.
      const first = this.steps[this.at][0] ?? this.article;
      first.tabIndex = -1;
      first.focus({ preventScroll: true });
      const last = this.onward.hidden ? this.steps[this.at].at(-1) : this.onward;
      last.scrollIntoView({ block: "nearest" });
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
    if (event.key === " " && (event.target.matches("input, button") || !heightOnScreen(chase.onward))) return;
    event.preventDefault();
    if (!event.repeat) chase.turn(by);
  });

  // Remembered, so that the next chase opens unspoilt. A browser may refuse storage to a local file.
  function wire(box, apply) {
    const key = `playaid-${box.id}`;
    try {
      box.checked = JSON.parse(localStorage.getItem(key)) ?? box.defaultChecked;
    } catch {}
    box.addEventListener("change", () => {
      apply(box.checked);
      try {
        localStorage.setItem(key, box.checked);
      } catch {}
    });
    apply(box.checked);
  }

  wire(document.getElementById("dice"), (on) => root.classList.toggle("no-dice", !on));
  wire(reveal, (on) => {
    const chase = beingRead();
    const scrolledPast = chase?.article.getBoundingClientRect().top < 0;
    root.classList.toggle("revealing", on);
    for (const each of chases) each.draw();
    if (scrolledPast) (on || chase.at === 0 ? chase.article : chase.steps[chase.at][0].firstElementChild).scrollIntoView();
  });
  // After a click on the switch, Space should read on and not undo it.
  reveal.parentElement.addEventListener("pointerup", () => setTimeout(() => reveal.blur()));
  document.querySelector(".switches").hidden = false;
})();
