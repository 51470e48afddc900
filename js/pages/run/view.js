// A run: puzzles one after another until the third wrong answer.
import { pageLoader, whenLoaded } from "../../actions/loader.js";
import { transact } from "../../actions/operations.js";
import { fragment } from "../../store/tab.js";
import { puzzlePage } from "../practice/drill.js";

const page = pageLoader("run", "run.page", (fragment) => ({ fragment }));

/** @type {import("../practice/drill.js").Actions} */
const actions = {
  answer: (key, move) =>
    transact("run.answer", { fragment: fragment(), key, move }, { isSlow: true }),
  goOn: (key) => transact("run.go_on", { fragment: fragment(), key }),
  reload: page.reload,
};

export const runPage = () => whenLoaded(page, (view) => puzzlePage(view, actions));
