// The page's own global types. Those that it shares with the engine are in protocol.d.ts.

type Language = "es" | "en";

type Notice = Cause & {
  isNews?: boolean;
  remedy?: { label: "retry" | "backUp" | "update" | "save"; run: () => void };
  onDismiss?: () => void;
};

declare const BUILD: {
  release: { version: string; date: string; issues: string };
  worker: string;
  facts: Facts;
};
