// The page's own global types. Those that it shares with the engine are in protocol.d.ts.

/** A step that the page itself offers. */
type OwnStep = { hook: string; label: Message; run: () => unknown };

/** One of Python's, or one that the page itself gives. */
type ShownNotice = Omit<Notice, "remedy"> & {
  remedy?: NextStep | OwnStep | null;
  onDismiss?: () => void;
  topic?: unknown;
  /** Whether its cause is still there. */
  holds?: () => boolean;
};

type TextsFile = { path: string; integrity: string };
type Languages = Record<string, { name: string; first: TextsFile; rest: TextsFile }>;

/** What the build writes into the two scripts that are inlined in the page. */
declare const INLINE: {
  languages: Languages;
  texts: Record<string, { oldBrowser: string; undelivered: string; retry: string }>;
};

/** What `language.js` found as the page began to load. */
declare const LANGUAGES: {
  all: Languages;
  /** The browser's. */
  usual: string;
  language: string;
  firstTexts: Promise<string | null>;
};

/** The id of the profile that `language.js` chose for this tab. The first one's is empty. */
declare const PROFILE: string;

declare const BUILD: {
  release: { version: string; date: string; issues: string };
  worker: string;
  otherPagesStyle: string;
  facts: Facts;
};
type GameEvent = Changes["events"][number];
