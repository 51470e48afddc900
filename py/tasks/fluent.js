// Fluent for the build and the tests: a request as JSON on stdin, the answer on stdout.
import { readFileSync } from "node:fs";
import { parse, Resource, serialize, Visitor } from "@fluent/syntax";
import { wording } from "../../js/wording.js";

/** Collects what a message takes from outside itself. */
class Uses extends Visitor {
  variables = new Set();
  references = new Set();
  visitVariableReference(node) {
    this.variables.add(node.id.name);
  }
  visitMessageReference(node) {
    this.references.add(node.id.name);
  }
  visitTermReference(node) {
    this.references.add(`-${node.id.name}`);
  }
}

/** The messages and terms of one file, each without its comment, and what does not parse. */
function entries(source) {
  return parse(source, { withSpans: false }).body.flatMap((entry) => {
    if (entry.type === "Junk") return { junk: entry.content };
    if (!entry.id) return [];
    const uses = new Uses();
    entry.comment = null;
    uses.visit(entry);
    return {
      id: (entry.type === "Term" ? "-" : "") + entry.id.name,
      source: serialize(new Resource([entry]), {}),
      variables: [...uses.variables],
      references: [...uses.references],
    };
  });
}

const { files, locale, catalogue, messages } = JSON.parse(readFileSync(0, "utf8"));
const answer = files ? files.map(entries) : messages.map(wording(locale, [catalogue]).say);
process.stdout.write(JSON.stringify(answer));
