/** The local time with its offset, such as 2026-12-25T09:30:00.000+01:00. */
export function now() {
  const moment = new Date();
  const minutes = -moment.getTimezoneOffset();
  const local = new Date(moment.getTime() + minutes * 60_000).toISOString().slice(0, -1);
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return `${local}${minutes < 0 ? "-" : "+"}${offset}`;
}

/** The local date, as YYYY-MM-DD. */
export const today = () => now().slice(0, 10);
