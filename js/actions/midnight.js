// Midnight, for a page that stays open or wakes after it.
import { minutesToMidnight, today } from "../clock.js";
import { state, update } from "../state.js";
import { catchUp } from "./operations.js";

export function watchClock() {
  setInterval(() => {
    const time = { today: today(), minutesToMidnight: minutesToMidnight() };
    if (time.today !== state.today) catchUp(true);
    if (time.today !== state.today || time.minutesToMidnight !== state.minutesToMidnight)
      update(time);
  }, 1000);
}
