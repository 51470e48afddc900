// Inlined in the page and written in ES5, so that even a browser too old for the game can say so.
// That is also why its message is not in the catalogues.
(function () {
  var hasModuleWorkers = false;
  try {
    // Only a browser with module workers reads the type; the throw stops it from starting one.
    new Worker("", {
      /** @returns {WorkerType} */
      get type() {
        hasModuleWorkers = true;
        throw new Error("probe");
      },
    });
  } catch (_) {
    // Expected, either from the probe or because there are no workers at all.
  }
  // Array.prototype.toSpliced stands in for the syntax and library that the page itself needs.
  if (hasModuleWorkers && typeof WebAssembly === "object" && "toSpliced" in []) return;

  var isSpanish = /^es/i.test(navigator.language);
  var message = document.createElement("p");
  message.className = "fallback";
  message.setAttribute("role", "alert");
  message.setAttribute("data-testid", "notice");
  message.textContent = isSpanish
    ? "Yacht necesita un navegador con WebAssembly y workers de módulo: Chrome 112, Firefox 115, Safari 16.4 o posterior. Actualiza el tuyo o prueba con otro."
    : "Yacht needs a browser with WebAssembly and module workers: Chrome 112, Firefox 115, Safari 16.4 or later. Update yours or try another.";
  document.body.appendChild(message);
  document.documentElement.lang = isSpanish ? "es" : "en";
  document.documentElement.setAttribute("data-engine", "failed");
})();
