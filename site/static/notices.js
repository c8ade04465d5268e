// What the site itself has to say. The words are in the page, hidden until they are true.
export function say(what) {
  document.getElementById(what).hidden = false;
}

// While it loads, once they have picked one or are on their way elsewhere.
export function hideDoors() {
  document.querySelector("#screen:has(.starting)")?.classList.add("elsewhere");
}

export function told({ news, done, loaded, whole }) {
  const loading = document.getElementById("loading");
  if (news) say(news);
  if (news && news !== "refused" && loading) {
    loading.remove();
    hideDoors();
  }
  if (news || !loading) return;
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  loading.querySelector("progress").value = done;
  loading.querySelector("span").textContent = loaded < whole ? `Loading: ${megabytes(loaded)} of ${megabytes(whole)} MB` : "Starting…";
}

addEventListener("click", ({ target }) => {
  if (target.closest(".doors a")) hideDoors();
  if (target.matches("[data-reload]")) location.reload();
  if (target.matches("[data-dismiss]")) target.closest(".notice").hidden = true;
});
