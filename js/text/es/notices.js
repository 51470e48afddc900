// Warnings, errors and news, by the code of their cause.
import { facts } from "../../build.js";
import { count as counted, number } from "../locale.js";
import { games } from "./records.js";

/** @param {string} cause */
const notImported = (cause) => `${cause} No se importó nada.`;

export const text = {
  remedies: {
    retry: "Reintentar",
    backUp: "Guardar una copia",
    update: "Actualizar",
    save: "Guardar el archivo",
  },
  notices: {
    refused: "Ahora no se puede hacer eso. Todo sigue igual.",
    engine_failed: "No se pudo descargar el juego. Comprueba la conexión y vuelve a intentarlo.",
    engine_fault: "Algo falló en el juego. Tus jugadas están guardadas: inténtalo otra vez.",
    table_awaited: "Todavía se está descargando la tabla del entrenador…",
    table_missing:
      "El entrenador no puede ayudarte: no se pudo descargar su tabla. Puedes seguir jugando.",
    table_damaged: "El entrenador no puede ayudarte: su tabla llegó dañada. Puedes seguir jugando.",
    computer_weakened:
      "No se pudo descargar la tabla del robot perfecto, así que por ahora juega por debajo de su nivel.",
    update: "Hay una versión nueva. No perderás tu partida.",
    update_unsaved:
      "Hay partidas sin guardar que se perderían al actualizar. Antes, guarda una copia.",
    day_passed: "Ya pasó la medianoche. Puedes jugar con estos dados, pero solo para practicar.",

    file_ready: "Tu archivo está listo.",
    file_not_saved: "El archivo no se guardó.",
    file_unsure:
      "Puede que esta aplicación no logre guardar archivos. Comprueba que está en Archivos.",

    storage_blocked:
      "Este navegador no deja guardar datos. Puedes jugar, pero al cerrar la pestaña perderás tus partidas y tus récords.",
    storage_full:
      "No queda espacio: las partidas y los récords nuevos se perderán al cerrar la pestaña. Guarda una copia y borra algunas partidas.",
    storage_short: "Queda poco espacio. Guarda una copia y borra algunas partidas.",
    damaged_data:
      "Hay datos guardados que están dañados. Se conservan tal cual y tus otras partidas están a salvo.",
    newer_data: "Hay datos guardados por una versión más reciente de Yacht. Se conservan tal cual.",

    bad_link: "Ese enlace no lleva a ninguna partida ni página.",
    /** @type {(cause: {most: number}) => string} */
    bad_seed: ({ most }) =>
      `Ese enlace no sirve: su semilla debe ser un texto de 1 a ${most} caracteres.`,
    bad_day: "Ese enlace no sirve: su fecha no es un día real con el formato AAAA-MM-DD.",
    future_day: "La partida de ese día aún no está disponible.",
    bad_score: "Ese enlace no sirve: la puntuación del reto es imposible.",
    unknown_rules: "Ese enlace pide unas reglas que esta versión no conoce.",
    bad_duel: "El enlace de ese duelo está cortado o alterado. Pídelo otra vez y ábrelo entero.",
    newer_link:
      "Ese enlace es de una versión más reciente de Yacht. Actualiza el juego y vuelve a abrirlo.",
    link_too_long: "Ese enlace es demasiado largo para ser de Yacht.",
    no_link_pasted: "En ese texto no hay ningún enlace a una partida.",
    /** @type {(cause: {most: number}) => string} */
    too_many_rivals: ({ most }) => `Esa partida ya tiene ${most} rivales y no admite más.`,
    no_dice: "Las partidas con dados reales no tienen repaso, porque sus tiradas no se anotan.",
    no_such_game: "Esa partida no está guardada en este navegador.",
    still_playing: "Esa partida sigue en curso. Termínala para ver su repaso.",

    /** @type {(cause: {box: string}) => string} */
    bad_points: ({ box }) => `${box}: ninguna tirada da esa puntuación.`,
    /** @type {(cause: {box: string}) => string} */
    entry_depends: ({ box }) =>
      `Corrige primero ${box}: lo que anotaste ahí depende de esta casilla.`,
    bad_bonuses:
      "Cada bonificación de Yacht exige un Yacht anotado y otra casilla ocupada con cinco iguales.",
    /** @type {(cause: {most: number}) => string} */
    bad_target: ({ most }) => `La meta debe ser un número entero entre 1 y ${most}.`,
    game_over: "La hoja está completa: no queda nada que elegir.",

    backup_too_big: notImported(
      `El archivo es demasiado grande: el límite es de ${facts.maxBackupBytes / 1e6} MB.`,
    ),
    /** @type {(cause: {most: number}) => string} */
    backup_too_many: ({ most }) => notImported(`La copia tiene más de ${games(most)}.`),
    import_practice:
      "No se pudo leer el progreso de la práctica de esa copia, así que no se importó.",
    /** @type {(cause: {count: number}) => string} */
    import_no_room: ({ count }) =>
      `Faltó espacio para ${games(count)}. Conserva el archivo: ahí no se pierde nada.`,
    backup_empty: notImported("El archivo está vacío."),
    backup_unreadable: notImported("No se pudo abrir el archivo."),
    backup_foreign: notImported("Ese archivo no es una copia de Yacht."),
    backup_cut: notImported("El archivo está cortado."),
    /** @type {(cause: {line: number}) => string} */
    backup_damaged: ({ line }) => notImported(`El archivo está dañado en la línea ${line}.`),
    backup_incomplete: notImported("A la copia le falta la versión o la lista de partidas."),
    backup_newer: notImported(
      "La copia es de una versión más reciente de Yacht: actualiza primero.",
    ),
    backup_nested: notImported("El archivo tiene demasiados niveles anidados para ser una copia."),
    backup_encoding: notImported(
      "No se reconoce la codificación del archivo: guárdalo como UTF-8.",
    ),
    /** @type {(counts: {added: number, updated: number, known: number}) => string} */
    imported: ({ added, updated, known }) =>
      `${counted(added, "partida añadida", "partidas añadidas")}.` +
      (updated ? ` Actualizadas: ${number(updated)}.` : "") +
      (known ? ` Ya estaban: ${number(known)}.` : ""),
    /** @type {(cause: {count: number}) => string} */
    import_damaged_data: ({ count }) =>
      `Sin importar: ${games(count)} con jugadas o datos imposibles.`,
    /** @type {(cause: {count: number}) => string} */
    import_newer_data: ({ count }) =>
      `Sin importar: ${games(count)} de una versión más reciente de Yacht.`,
  },
};
