// biome-ignore-all lint: stands in for the generated type
type TableView = Table & {
  layout: any;
  combination?: string;
  moment?: "yacht" | "served" | null;
  last: any;
  joker: any;
  result: any;
};
