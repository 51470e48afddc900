// Fluent for the build and the tests: a request as JSON on stdin, the answer on stdout.
import { readFileSync } from "node:fs";
import { parse, Resource, serialize, Visitor } from "@fluent/syntax";
import { wording } from "../../js/wording.js";

/** Collects what a message takes from outside itself, and the keys of its choices. */
class Uses extends Visitor {
  variables = new Set();
  references = new Set();
  keys = new Set();
  visitVariant(node) {
    if (node.key.type === "Identifier") this.keys.add(node.key.name);
    this.genericVisit(node);
  }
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
      keys: [...uses.keys],
    };
  });
}

/** The keys that a number can choose in a language. There are none if its code is unknown. */
function plurals(locale) {
  if (!Intl.PluralRules.supportedLocalesOf(locale).length) return [];
  const of = (type) => new Intl.PluralRules(locale, { type }).resolvedOptions().pluralCategories;
  return [...of("cardinal"), ...of("ordinal")];
}

function answer({ files, locale, catalogue, messages }) {
  if (files) return files.map(entries);
  return messages ? messages.map(wording(locale, [catalogue]).say) : plurals(locale);
}

process.stdout.write(JSON.stringify(answer(JSON.parse(readFileSync(0, "utf8")))));
