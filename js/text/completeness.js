// For the type checker alone. Every catalogue must have the type of the English one, and that
// type must name each entry: under `Record<string, …>` or `Partial`, one could go missing unseen.

/**
 * The paths of the entries whose type lets a translation be left out.
 * @template T
 * @template {string} Path
 * @typedef {0 extends 1 & T ? Path
 *   : T extends string | number | boolean | null | undefined ? never
 *   : T extends (...given: any[]) => infer Text ? Loose<Text, Path>
 *   : T extends (infer Text)[] ? Loose<Text, Path>
 *   : string extends keyof T ? Path
 *   : {[Key in keyof T & string]: {} extends Pick<T, Key> ? `${Path}.${Key}` : Loose<T[Key], `${Path}.${Key}`>}[keyof T & string]} Loose
 */

/** @typedef {typeof import("./catalogues.js")} Catalogues */

/** @type {(path: Loose<Catalogues["en"], "en">) => never} */
export const noneIsLoose = (path) => path;

/** @type {(catalogue: Catalogues[keyof Catalogues]) => Catalogues["en"]} */
export const eachIsWhole = (catalogue) => catalogue;
