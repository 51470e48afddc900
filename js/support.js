// Inlined in the page and written in ES5, to speak up when the game's own script cannot: in a
// browser too old for it, or when it fails to arrive. The build writes its few texts into it.
(function () {
  var STALL_MS = 20000;
  var page = document.documentElement;
  var texts = INLINE.texts[page.lang];

  /** @param {string} text */
  function fail(text) {
    var message = document.createElement("p");
    message.className = "fallback";
    message.setAttribute("role", "alert");
    message.setAttribute("data-testid", "notice");
    message.textContent = text;
    page.setAttribute("data-engine", "failed");
    return document.body.appendChild(message);
  }

  function reload() {
    location.reload();
  }

  // A reload alone would take from the HTTP cache whatever a captive portal has put there.
  function fetchAfresh() {
    var files = Array.from(document.querySelectorAll("script[src], link[href]"), function (tag) {
      var url = tag.getAttribute("src") || tag.getAttribute("href");
      return fetch(String(url), { cache: "reload" }).then(function (response) {
        // Reloading sooner would break the download off.
        return response.blob();
      });
    });
    return Promise.allSettled(files);
  }

  function failToArrive() {
    if (page.getAttribute("data-engine") === "failed" || document.querySelector("main")) return;
    var retry = document.createElement("button");
    retry.className = "button";
    retry.textContent = texts.retry;
    retry.onclick = function () {
      fetchAfresh().then(reload);
      setTimeout(reload, STALL_MS);
    };
    fail(texts.undelivered).appendChild(retry);
  }

  function hasModuleWorkers() {
    var hasRead = false;
    try {
      // Only a browser with module workers reads the type; the throw stops it from starting one.
      new Worker("", {
        /** @returns {WorkerType} */
        get type() {
          hasRead = true;
          throw new Error("probe");
        },
      });
    } catch (_) {
      // Expected, either from the probe or because there are no workers at all.
    }
    return hasRead;
  }

  // Pyodide's script has static blocks in its classes, which the page's policy does not let us try.
  // isWellFormed stands in for them: both came in Safari 16.4. Firefox had the blocks long before.
  var hasSyntax = "isWellFormed" in String.prototype || /Firefox\//.test(navigator.userAgent);
  // toSpliced stands in for what the page itself needs.
  if (!hasModuleWorkers() || typeof WebAssembly !== "object" || !hasSyntax || !("toSpliced" in [])) {
    fail(texts.oldBrowser);
    return;
  }
  // This runs after the style sheet has arrived or failed, and before the game's script.
  if (getComputedStyle(document.body).marginTop !== "0px") failToArrive();
  addEventListener("load", function () {
    if (!page.hasAttribute("data-started")) failToArrive();
  });
  addEventListener("texts-missing", failToArrive);
  setTimeout(failToArrive, STALL_MS);
})();
