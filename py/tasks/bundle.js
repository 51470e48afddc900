// Bundles and minifies one entry point into a folder, with the build's data as the constant BUILD.
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const [entry, data, outdir] = process.argv.slice(2);
const isOldScript = ["js/support.js", "js/language.js"].includes(entry);
buildSync({
  entryPoints: [entry],
  outdir,
  bundle: !isOldScript,
  splitting: entry.endsWith("main.js"),
  minify: true,
  charset: "utf8",
  format: entry.endsWith("service-worker.js") || isOldScript ? "iife" : "esm",
  target: isOldScript ? "es5" : ["chrome112", "firefox115", "safari16.4"],
  legalComments: "none",
  loader: { ".woff2": "dataurl" },
  define: { [isOldScript ? "INLINE" : "BUILD"]: readFileSync(data, "utf8") },
});
