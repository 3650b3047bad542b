// What a run says of each bot beside its figures: which file ran, and what `check` would have warned of.
import { wrap } from '../gfx/text.ts';
import type { Entrant } from '../seats/entrant.ts';
import type { CsvRow } from './csv.ts';
import type { Evidence } from './evidence.ts';
import { shortNames } from './names.ts';
import { WIDTH } from './report.ts';

const NAME_WIDTH = 40;

/** For the JSON, which leaves out what an entrant does not have. */
export function botFields({ file, id }: Entrant, { warnings }: Evidence): object {
  const { sentences } = warnings;
  return { file, id, warnings: sentences.length > 0 ? sentences : undefined };
}

/** The last columns of every CSV row. */
export function botColumns({ file = '', id = '' }: Entrant, { warnings }: Evidence, cutOff: number): CsvRow {
  return { file, id, cut_off: cutOff, warnings: warnings.sentences.join(' ') };
}

/** Each warning once, with all who got it. */
export function warningLines(names: readonly string[], evidence: readonly Evidence[]): string[] {
  const short = shortNames(names, NAME_WIDTH);
  const sentences = names.map((_, at) => evidence[at].warnings.sentences);
  return [...new Set(sentences.flat())].flatMap((sentence) => [
    '',
    ...wrap(`Warning for ${short.filter((_, at) => sentences[at].includes(sentence)).join(', ')}:`, WIDTH),
    ...wrap(sentence, WIDTH - 2).map((line) => `  ${line}`),
  ]);
}
