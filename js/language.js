// Inlined in the page's head and written in ES5. It chooses the language, and starts to fetch the
// first screen's texts while the game's own script is still on its way.
(function () {
  var all = INLINE.languages;

  function chosen() {
    try {
      return JSON.parse(String(localStorage.getItem("yacht:settings"))).language;
    } catch (_) {
      return "";
    }
  }

  /** @param {string[]} tags the most wanted first */
  function firstOffered(tags) {
    var offered = tags.filter(function (tag) {
      return Object.keys(all).indexOf(tag) >= 0;
    });
    return offered[0];
  }

  var asked = [navigator.language].concat(navigator.languages || []);
  // "es-MX" stands for itself and then for "es".
  var usual = firstOffered((asked.join().replace(/(\w+)-[^,]*/g, "$&,$1") + ",en").split(","));
  var language = firstOffered([chosen(), usual]);
  var first = all[language].first;
  document.documentElement.lang = language;
  if (!window.fetch) return;

  var firstTexts = fetch(first.path, { integrity: first.integrity })
    .then(function (response) {
      return response.text();
    })
    .catch(function () {
      return null;
    });
  Object.assign(window, {
    LANGUAGES: { all: all, usual: usual, language: language, firstTexts: firstTexts },
  });
})();
