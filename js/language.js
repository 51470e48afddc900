// Inlined in the page's head and written in ES5. It chooses the profile and its language, and
// starts to fetch the first screen's texts while the game's own script is still on its way.
(function () {
  var all = INLINE.languages;

  /** @param {string} key as store/storage.js writes it */
  function stored(key) {
    try {
      return JSON.parse(String(localStorage.getItem(key))) || {};
    } catch (_) {
      return {};
    }
  }

  /** The one just switched to, or this tab's own before a reload, or the one last used. */
  function chooseProfile() {
    var profiles = stored("yacht@profiles");
    var switched = /^\?profile=([0-9a-f]*)$/.exec(location.search);
    if (switched) history.replaceState({ profile: switched[1] }, "", location.pathname + location.hash);
    var own = Object(history.state).profile;
    // Without a list there is one profile, unless storage was wiped and is about to be put back.
    return !profiles.names || own in Object(profiles.names) ? own || "" : profiles.last || "";
  }

  /** @param {string[]} tags the most wanted first */
  function firstOffered(tags) {
    var offered = tags.filter(function (tag) {
      return Object.keys(all).indexOf(tag) >= 0;
    });
    return offered[0];
  }

  var profile = chooseProfile();
  var chosen = stored((profile ? "yacht@" + profile : "yacht") + ":settings").language;
  var asked = [navigator.language].concat(navigator.languages || []);
  // "es-MX" stands for itself and then for "es".
  var usual = firstOffered((asked.join().replace(/(\w+)-[^,]*/g, "$&,$1") + ",en").split(","));
  var language = firstOffered([chosen, usual]);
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
    PROFILE: profile,
    LANGUAGES: { all: all, usual: usual, language: language, firstTexts: firstTexts },
  });
})();
