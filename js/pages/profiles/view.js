// The profiles' dialog. A tab changes profile by loading again, so that nothing in memory passes over.
import { html, nothing } from "lit-html";
import { closeDialog } from "../../actions/dialogs.js";
import { explain, topic } from "../../actions/notices.js";
import { transact } from "../../actions/operations.js";
import { facts } from "../../build.js";
import { entropy } from "../../bytes.js";
import * as engine from "../../engine/client.js";
import { message, t } from "../../i18n.js";
import { onChange, ownState, state } from "../../state.js";
import * as documents from "../../store/documents.js";
import * as stored from "../../store/profiles.js";
import * as spare from "../../store/spare.js";
import * as storage from "../../store/storage.js";
import * as tab from "../../store/tab.js";
import { onSubmit, segments } from "../../widgets/controls.js";
import { inlineRefusal } from "../frame/notices.js";

const [own, change] = ownState({ fault: /** @type {Notice | null} */ (null) });

onChange(() => own.fault && !state.dialog && change({ fault: null }));
storage.onChange(
  ({ key, isOurs }) => !isOurs && [null, storage.PROFILES].includes(key) && followList(),
);
addEventListener("pageshow", followList);
queueMicrotask(followList);

export function profiles() {
  const all = listed();
  const choices = Object.entries(all).map(([id, name], place) => ({
    label: name,
    testId: `profile-${place}`,
    isChosen: id === PROFILE,
    choose: () => (id === PROFILE ? closeDialog() : canLeave() && switchTo(id, all)),
  }));
  return html`
    <p class="note">${t("profiles-about")}</p>
    <div class="profiles">${segments(t("profiles-title"), choices)}</div>
    <form class="naming" @submit=${onSubmit(add)}>
      <input name="name" required maxlength=${facts.maxName} autocomplete="off" data-testid="profile-name" aria-label=${t("profiles-new")} placeholder=${t("profiles-new")}>
      <button class="button" data-testid="profile-add">${t("profiles-add")}</button>
    </form>
    <div aria-live="polite">${inlineRefusal(own.fault)}</div>
    <h3>${t("profiles-this")}</h3>
    <form class="naming" @submit=${onSubmit(rename)}>
      <input name="name" required maxlength=${facts.maxName} autocomplete="off" data-testid="own-name" aria-label=${t("profiles-this")} .value=${all[PROFILE]}>
      <button class="button" data-testid="profile-rename">${t("profiles-rename")}</button>
    </form>
    ${choices.length > 1 ? html`<button class="button danger" data-testid="profile-remove" @click=${remove}>${t("profiles-remove")}</button>` : nothing}
  `;
}

/** With any that has games but is in no list, as when an earlier release played on in a removed one. */
function listed() {
  const all = stored.names();
  for (const id of [PROFILE, ...spare.profilesWithGames()])
    all[id] ??= t("profiles-unnamed", { number: Object.keys(all).length + 1 });
  return all;
}

/** @param {HTMLFormElement} form */
async function add(form) {
  const name = await checkedName(form, Object.values(listed()));
  if (!name || !canLeave()) return;
  // With a letter first, since an object would put a number before the older profiles.
  const id = `a${entropy().slice(0, 7)}`;
  // Only the language on the screen is sure to be there without a network.
  const { language } = state.settings;
  if (language) documents.write(`${storage.prefixOf(id)}settings`, { language });
  switchTo(id, { ...listed(), [id]: name });
}

/** @param {HTMLFormElement} form */
async function rename(form) {
  const { [PROFILE]: _, ...others } = listed();
  const name = await checkedName(form, Object.values(others));
  if (!name) return;
  save({ ...listed(), [PROFILE]: name }, PROFILE);
  change({ fault: null });
}

async function remove() {
  if (!(await transact("profiles.confirm_removal", { name: listed()[PROFILE] }))) return;
  const { [PROFILE]: _, ...others } = listed();
  const [next = ""] = Object.keys(others);
  // The list first, which has this profile's other tabs leave it.
  save(others, next);
  storage.write(storage.list("").map((key) => [key, null]));
  switchTo(next, others, "records");
}

/** @type {(form: HTMLFormElement, taken: string[]) => Promise<string | void>} */
const checkedName = (form, taken) =>
  engine
    .ask("profiles.checked_name", { typed: String(new FormData(form).get("name")), taken })
    .catch((error) => explain(error, (fault) => change({ fault })));

function canLeave() {
  if (!storage.trouble()) return true;
  closeDialog();
  topic(() => [state.page, storage.trouble()])({ message: message("notice-profile_unsaved") });
  return false;
}

/** Another tab may have renamed this profile, or removed it. */
async function followList() {
  await storage.reading.prepare();
  const { names = { "": "" }, last = "" } = documents.read(storage.PROFILES);
  if (PROFILE in Object(names) || PROFILE === last) change({});
  else load(last);
}

/** @type {(names: Record<string, string>, last: string) => void} */
const save = (names, last) => documents.write(storage.PROFILES, { names, last });

/** @type {(id: string, names: Record<string, string>, fragment?: string) => Promise<void>} */
async function switchTo(id, names, fragment) {
  save(names, id);
  await spare.flush();
  load(id, fragment);
}

/** A link that nobody has played yet comes along, as it may have been opened in the wrong profile. */
function fragmentToKeep() {
  const isUnplayed = state.page === "game" && !state.table.moves;
  return isUnplayed || state.page === "records" ? tab.fragment() : "";
}

/** @param {string} id which `language.js` reads, and takes out of the address */
const load = (id, fragment = fragmentToKeep()) => location.replace(`?profile=${id}#${fragment}`);
