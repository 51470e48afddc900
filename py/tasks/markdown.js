// Turns a JSON list of Markdown texts on stdin into a JSON list of HTML texts on stdout.
import { readFileSync } from "node:fs";
import { marked } from "marked";

const texts = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(texts.map((text) => marked.parse(text))));
