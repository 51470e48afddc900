import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { beforeEach, test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { FakeCaches } from "./stand-ins.js";

const ROOT = "https://example.org/yacht/";
const CONTENT = Buffer.from("five dice ".repeat(1000));
// CONTENT, as xz.
const XZ = Buffer.from(
  "/Td6WFoAAAD/EtlBAgAhAQwAAACPmEGc4CcPADZdADMaSzLgu4H6LIrLLj0I5F1wjD5kR2HwLde/DvleWnawXoxuApU2EYUU7K8DThGYzzDEYe4WAAAAAAABSpBOAAAAyfVbx6gACvwCAAAAAABZWg==",
  "base64",
);
const PORTAL = Buffer.from("<h1>Accept our terms</h1>");
const PLAIN = {
  path: "runtime/0123456789ab/code.wasm",
  size: CONTENT.length,
  sha256: createHash("sha256").update(CONTENT).digest("hex"),
  sent: 100,
};
const KINDS = { plain: [PLAIN, CONTENT], xz: [{ ...PLAIN, isXz: true, sent: XZ.length }, XZ] };

let answer;
let requests;
globalThis.fetch = async (url, options) => {
  requests.push([url, options.cache]);
  return answer(options);
};
const { Files, WrongFile } = await import("../../js/worker/files.js");
const files = new Files(new URL(ROOT));

beforeEach(() => {
  globalThis.caches = new FakeCaches();
  requests = [];
});

/** Answers with a body that the test feeds by hand. */
function openLine() {
  const line = {};
  answer = ({ signal }) => {
    const start = (controller) => {
      line.send = (bytes) => controller.enqueue(new Uint8Array(bytes));
      line.end = () => controller.close();
      signal.onabort = () => controller.error(signal.reason);
    };
    return new Response(new ReadableStream({ start }));
  };
  return line;
}

for (const [kind, [file, hosted]] of Object.entries(KINDS)) {
  const url = ROOT + file.path + (file.isXz ? ".xz" : "");
  const half = hosted.length / 2;

  test(`${kind}: fetched once, and cached as the file itself, with its type`, async () => {
    answer = () => new Response(hosted, { headers: { "Content-Type": "text/dice" } });
    for (const _ of ["from the host", "from the cache"]) {
      const { bytes, type, isKept } = await files.whole(file);
      assert.deepEqual([Buffer.from(bytes), type, isKept], [CONTENT, "text/dice", true]);
    }
    assert.deepEqual(requests, [[url, "default"]]);
    assert.deepEqual([...caches.entries.keys()], [ROOT + file.path]);
  });

  for (const [fault, body] of Object.entries({
    empty: Buffer.alloc(0),
    short: hosted.subarray(0, half),
    long: Buffer.concat([hosted, hosted]),
    damaged: Buffer.concat([hosted.subarray(0, half), Buffer.alloc(half)]),
    "a portal's page": PORTAL,
  })) {
    test(`${kind}, ${fault}: never cached, and asked for again past the HTTP cache`, async () => {
      answer = () => new Response(body);
      await assert.rejects(files.whole(file), WrongFile);
      assert.equal(caches.entries.size, 0);
      answer = ({ cache }) => new Response(cache === "reload" ? hosted : body);
      assert.equal((await files.whole(file)).isKept, true);
    });
  }

  test(`${kind}: a missing file is not called a damaged one`, async () => {
    answer = () => new Response("", { status: 404 });
    await assert.rejects(files.whole(file), /HTTP 404/);
  });

  test(`${kind}: a slow line goes on, and its progress is the share that has arrived`, async (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const [line, shares] = [openLine(), []];
    const complete = files.read(file, { onShare: (share) => shares.push(share) });
    await turn();
    for (let quarter = 0; quarter < 4; quarter++) {
      t.mock.timers.tick(14_000);
      line.send(hosted.subarray((quarter * half) / 2, ((quarter + 1) * half) / 2));
      await turn();
    }
    line.end();
    await complete;
    assert.deepEqual(shares, [0.25, 0.5, 0.75, 1]);
  });

  test(`${kind}: a line that is silent for 15 s is given up, once`, async (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const line = openLine();
    const failed = assert.rejects(files.whole(file), /stalled/);
    await turn();
    line.send(hosted.subarray(0, half));
    await turn();
    t.mock.timers.tick(15_000);
    await failed;
    assert.equal(requests.length, 1);
  });
}

for (const [fault, body] of Object.entries({
  cut: () => CONTENT.subarray(0, 100),
  "changed in one byte": () => Buffer.concat([Buffer.from("l"), CONTENT.subarray(1)]),
  unreadable: () => new ReadableStream({ pull: (stream) => stream.error(new Error("lost")) }),
})) {
  test(`a cached file that is ${fault} is fetched again, and mended in the cache`, async () => {
    caches.entries.set(files.key(PLAIN), new Response(body()));
    assert.equal(await files.cached(PLAIN), null);
    answer = () => new Response(CONTENT);
    await files.whole(PLAIN);
    assert.deepEqual(Buffer.from((await files.cached(PLAIN)).bytes), CONTENT);
  });
}

test("without a cache the file still comes, and is said not to be kept", async () => {
  delete globalThis.caches;
  answer = () => new Response(CONTENT);
  const { bytes, isKept } = await files.whole(PLAIN);
  assert.deepEqual([Buffer.from(bytes), isKept], [CONTENT, undefined]);
});
