// Duels, sharing and the daily game.
import { count, date, number, signed } from "../locale.js";
import { points } from "./game.js";

/** @param {number} amount */
const days = (amount) => count(amount, "día", "días");

/** @type {typeof import("../en/duel.js").text} */
export const text = {
  duel: {
    unnamed: "Incógnito",
    against: (names) => `Duelo con ${names}`,
    roundOf: (round, rounds) => `ronda ${round} de ${rounds}`,
    invitation: (name) =>
      `${name} te reta: mismos dados, y verás su jugada después de cada una tuya.`,
    wrote: (name, amount, box) => `${name}: ${amount} en ${box}`,
    coached: "con ayuda",
    table: "Todos con estos dados",
    you: "Tú",
    columns: { player: "Jugador", total: "Total", luck: "Suerte", loss: "Errores" },
    winner: (winner, name, own, theirs) =>
      ({
        player: `¡Le ganas a ${name}, ${own} a ${theirs}!`,
        rival: `${name} te gana ${theirs} a ${own}.`,
        even: `¡Empatas a ${own} con ${name}!`,
      })[winner],
    luckier: (side, name) =>
      ({
        player: "Tuviste más suerte.",
        rival: `${name} tuvo más suerte.`,
        even: "La suerte estuvo pareja.",
      })[side],
    decidedBetter: (side, name) =>
      ({
        player: "Tú decidiste mejor.",
        rival: `${name} decidió mejor.`,
        even: "En las decisiones hubo empate.",
      })[side],
    parting: ({ round, player, rival }, name) =>
      `La ventaja definitiva llegó en la ronda ${round}: tú sumaste ${player} y ${name}, ${rival}.`,
    answer: "Enviar el resultado",
    rematch: "Revancha con otros dados",
    sameDice: "Repetir con estos dados",
  },
  share: {
    title: "Enviar esta partida",
    name: "Tu nombre (opcional)",
    link: "Enlace",
    copy: "Copiar",
    copied: "Copiado",
    copyByHand: "Selecciona el texto y cópialo.",
    send: "Enviar…",
    heading: (game, { kind, day, dayNumber, total, coached }) => {
      const daily = day ? ` ${dayNumber ? `n.º ${dayNumber}` : date(day)}` : "";
      const notes = [kind === "practice" && "práctica", coached && "con ayuda"].filter(Boolean);
      return `🎲 ${game}${daily}: ${points(total)}${notes.length ? ` (${notes.join(", ")})` : ""}`;
    },
    figures: ({ luck, loss }) => `🍀 Suerte ${signed(luck)} · 🧠 Errores ${signed(-loss)}`,
    dare: "¿Me ganas con los mismos dados?",
    outcome: (winner, name, own, theirs) =>
      ({
        player: `¡Le gané a ${name}, ${own} a ${theirs}!`,
        rival: `Me ganó ${name}, ${theirs} a ${own}.`,
        even: `¡Empaté a ${own} con ${name}!`,
      })[winner],
    you: "mi rival",
  },
  paste: {
    title: "Abrir un enlace recibido",
    label: "Pega el enlace o el mensaje entero",
    open: "Abrir",
  },
  daily: {
    title: "La partida del día",
    numbered: (dayNumber) => `Del día n.º ${dayNumber}`,
    about: "Todo el mundo recibe los mismos dados. Solo cuenta tu primer intento, en su día.",
    practice: "Práctica: esta partida no cuenta.",
    streak: "Racha",
    longest: "Mejor racha",
    played: "Días jugados",
    days,
    play: "Jugar la de hoy",
    resume: "Seguir la de hoy",
    see: (total) => `Hoy: ${total}`,
    next: (hours, minutes) =>
      `Próxima partida del día en ${hours ? `${hours} h ` : ""}${minutes} min.`,
    calendar: "Calendario",
    earlier: "Mes anterior",
    later: "Mes siguiente",
    states: {
      counted: "jugada",
      playing: "en curso",
      practice: "jugada como práctica",
      open: "sin jugar",
      closed: "aún no disponible",
    },
    perfect: (perfect, own) =>
      `Con estos dados, la estrategia perfecta hace ${perfect}${own > perfect ? `. ¡La superaste por ${number(own - perfect)}!` : own === perfect ? ". ¡Igual que tú!" : "."}`,
    rounds: "Lo bien que decidiste en cada ronda",
    marks: ["óptima", "casi", "un error", "un error grave"],
  },
};
