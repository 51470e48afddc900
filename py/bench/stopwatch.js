// Runs in the page before its own scripts, and times it from within.

/** Resolves once a selector matches. */
const appears = (selector) =>
  new Promise((resolve) => {
    const check = () => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    check();
  });

/** Resolves to the time at which the next frame has been drawn. */
const drawn = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
  );

const find = (hook) => document.querySelector(`[data-testid="${hook}"]`);

const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.call) window.stopwatch.calls?.push(message.call);
  post.call(this, message);
};

window.stopwatch = {
  /** From now on, note what the engine is asked, so that native Python can be asked the same. */
  noteCalls() {
    this.calls = [];
  },

  takeCalls() {
    const { calls } = this;
    this.calls = null;
    return calls;
  },

  /** Milliseconds from navigation until a selector's match is on screen. */
  until: (selector) => appears(selector).then(drawn),

  begin() {
    this.times = this.firstRoll();
  },

  /** Press Roll as soon as it is drawn, as an eager player would. */
  async firstRoll() {
    await appears("[data-testid=roll]");
    const left = Number(find("game").dataset.rollsLeft);
    find("roll").click();
    const [table, roll, ready] = await Promise.all([
      drawn(),
      this.until(`[data-rolls-left="${left - 1}"]`),
      this.until("html[data-engine=ready]"),
    ]);
    return { table, roll, ready };
  },

  /** Times the next real click, until a selector's match is on screen. */
  arm(selector) {
    this.lap = new Promise((resolve) => {
      const time = async ({ timeStamp }) => resolve((await this.until(selector)) - timeStamp);
      addEventListener("pointerup", time, { once: true, capture: true });
    });
  },

  /** Arms the stopwatch, and returns where to press a control. */
  aim(control, answer) {
    this.arm(answer);
    const { x, y, width, height } = document.querySelector(control).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  /** Resolves once nothing moves, and Roll would take another press. */
  async still() {
    const isRunning = ({ playState }) => playState === "running";
    do await new Promise((resolve) => setTimeout(resolve, 100));
    while (document.getAnimations().some(isRunning) || document.querySelector("[data-resting]"));
  },

  noteLongTasks() {
    this.longTasks = [];
    new PerformanceObserver((tasks) => {
      this.longTasks.push(...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  },

  async visit(fragment, selector) {
    const start = performance.now();
    location.hash = fragment;
    return (await this.until(selector)) - start;
  },

  /** A whole solo game with a hint, its review and the records, without waiting for frames. */
  async playAndReview() {
    for (let round = 0; !find("result"); round++) {
      await appears("[data-testid=roll][aria-disabled=false]");
      find("roll").click();
      await appears("[data-state=open]");
      if (round === 6) {
        find("hint").click();
        await appears("[data-testid=confirm]");
        find("confirm").click();
        await appears("[data-testid=advice]");
      }
      const box = document.querySelector("[data-highest]");
      box.click();
      await appears(`[data-testid="${box.dataset.testid}"][data-state=filled]`);
    }
    find("review").click();
    await appears("[data-testid=luck]");
    await this.visit("#records", "[data-testid=games]");
    await this.visit("#", "[data-testid=rematch]");
    find("rematch").click();
    await appears('[data-round="1"]');
  },
};
