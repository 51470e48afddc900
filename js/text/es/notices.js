// Warnings, errors and news, by the code of their cause.
import { facts } from "../../build.js";
import { count as counted, number } from "../locale.js";
import { games } from "./records.js";

/** @param {string} cause */
const notImported = (cause) => `${cause} No se ha importado nada.`;

export const text = {
  remedies: { retry: "Reintentar", backUp: "Descargar una copia", update: "Actualizar" },
  notices: {
    refused: "Ahora no se puede hacer eso. No ha cambiado nada.",
    engine_failed:
      "No se ha podido descargar el juego. Comprueba la conexión y vuelve a intentarlo.",
    engine_fault: "Algo ha fallado en el juego. Tus jugadas están guardadas: inténtalo otra vez.",
    table_missing:
      "El entrenador no puede ayudarte: no se ha podido descargar su tabla. Puedes seguir jugando.",
    table_damaged:
      "El entrenador no puede ayudarte: su tabla ha llegado dañada. Puedes seguir jugando.",
    computer_weakened: "Falta la tabla del entrenador, así que el robot juega en el nivel fácil.",
    update: "Hay una versión nueva. No perderás tu partida.",
    update_unsaved:
      "Hay partidas sin guardar que se perderían al actualizar. Descarga antes una copia.",
    copied: "Copiado. Pégalo donde quieras.",

    storage_blocked:
      "Este navegador no deja guardar datos. Puedes jugar, pero al cerrar la pestaña perderás las partidas.",
    storage_full:
      "No queda espacio: las nuevas jugadas solo se conservan mientras no cierres la pestaña.",
    storage_short: "Queda poco espacio. Descarga una copia y borra algunas partidas.",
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
    no_such_game: "Esa partida no está guardada en este navegador.",
    still_playing: "Esa partida sigue en curso. Termínala para ver su repaso.",

    /** @type {(cause: {box: string}) => string} */
    bad_points: ({ box }) =>
      `${box}: ninguna tirada da esa puntuación. Revísala o déjala en blanco.`,
    bad_bonuses: "Bonificaciones de Yacht: cada una exige un Yacht anotado y otra casilla ocupada.",
    bad_target: `La meta debe ser un número entero entre 1 y ${facts.highest}.`,
    game_over: "La hoja está completa: no queda nada que elegir.",

    backup_too_big: notImported(
      `El archivo es demasiado grande: el límite es de ${facts.maxBackupBytes / 1e6} MB.`,
    ),
    backup_empty: notImported("El archivo está vacío."),
    backup_unreadable: notImported("No se ha podido abrir el archivo."),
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
