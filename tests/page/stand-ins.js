// Stand-ins for what a browser gives the page.

/** localStorage, which refuses what would take it over `quota` characters. */
export class FakeStorage {
  #quota = Infinity;

  limitTo(quota) {
    this.#quota = quota;
  }

  get length() {
    return Object.keys(this).length;
  }

  key(index) {
    return Object.keys(this)[index] ?? null;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    const after = Object.entries({ ...this, [key]: String(value) });
    if (after.flat().join("").length > this.#quota)
      throw new DOMException("", "QuotaExceededError");
    this[key] = String(value);
  }

  removeItem(key) {
    delete this[key];
  }
}

/** A write, or with null a removal, as this tab learns of another tab's. */
export function writeInAnotherTab(key, newValue) {
  const oldValue = localStorage.getItem(key);
  if (newValue === null) localStorage.removeItem(key);
  else localStorage.setItem(key, newValue);
  const details = { key, oldValue, newValue, storageArea: localStorage };
  dispatchEvent(Object.assign(new Event("storage"), details));
}

let loads = 0;

/** A module of js/ as a reload finds it. The modules that it imports are not loaded again. */
export const reloaded = (path) => import(`../../js/${path}?${++loads}`);

/** The Cache API, with its one cache open to view as `entries`. None may be larger than `room`. */
export class FakeCaches {
  entries = new Map();
  room = Infinity;

  match = async (url) => this.entries.get(url)?.clone();

  open = async () => ({
    put: async (url, response) => {
      const { size } = await response.clone().blob();
      if (size > this.room) throw new DOMException("", "QuotaExceededError");
      this.entries.set(url, response);
    },
    keys: async () => [...this.entries.keys()].map((url) => ({ url })),
    delete: async ({ url }) => this.entries.delete(url),
  });
}
