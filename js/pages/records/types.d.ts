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
  status: "playing" | "finished" | "closed" | "abandoned";
  coached: boolean;
  players: Entrant[];
  totals: number[];
};

type Records = {
  uncoached: SoloFigures;
  coached: SoloFigures;
  perfect: Play;
  daily: { streak: number; days: number; today: number | null };
  rivalries: { players: (Entrant & { seat: number })[]; wins: number[]; draws: number }[];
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
