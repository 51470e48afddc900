/** @param {ArrayBuffer | Uint8Array} bytes */
export const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** 48 bits for a game's id and 80 for its seed. */
export const entropy = () => hex(crypto.getRandomValues(new Uint8Array(16)));
