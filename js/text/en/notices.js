// Warnings, errors and news, by the code of their cause.
import { facts } from "../../build.js";
import { number } from "../locale.js";
import { games } from "./records.js";

/** @param {string} cause */
const notImported = (cause) => `${cause} Nothing was imported.`;

export const text = {
  remedies: {
    retry: "Retry",
    backUp: "Save a backup",
    update: "Update now",
    save: "Save the file",
  },
  notices: {
    refused: "That cannot be done now. Nothing was changed.",
    engine_failed: "The game could not finish downloading. Check your connection and try again.",
    engine_fault: "Something went wrong in the game. Your moves are saved: please try again.",
    table_awaited: "The coach’s table is still downloading…",
    table_missing: "The coach cannot help: its table could not be downloaded. You can play on.",
    table_damaged: "The coach cannot help: its table arrived damaged. You can play on.",
    computer_weakened:
      "The perfect bot’s table could not be downloaded, so for now it plays below its best.",
    update: "A new version is ready. Your game will be kept.",
    update_unsaved: "Some games are not saved, and updating would lose them. Save a backup first.",
    day_passed: "Midnight has passed. You can still play these dice, but only for practice.",

    file_ready: "Your file is ready.",
    file_not_saved: "The file was not saved.",
    file_unsure: "This app may not be able to save files. Check in Files that it is there.",

    storage_blocked:
      "This browser is blocking storage. You can play, but closing the tab loses your games and records.",
    storage_full:
      "Storage is full: new games and records are lost when this tab closes. Save a backup, then delete some games.",
    storage_short: "Storage is nearly full. Save a backup, then delete some games.",
    damaged_data:
      "Some saved data is damaged. It was left as it was, and your other games are safe.",
    newer_data: "Some saved data comes from a newer version of Yacht. It was left as it was.",

    bad_link: "That link does not lead to a game or a page.",
    /** @type {(cause: {most: number}) => string} */
    bad_seed: ({ most }) =>
      `That link cannot be used: its seed must be 1 to ${most} characters of text.`,
    bad_day: "That link cannot be used: its date is not a real day written as YYYY-MM-DD.",
    future_day: "That day’s game is not open yet.",
    bad_score: "That link cannot be used: its score to beat is not a possible total.",
    unknown_rules: "That link asks for rules that this version does not know.",
    bad_duel: "That duel’s link is cut short or altered. Ask for it again, and open it whole.",
    newer_link:
      "That link was made by a newer version of Yacht. Update the game and open it again.",
    link_too_long: "That link is too long to be one of ours.",
    no_link_pasted: "There is no link to a game in that text.",
    /** @type {(cause: {most: number}) => string} */
    too_many_rivals: ({ most }) =>
      `That game already has ${most} rivals, the most that it can take.`,
    no_dice: "A game with real dice has no review, since its rolls were not recorded.",
    no_such_game: "That game is not stored in this browser.",
    still_playing: "That game is still in progress. Finish it to see its review.",

    /** @type {(cause: {box: string}) => string} */
    bad_points: ({ box }) => `${box}: no roll gives that score.`,
    /** @type {(cause: {box: string}) => string} */
    entry_depends: ({ box }) => `Correct ${box} first: what was written there depends on this box.`,
    bad_bonuses:
      "Each Yacht bonus needs a scored Yacht box, and another box filled with five alike.",
    /** @type {(cause: {most: number}) => string} */
    bad_target: ({ most }) => `The target must be a whole number from 1 to ${most}.`,
    game_over: "The card is full, so there is nothing left to choose.",

    backup_too_big: notImported(
      `The file is too big: the limit is ${facts.maxBackupBytes / 1e6} MB.`,
    ),
    /** @type {(cause: {most: number}) => string} */
    backup_too_many: ({ most }) => notImported(`The backup has more than ${games(most)}.`),
    import_practice: "The backup’s practice progress could not be read, so it was left out.",
    /** @type {(cause: {count: number}) => string} */
    import_no_room: ({ count }) =>
      `There was no room for ${games(count)}. Keep the file: they are still in it.`,
    backup_empty: notImported("The file is empty."),
    backup_unreadable: notImported("The file could not be opened."),
    backup_foreign: notImported("That file is not a Yacht backup."),
    backup_cut: notImported("The file is cut short."),
    /** @type {(cause: {line: number}) => string} */
    backup_damaged: ({ line }) => notImported(`The file is damaged at line ${line}.`),
    backup_incomplete: notImported("The backup lacks its version or its list of games."),
    backup_newer: notImported("The backup comes from a newer version of Yacht: update first."),
    backup_nested: notImported("The file is nested far too deeply to be a backup."),
    backup_encoding: notImported("The file’s text encoding is not known: save it as UTF-8."),
    /** @type {(counts: {added: number, updated: number, known: number}) => string} */
    imported: ({ added, updated, known }) =>
      `Added ${games(added)}.` +
      (updated ? ` Brought up to date: ${number(updated)}.` : "") +
      (known ? ` Already here: ${number(known)}.` : ""),
    /** @type {(cause: {count: number}) => string} */
    import_damaged_data: ({ count }) => `Left out ${games(count)} with impossible moves or data.`,
    /** @type {(cause: {count: number}) => string} */
    import_newer_data: ({ count }) => `Left out ${games(count)} from a newer version of Yacht.`,
  },
};
