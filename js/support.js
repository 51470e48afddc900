// Inlined in the page and written in ES5, to speak up when the game's own script cannot: in a
// browser too old for it, or when it fails to arrive. So its words are not in the catalogues.
(function () {
  var STALL_MS = 20000;
  var isSpanish = /^es/i.test(navigator.language);
  var page = document.documentElement;

  /**
   * @param {string} english
   * @param {string} spanish
   */
  function fail(english, spanish) {
    var message = document.createElement("p");
    message.className = "fallback";
    message.setAttribute("role", "alert");
    message.setAttribute("data-testid", "notice");
    message.textContent = isSpanish ? spanish : english;
    page.lang = isSpanish ? "es" : "en";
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
    retry.textContent = isSpanish ? "Reintentar" : "Retry";
    retry.onclick = function () {
      fetchAfresh().then(reload);
      setTimeout(reload, STALL_MS);
    };
    fail(
      "The game could not finish downloading. Check your connection and try again. ",
      "No se ha podido descargar el juego. Comprueba la conexión y vuelve a intentarlo. "
    ).appendChild(retry);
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

  // Array.prototype.toSpliced stands in for the syntax and library that the page itself needs.
  if (!hasModuleWorkers() || typeof WebAssembly !== "object" || !("toSpliced" in [])) {
    fail(
      "Yacht needs a browser with WebAssembly and module workers: Chrome 112, Firefox 115, Safari 16.4 or later. Update yours or try another.",
      "Yacht necesita un navegador con WebAssembly y workers de módulo: Chrome 112, Firefox 115, Safari 16.4 o posterior. Actualiza el tuyo o prueba con otro."
    );
    return;
  }
  // This runs after the style sheet has arrived or failed, and before the game's script.
  if (getComputedStyle(document.body).marginTop !== "0px") failToArrive();
  addEventListener("load", failToArrive);
  setTimeout(failToArrive, STALL_MS);
})();
