import assert from "node:assert/strict";
import { test } from "node:test";
import { now, today } from "../../js/clock.js";

for (const [zone, local] of [
  ["UTC", "2026-12-25T00:00:00.000+00:00"],
  ["Europe/Madrid", "2026-12-26T00:20:00.000+01:00"],
  ["America/Mexico_City", "2026-12-25T23:59:59.999-06:00"],
  ["Asia/Kathmandu", "2026-12-25T05:44:30.000+05:45"],
  ["America/St_Johns", "2026-12-31T22:00:00.000-03:30"],
  ["Pacific/Kiritimati", "2027-01-01T12:00:00.000+14:00"],
  // On the days when the clocks change.
  ["Europe/Madrid", "2026-03-29T00:00:00.000+01:00"],
  ["Europe/Madrid", "2026-10-25T00:00:00.000+02:00"],
  ["America/Santiago", "2023-09-02T23:00:00.000-04:00"],
]) {
  test(`${local} in ${zone}`, (t) => {
    process.env.TZ = zone;
    t.mock.timers.enable({ apis: ["Date"], now: Date.parse(local) });
    assert.deepEqual([now(), today()], [local, local.slice(0, 10)]);
  });
}
