// A line for each language, under its code.
export { en } from "./en.js";
export { es } from "./es.js";
