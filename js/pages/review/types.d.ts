type Grade = "best" | "good" | "slip" | "mistake" | "blunder";

type Decision = {
  round: number;
  dice: number[];
  rollsLeft: number;
  chosen: ChoiceView;
  best: ChoiceView;
  cost: number;
  grade: Grade;
};

type Puzzle = Decision & {
  filled: Partial<Record<Box, number>>;
  options: Partial<Record<Box, number>>;
  upper: number;
  choices: (ChoiceView & { cost: number; grade: Grade })[];
};

type Sum = { par: number; luck: number; loss: number; total: number };

type Review = {
  canShare: boolean;
  id: string;
  seat: number;
  players: Entrant[];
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
