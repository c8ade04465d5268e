// Written for any browser at all, so that one that is too old is told so.
(function () {
  var module = document.currentScript.getAttribute("data-then");
  var needs = [window.WebAssembly && WebAssembly.Tag, window.DecompressionStream, window.HTMLDialogElement, window.Worker];
  var trouble = location.protocol === "file:" ? "from-disk" : needs.every(Boolean) && hasModuleWorkers() ? "" : "too-old";

  function hasModuleWorkers() {
    var isAsked = false;
    try {
      new Worker("http://", { get type() { isAsked = true; } }); // no address, so it only reads its options
    } catch (error) {}
    return isAsked;
  }

  function say(what) {
    document.getElementById(what).hidden = false;
    document.getElementById("loading").hidden = true;
    document.getElementById("screen").className += " elsewhere"; // the doors lead nowhere
  }

  if (trouble) return say(trouble);
  var script = document.createElement("script");
  script.type = "module";
  script.src = module;
  script.onerror = function () { say("failed"); };
  document.head.appendChild(script);
})();
