// What the build wrote into the page. The facts come from the engine, so no rule lives here.
export const { facts, release, worker: workerPath, otherPagesStyle } = BUILD;
export const buildId = document.documentElement.dataset.build;
