// Outputs never destroy an earlier result: what differs is kept beside the new file.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';

/** Copies the file to `NAME.earlier-1.EXT` or the next free number, unless it is empty or `text` or kept already. */
export function keepEarlier(path: string, text: string | Uint8Array): string | undefined {
  const earlier = existsSync(path) ? readFileSync(path) : undefined;
  if (!earlier?.length || earlier.equals(Buffer.from(text))) return undefined;
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const kept = join(dir, `${name}.earlier-${number}${ext}`);
    if (!existsSync(kept)) writeFileSync(kept, earlier, { flag: 'wx', mode: statSync(path).mode });
    if (readFileSync(kept).equals(earlier)) return kept;
  }
}
