// Facts about the device and the player's region. Python draws the conclusions.
import { t } from "./i18n.js";

const coarsePointer = matchMedia("(pointer: coarse)");
/** @type {Omit<Device, "isTouch" | "firstRules"> | undefined} */
let lasting;

/** @returns {Device} */
export function device() {
  lasting ??= {
    locale: navigator.language,
    firstWeekday: firstWeekday(),
    site: location.origin + location.pathname,
    userAgent: navigator.userAgent,
    touchPoints: navigator.maxTouchPoints,
    isInstalled: /** @type {any} */ (navigator).standalone === true,
    hasTelegramBridge: "TelegramWebviewProxy" in window || "TelegramWebview" in window,
  };
  return { ...lasting, isTouch: coarsePointer.matches, firstRules: t("first-rules") };
}

/** Older Chromium has it as a property, and Firefox not at all. */
function firstWeekday() {
  try {
    const locale = /** @type {any} */ (new Intl.Locale(navigator.language));
    return (locale.getWeekInfo?.() ?? locale.weekInfo).firstDay;
  } catch {
    return null;
  }
}
