type SiteFile = import("./files.js").SiteFile;

/** What the build writes into the two workers. Each gets only its own fields. */
declare const BUILD: {
  loader: SiteFile;
  glue: SiteFile;
  wasm: SiteFile;
  library: SiteFile;
  wheel: SiteFile;
  lock: object;
  tables: Record<string, SiteFile>;

  id: string;
  files: SiteFile[];
};
