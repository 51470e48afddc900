// When the browser fails the games: storage that was wiped, and Python that cannot start.
import { html, render } from "lit-html";
import { everywhere, notify, topic } from "../../actions/notices.js";
import { facts } from "../../build.js";
import { now, today } from "../../clock.js";
import { drawEarly } from "../../early/presses.js";
import { loadLanguage, message, t } from "../../i18n.js";
import { onChange, state } from "../../state.js";
import * as documents from "../../store/documents.js";
import * as games from "../../store/games.js";
import * as settings from "../../store/settings.js";
import * as spare from "../../store/spare.js";
import * as storage from "../../store/storage.js";
import { download } from "./files.js";

const offer = topic(everywhere);

spare.keep();
onChange(({ engine }) => engine !== state.engine && offerBackup());
storage.onChange(({ key, isOurs }) => !isOurs && [null, spare.PUT_BACK].includes(key) && speak());
queueMicrotask(speak);

function speak() {
  offerBackup();
  if (storage.read(spare.PUT_BACK) === null) return;
  // What was drawn before Python had started is the table of a first visit.
  if (!state.isTableLive) drawEarly();
  const told = () => storage.write([[spare.PUT_BACK, null]]);
  topic(everywhere)({ message: message("notice-put_back"), onDismiss: told });
  if (!document.hidden) told();
}

/** The games go in as they are stored, and an import reads them. */
export function saveWithoutPython() {
  const backup = {
    ...{ ...facts.backupHead, exported: now(), settings: settings.stored() },
    ...Object.fromEntries(facts.backupDocuments.map((key) => [key, storage.read(key)])),
    games: [],
    unreadable: { ...documents.kept(), ...games.texts() },
  };
  const name = `yacht-${today()}.json`;
  download(new File([JSON.stringify(backup)], name, { type: "application/json" }));
  notify({ message: message("notice-file_downloading", { name }), isNews: true });
}

async function offerBackup() {
  // It stands in place of the whole page in a browser that cannot run the game.
  const fallback = document.querySelector("p.fallback");
  if ((state.engine !== "failed" && !fallback) || !games.ids().length) return offer();
  const remedy = { hook: "rescue", label: message("backup-export"), run: saveWithoutPython };
  if (!fallback) return offer({ message: message("notice-rescue"), isNews: true, remedy });
  await loadLanguage(LANGUAGES.language).catch(() => {});
  const button = html`<button class="button" data-testid="rescue" @click=${remedy.run}>${t("backup-export")}</button>`;
  if (t("backup-export")) render(button, /** @type {HTMLElement} */ (fallback));
}
