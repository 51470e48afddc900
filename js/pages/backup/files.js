// The two ways in which a file leaves the page. Each returns what was seen to happen.

export const canShare = (file = new File([""], "yacht.txt", { type: "text/plain" })) =>
  Boolean(navigator.canShare?.({ files: [file] }));

/** @param {File} file which is downloaded if the browser will not share it */
export async function share(file) {
  if (!canShare(file)) return download(file);
  if (navigator.userActivation?.isActive === false) return "expired";
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError" ? "declined" : download(file);
  }
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return /** @type {const} */ ("download_begun");
}
