// The shapes of what the engine and the build hand to the page.

type Box = keyof typeof import("./text/en.js").en.boxes;
type Level = "easy" | "good" | "perfect";
type Language = "es" | "en";
type Grade = "best" | "good" | "slip" | "mistake" | "blunder";
type Verdict = "certain" | "out_of_reach" | "open";
type Kind = "solo" | "group" | "daily" | "link";
type Status = "playing" | "finished" | "closed" | "abandoned";
type Player = { name: string; computer?: Level };
/** In the new-game form, where a name that was not edited shows the default one. */
type Entrant = Player & { isEdited?: boolean };
type Cell = { state: "empty" | "open" | "filled"; points?: number; highest?: boolean };

type Seat = Player & {
  cells: Record<Box, Cell>;
  upper: number;
  pace: number;
  upperBonus: number;
  yachtBonus: number;
  total: number;
};

type Table = {
  id: string;
  kind: Kind;
  link: string | null;
  day: string | null;
  beat: number | null;
  coached: boolean;
  moves: number;
  rolls: number;
  round: number;
  seat: number;
  rollsLeft: number;
  dice: number[];
  held: boolean[];
  isYacht: boolean;
  computer: Level | null;
  canRoll: boolean;
  canHold: boolean;
  canScore: boolean;
  canUndo: boolean;
  joker: { rule: "own_box" | "lower" | "zero"; box: Box; bonus: number } | null;
  last: { seat: number; box: Box; points: number; bonus: number } | null;
  seats: Seat[];
  result: { winners: number[]; margin: number | null } | null;
};

type Standing = {
  best: number | null;
  recordTarget: number | null;
  target: number | null;
  record: "first" | "new" | null;
  daily: { counts: boolean; streak: number } | null;
};

type Meter = { target: number; chance: number; rolls: number };
type Aim = { kind: "mean" | "record" | "target"; target: string };

type Choice = {
  key: string;
  box: Box | null;
  points: number | null;
  keep: number[] | null;
  expected: number;
  chance: number | null;
};

type Advice = {
  target: number | null;
  verdict: Verdict | null;
  choices: (Choice & { cost: number })[];
  forMean: Choice | null;
  places: number[];
  endings: { box: Box; chance: number }[];
};

type Decision = {
  round: number;
  dice: number[];
  rollsLeft: number;
  chosen: Choice;
  best: Choice;
  cost: number;
  grade: Grade;
};

type Puzzle = Decision & {
  filled: Partial<Record<Box, number>>;
  options: Partial<Record<Box, number>>;
  upper: number;
  choices: (Choice & { cost: number; grade: Grade })[];
};

type Shared = {
  total: number;
  coached: boolean;
  day: string | null;
  challenge: string | null;
  shown?: Sum;
};

type Sum = { par: number; luck: number; loss: number; total: number };

type Review = Shared & {
  id: string;
  seat: number;
  players: Player[];
  complete: boolean;
  luck: number;
  loss: number;
  shown: Sum;
  curve: number[];
  decisions: (Decision & { luck: number })[];
  puzzles: Puzzle[];
  perfect: number;
};

type Chase = {
  target: number;
  curve: number[];
  reached: boolean;
  fall: { round: number; cause: "roll" | "choice"; from: number; to: number } | null;
  lostInRound: number | null;
};

type Play = {
  games: number;
  mean: number;
  bands: { from: number; share: number }[];
  boxes: Record<Box, number>;
  upperBonus: number;
  yacht: number;
};

type Run = { first: number; last: number; value: number };

type SoloFigures = {
  games: number;
  abandoned: number;
  top: { id: string; day: string; total: number }[];
  scores: Run[];
  losses: Run[];
  play: Play | null;
};

type HistoryRow = {
  id: string;
  day: string;
  kind: Kind | "practice";
  status: Status;
  coached: boolean;
  players: Player[];
  totals: number[];
};

type Records = {
  uncoached: SoloFigures;
  coached: SoloFigures;
  perfect: Play;
  daily: { streak: number; days: number; today: number | null };
  rivalries: { players: (Player & { seat: number })[]; wins: number[]; draws: number }[];
  fairness: {
    counts: number[];
    dice: number;
    even: number;
    verdict: "too_few" | "fair" | "unusual" | "suspect";
    chance: number | null;
  };
  history: HistoryRow[];
  ungraded: string[];
  unreadable: Record<string, string>;
};

/** A cause as the engine names it: a code, and the figures that its wording needs. */
type Coded = { code: string; [detail: string]: unknown };

type Notice = Coded & {
  isNews?: boolean;
  remedy?: { label: "retry" | "backUp" | "update"; run: () => void };
  onDismiss?: () => void;
};

declare const BUILD: {
  release: { version: string; date: string; issues: string };
  worker: string;
  facts: {
    upper: Box[];
    lower: Box[];
    faces: number[];
    rounds: number;
    rolls: number;
    maxPlayers: number;
    upperGoal: number;
    upperBonus: number;
    yachtBonus: number;
    fixed: Partial<Record<Box, number>>;
    highest: number;
    lowest: number;
    examples: Record<Box, { dice: number[]; points: number }>;
    perfectMean: number;
    perfectUpperBonus: number;
    perfectYacht: number;
    yachtInARoll: number;
    yachtInATurn: number;
    toleratedCost: number;
    levels: Level[];
    slots: string[];
    maxName: number;
    maxBackupBytes: number;
    blankTable: Table;
  };
};
