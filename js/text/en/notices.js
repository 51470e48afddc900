// Warnings, errors and news, by the code of their cause.
import { facts } from "../../build.js";
import { number } from "../locale.js";
import { games } from "./records.js";

/** @param {string} cause */
const notImported = (cause) => `${cause} Nothing was imported.`;

export const text = {
  remedies: { retry: "Retry", backUp: "Download a backup", update: "Update now" },
  notices: {
    refused: "That cannot be done now. Nothing was changed.",
    engine_failed: "The game could not finish downloading. Check your connection and try again.",
    engine_fault: "Something went wrong in the game. Your moves are saved: please try again.",
    table_missing: "The coach cannot help: its table could not be downloaded. You can play on.",
    table_damaged: "The coach cannot help: its table arrived damaged. You can play on.",
    computer_weakened:
      "The coach’s table is not available, so the bot is playing at the easy level.",
    update: "A new version is ready. Your game will be kept.",
    update_unsaved:
      "Some games are not saved, and updating would lose them. Download a backup first.",
    copied: "Copied. Paste it wherever you like.",

    storage_blocked:
      "This browser is blocking storage. You can play, but closing the tab loses your games.",
    storage_full: "Storage is full, so new moves are kept only while this tab is open.",
    storage_short: "Storage is nearly full. Download a backup, then delete some games.",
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
    no_such_game: "That game is not stored in this browser.",
    still_playing: "That game is still in progress. Finish it to see its review.",

    /** @type {(cause: {box: string}) => string} */
    bad_points: ({ box }) => `${box}: no roll gives that score. Check it, or leave the box empty.`,
    bad_bonuses: "Yacht bonuses: each one needs a scored Yacht box and another filled box.",
    bad_target: `The target must be a whole number from 1 to ${facts.highest}.`,
    game_over: "The card is full, so there is nothing left to choose.",

    backup_too_big: notImported(
      `The file is too big: the limit is ${facts.maxBackupBytes / 1e6} MB.`,
    ),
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
