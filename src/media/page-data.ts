// What a page holds besides its script, as plain data.

/** Near the start of each GIF and page, by which a later run knows that it may replace one. */
export const SIGNATURE = 'Made by tty-arcade';

export interface Interval {
  mean: number | null;
  low: number | null;
  high: number | null;
}

export interface ReportedMatch {
  /** Why it was picked. */
  title: string;
  seed: number;
  /** Its place among the page's replays, if one was kept. */
  replay?: number;
}

export interface ReportRow {
  name: string;
  place?: number;
  /** The figure that is plotted. */
  figure?: Interval;
  /** Its other figures, in words. */
  facts: string[];
  forfeits: number;
  reason?: string;
  warnings: string[];
  matches: ReportedMatch[];
}

export interface RunReport {
  title: string;
  terms: string;
  figure: { title: string; isShare: boolean };
  rows: ReportRow[];
}

export interface PageData {
  /** Each as deflated base64. */
  replays: string[];
  /** The outlines of the characters that its frames can hold. */
  font: Record<string, string | undefined>;
  /** Without this, it is the page of its one replay. */
  report?: RunReport;
  from?: number;
  until?: number;
}
