import { PNG } from 'pngjs';

/** The graphics side of a terminal like kitty: it answers the questions, and keeps images and placements as the protocol says. */
export class Kitty {
  images = new Map();
  /** By `image placement`. */
  placements = new Map();
  private receiving;
  private cursor = [0, 0];
  private rest = '';

  constructor(private readonly says = { version: 'kitty(0.40.0)', graphics: true, cell: [9, 18] }) {}

  /** Returns the replies. */
  read(output) {
    const text = this.rest + output;
    const [unfinished = ''] = /\x1b(_[^\x1b]*\x1b?|\[[^@-~]*)?$/.exec(text) ?? [];
    this.rest = unfinished;
    let replies = '';
    for (const [sequence, row, column, keys, payload] of text.matchAll(
      /\x1b\[(?:(\d+);(\d+)H|>0q|16t|c|5n)|\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\/g,
    )) {
      if (row) this.cursor = [column - 1, row - 1];
      else
        replies += keys
          ? this.obey(Object.fromEntries(keys.split(',').map((pair) => pair.split('='))), payload)
          : this.answer(sequence.slice(2));
    }
    return replies;
  }

  /** The pixel at the middle of each placement, as hex with alpha. */
  get colors() {
    return [...this.placements.values()].map(({ image: { width, height, data } }) =>
      data.toString('hex', 4 * (width * (height >> 1) + (width >> 1))).slice(0, 8),
    );
  }

  private answer(question) {
    const { version, cell } = this.says;
    return (
      {
        '>0q': version && `\x1bP>|${version}\x1b\\`,
        '16t': cell && `\x1b[6;${cell[1]};${cell[0]}t`,
        c: '\x1b[?62c',
        '5n': '\x1b[0n',
      }[question] ?? ''
    );
  }

  private obey(keys, payload) {
    if (keys.a === 'q') return this.says.graphics ? `\x1b_Gi=${keys.i};OK\x1b\\` : '';
    if (keys.q !== '2' || payload.length > 4096) throw new Error(`A bad command: ${JSON.stringify(keys)}`);
    if (keys.a === 't') this.receiving = { id: keys.i, data: '' };
    if (keys.a === 'p') this.place(keys);
    else if (keys.a === 'd') this.delete(keys);
    else this.receiving.data += payload;
    if (keys.m === '0') this.images.set(this.receiving.id, PNG.sync.read(Buffer.from(this.receiving.data, 'base64')));
    return '';
  }

  private place({ i, p, X = 0, Y = 0, w, h, z = 0 }) {
    const [across, down] = this.says.cell;
    const image = this.images.get(i);
    if (!image || X >= across || Y >= down) throw new Error(`Image ${i} cannot be placed`);
    const [x, y] = [this.cursor[0] * across + Number(X), this.cursor[1] * down + Number(Y)];
    this.placements.set(`${i} ${p}`, {
      image,
      x,
      y,
      width: Number(w ?? image.width),
      height: Number(h ?? image.height),
      z: Number(z),
    });
  }

  private delete({ d, i, p }) {
    for (const key of this.placements.keys())
      if (p ? key === `${i} ${p}` : key.startsWith(`${i} `)) this.placements.delete(key);
    if (d === 'I') this.images.delete(i);
  }
}
