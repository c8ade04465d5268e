// Keeps each script's ticks and counts in the browser, and keeps the GM's place.
"use strict";
(() => {
  // A browser may refuse storage to a local file.
  function recall(key) {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? {};
    } catch {
      return {};
    }
  }

  function remember(key, marks) {
    try {
      if (Object.keys(marks).length) localStorage.setItem(key, JSON.stringify(marks));
      else localStorage.removeItem(key);
    } catch {}
  }

  function keepBoxes(article) {
    // Local files may share one store, so a script is known by its words.
    const words = article.querySelector(".front").textContent + article.querySelector(".play").textContent;
    const key = `playaid-script-${[...words].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0)}`;
    const boxes = [...article.querySelectorAll(".box input")];
    const button = article.querySelector(".jump button");
    const label = button.textContent;
    let cleared = null;

    function marks() {
      const all = boxes.map((box, n) => [n, markIn(box)]);
      return Object.fromEntries(all.filter(([, mark]) => mark));
    }

    function show(marks) {
      boxes.forEach((box, n) => {
        if (box.type === "text") box.value = marks[n] ?? "";
        else box.checked = Boolean(marks[n]);
      });
    }

    // One stray tap must not lose a chase, so clearing can be undone until the next mark is made.
    function save(undo) {
      cleared = undo;
      button.textContent = undo ? button.dataset.undo : label;
      remember(key, marks());
    }

    article.addEventListener("input", () => save(null));
    button.addEventListener("click", () => {
      const before = marks();
      show(cleared ?? {});
      save(Object.keys(before).length ? before : null);
    });
    addEventListener("storage", (event) => event.key === key && show(recall(key)));
    show(recall(key));
    button.hidden = false;
  }

  // The first link leads back to the round that was being run.
  function keepPlace(article) {
    const back = article.querySelector(".to-round");
    const rounds = [...article.querySelectorAll(".round")];

    function point(round) {
      if (!round) return;
      back.hash = round.id;
      back.textContent = round.querySelector("h2 b, h3 b").textContent;
    }

    function inSight(round) {
      const { top, bottom } = round.getBoundingClientRect();
      return top < innerHeight && bottom > innerHeight / 4;
    }

    point(rounds.findLast((round) => [...round.querySelectorAll("input")].some(markIn)));
    article.addEventListener("input", (event) => point(event.target.closest(".round")));
    article.querySelector(".to-sheet").addEventListener("click", () => point(rounds.find(inSight)));
  }

  function markIn(box) {
    return box.type === "text" ? box.value : box.checked;
  }

  for (const article of document.querySelectorAll("article")) {
    keepBoxes(article);
    keepPlace(article);
  }
  // Only a browser has anything typed to print.
  document.documentElement.classList.add("live");
})();
