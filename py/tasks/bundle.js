// Prints one entry point bundled and minified, with the build's data as the constant BUILD.
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const [entry, data] = process.argv.slice(2);
const isOldScript = entry.endsWith("support.js");
const { outputFiles } = buildSync({
  entryPoints: [entry],
  bundle: !isOldScript,
  minify: true,
  write: false,
  charset: "utf8",
  format: entry.endsWith("service-worker.js") || isOldScript ? "iife" : "esm",
  target: isOldScript ? "es5" : ["chrome112", "firefox115", "safari16.4"],
  legalComments: "none",
  define: { BUILD: readFileSync(data, "utf8") },
});
process.stdout.write(outputFiles[0].text);
