// The table and what surrounds it.
import { count, date, list, number, percent } from "../locale.js";

/** @param {number} amount */
export const points = (amount) => count(amount, "point", "points");
/** @param {number} bonus */
const extra = (bonus) => (bonus ? `, +${bonus} bonus` : "");
/** @param {number} place */
function ordinal(place) {
  const form = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return number(place) + ({ one: "st", two: "nd", few: "rd" }[String(form)] ?? "th");
}

export const text = {
  languageName: "English",
  title: "Yacht, the five-dice game",
  /** @type {(seat: number) => string} */
  defaultName: (seat) => (seat ? `Player ${seat + 1}` : "You"),
  /** @type {(seat: number) => string} */
  shortName: (seat) => (seat ? `P${seat + 1}` : "You"),
  levels: { easy: "Easy", good: "Good", perfect: "Perfect" },
  bot: "Bot",
  computers: { easy: "Easy bot", good: "Good bot", perfect: "Perfect bot" },
  nav: {
    label: "Menu",
    newGame: "New",
    newGameInFull: "New game",
    daily: "Daily",
    records: "Records",
    rules: "Help",
    settings: "Settings",
    back: "Back to the game",
    loading: "Loading the game",
    wait: "One moment…",
  },
  footer: {
    practice: "Practice",
    analysis: "Advice for your table game",
    offline: "Ready to play offline",
    /** @type {(version: string, day: string) => string} */
    version: (version, day) => `Version ${version}, updated ${date(day)}`,
    licences: "Licences",
  },
  game: {
    title: "The game",
    round: "Round",
    /** @type {(round: number, rounds: number) => string} */
    roundOf: (round, rounds) => `Round ${round} of ${rounds}`,
    points,
    toMove: "to move",
    daily: "Daily game",
    sharedDice: "Shared dice",
    /** @type {(total: number) => string} */
    beat: (total) => `Beat ${total}`,
    coached: "Coached",
    dice: "Dice",
    /** @type {(place: number, face?: number) => string} */
    die: (place, face) => `Die ${place + 1}: ${face ?? "not rolled"}`,
    /** @type {(faces: number[]) => string} */
    holding: (faces) => (faces.length ? `Holding ${list(faces)}.` : "Holding none."),
    roll: "Roll dice",
    /** @type {(rolls: number) => string} */
    rollsLeft: (rolls) => `${rolls ? count(rolls, "roll", "rolls") : "No rolls"} left`,
    undo: "Undo",
    undone: "Undone.",
    hint: "Hint",
    skip: "Skip",
    readPosition: "Read out the position",
    /** @type {(boxes: string) => string} */
    free: (boxes) => `Free: ${boxes}.`,
    /** @type {(amount: number, box: string, bonus: number) => string} */
    scored: (amount, box, bonus) => `${amount} in ${box}${extra(bonus)}`,
    category: "Category",
    upper: "Upper section",
    lower: "Lower section",
    /** @type {(subtotal: number, goal: number) => string} */
    subtotalOf: (subtotal, goal) => `Subtotal: ${subtotal} of ${goal}`,
    /** @type {(pace: number) => string} */
    pace: (pace) => `${Math.abs(pace)} ${pace < 0 ? "behind" : "ahead of"} the pace for the bonus`,
    /** @type {(bonus: number, goal: number) => string} */
    bonusAt: (bonus, goal) => `+${bonus} at ${goal}`,
    upperBonus: "Upper bonus",
    yachtBonus: "Yacht bonus",
    cell: {
      empty: "free",
      highest: "the highest",
      filled: "scored",
      advised: "advised",
      played: "your move",
    },
    total: "Total",
    cards: "Each player’s card",
    /** @type {(name: string | null) => string} */
    cardOf: (name) => (name ? `${name}’s card` : "Your card"),
    cardBack: "Back to the game",
    learning: "Learning",
    joker: "Joker",
    /** @type {(combination: string) => string} */
    made: (combination) => `${combination}!`,
    /** @type {(box: string, isFeminine: boolean) => string} */
    served: (box, isFeminine) => `${box} ${isFeminine ? "servida" : "servido"}`,
    /** @type {(box: string) => string} */
    crossedOut: (box) => `${box} crossed out`,
    meter: {
      /** @type {(best: number) => string} */
      record: (best) => `Record ${best}`,
      /** @type {(best: number) => string} */
      coachedRecord: (best) => `Coached best ${best}`,
      /** @type {(total: number) => string} */
      challenge: (total) => `Challenge ${total}`,
      /** @type {(chance: string) => string} */
      toBeat: (chance) => `${chance} chance of beating it`,
      beaten: "sure to fall",
      lost: "out of reach",
    },
    prompts: {
      begin: "Roll the dice to begin",
      next: "Roll the dice",
      /** @type {(name: string | null) => string} */
      turn: (name) => `${name ? `${name}’s` : "Your"} turn: roll the dice`,
      /** @type {(isTouch: boolean) => string} */
      hold: (isTouch) => `${isTouch ? "Tap" : "Click"} a die to hold it, or choose a box`,
      holdBriefly: "Hold dice, or choose a box",
      allHeld: "Choose a box, or release a die",
      choose: "Choose a box",
      /** @type {Record<Level, (name: string) => string>} */
      computer: {
        easy: (name) => `${name} is trying its luck…`,
        good: (name) => `${name} is thinking it over…`,
        perfect: (name) => `${name} is working out the odds…`,
      },
      /** @type {(share: number) => string} */
      loading: (share) => `Getting the dice ready… ${percent(share)}`,
      /** @type {(name: string, prompt: string) => string} */
      named: (name, prompt) => `${name}: ${prompt[0].toLowerCase()}${prompt.slice(1)}`,
      /** @type {Record<"own_box" | "lower" | "zero" | "free", (box: string) => string>} */
      joker: {
        own_box: (box) => `It must go in ${box}, which is free.`,
        lower: (box) => `With ${box} taken, pick any box in the lower section.`,
        zero: () => "No other box can take it: put a 0 in the upper section.",
        free: () => "Pick any free box.",
      },
      /** @type {(bonus: number) => string} */
      jokerBonus: (bonus) => `You get a bonus of ${bonus}.`,
      noJokerBonus: "No bonus, since your Yacht box holds a 0.",
    },
  },
  legend: { hold: "hold", roll: "roll", hint: "hint", undo: "undo" },
  result: {
    /** @type {(total: number) => string} */
    solo: (total) => `${points(total)}!`,
    /** @type {(name: string | null) => string} */
    served: (name) => `${name ? `${name} wins` : "You win"} with a generala servida!`,
    /** @type {(place: number) => string} */
    place: ordinal,
    /** @type {(place: number, games: number, isCoached: boolean) => string} */
    rank: (place, games, isCoached) =>
      `${ordinal(place)} of your ${number(games)} ${isCoached ? "coached " : ""}games.`,
    /** @type {(luck: number, loss: number) => string} */
    headline: (luck, loss) =>
      `Luck ${luck < 0 ? "took" : "gave you"} ${points(Math.round(Math.abs(luck)))}, and your choices cost ${loss < 0.5 ? "none" : number(loss)}.`,
    newRecord: "New record!",
    /** @type {(name: string | null, total: number) => string} */
    win: (name, total) => `${name ? `${name} wins` : "You win"} with ${points(total)}!`,
    /** @type {(names: (string | null)[], total: number) => string} */
    draw: (names, total) => `A draw! ${list(names.map((name) => name ?? "You"))} have ${total}`,
    /** @type {Record<"first" | "new", (best: number | null) => string>} */
    record: {
      first: () => "Your first record!",
      new: (best) => `New record! Your best was ${best}.`,
    },
    /** @type {(best: number) => string} */
    best: (best) => `Your best is ${best}.`,
    coachedRecord: {
      first: () => "Your first coached game.",
      /** @type {(best: number | null) => string} */
      new: (best) => `A new coached best! The old one was ${best}.`,
    },
    /** @type {(best: number) => string} */
    coachedBest: (best) => `Your coached best is ${best}.`,
    /** @type {(margin: number) => string} */
    margin: (margin) => {
      if (!margin) return "You matched the challenge.";
      return margin > 0 ? `Challenge beaten by ${margin}!` : `${-margin} short of the challenge.`;
    },
    /** @type {(days: number) => string} */
    streak: (days) => `Streak: ${count(days, "day", "days")}.`,
    me: "Me",
    again: "Play again",
    rematch: "Rematch",
    review: "Review",
    share: "Share",
    backUp: "Back up your games",
  },
  newGame: {
    mode: "Way to play",
    rules: "Game",
    solo: "Solo",
    soloNote: "chase your record",
    computer: "Against bots",
    computerNote: "three levels",
    pad: "Real dice",
    padNote: "you roll, it keeps score",
    /** @type {(most: number) => string} */
    groupNote: (most) => `up to ${most} on this screen`,
    /** @type {(players: number) => string} */
    group: (players) => count(players, "player", "players"),
    /** @type {(seat: number) => string} */
    name: (seat) => `Name of player ${seat + 1}`,
    /** @type {(seat: number) => string} */
    level: (seat) => `Level of the bot that is player ${seat + 1}`,
    person: "Person",
    /** @type {(who: string) => string} */
    add: (who) => `Add: ${who}`,
    /** @type {(seat: number) => string} */
    remove: (seat) => `Remove player ${seat + 1}`,
    start: "Start",
    calendar: "Daily games’ calendar",
    underWay: "Or continue a game",
  },
  settings: {
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    textSize: "Text size",
    sound: "Sound and vibration",
    shortcuts: "Single-key shortcuts",
    meter: "Show the chance of a record",
    learning: "Learning mode",
    learningNote: "Stops you before a costly choice. Games count as coached.",
  },
  close: "Close",
  cancel: "Cancel",
};
