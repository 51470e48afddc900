type SiteFile = import("./files.js").SiteFile;

/** What the build writes into the two workers. Each gets only its own fields. */
declare const BUILD: {
  loader: SiteFile;
  glue: SiteFile;
  wasm: SiteFile;
  library: SiteFile;
  wheel: SiteFile;
  usedExports: string[];
  lock: object;
  /** By the name under which the engine asks for each, such as "yatzy/chances.bin". */
  tables: Record<string, SiteFile>;

  id: string;
  files: SiteFile[];
  /** The tables that a first visit has no room for. */
  onDemand: SiteFile[];
  /** The texts and the help of each language. */
  languages: Record<string, SiteFile[]>;
};
