// Bundles and minifies one entry point into a folder, with the build's data as the constant BUILD.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const [entry, data, outdir] = process.argv.slice(2);
const isOldScript = ["js/support.js", "js/language.js"].includes(entry);
const isPage = entry.endsWith("main.js");
const constant = readFileSync(data, "utf8");
// With `define`, every script that the page loads later would share the data, in a file of its own.
const intoBuildJs = {
  name: "data",
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]js[\\/]build\.js$/ }, ({ path }) => ({
      contents: `const BUILD = ${constant};${readFileSync(path, "utf8")}`,
    })),
};
await build({
  entryPoints: [entry],
  outdir,
  bundle: !isOldScript,
  splitting: isPage,
  minify: true,
  charset: "utf8",
  format: entry.endsWith("service-worker.js") || isOldScript ? "iife" : "esm",
  target: isOldScript ? "es5" : ["chrome112", "firefox115", "safari16.4"],
  legalComments: "none",
  loader: { ".woff2": "dataurl" },
  define: isPage ? {} : { [isOldScript ? "INLINE" : "BUILD"]: constant },
  plugins: isPage ? [intoBuildJs] : [],
});
