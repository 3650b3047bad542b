// Pictures by the kitty graphics protocol. Each is sent once, and after that a frame only says where it goes.
import { createRequire } from 'node:module';
import { lazy } from '../base/lazy.ts';
import type { Cells } from '../gfx/cells.ts';
import type { Picture, Placement } from '../gfx/picture.ts';
import type { Size } from '../gfx/view.ts';

const CHUNK = 4096;
/** Past this many, the pictures that are not on the screen are freed. */
const MAX_IMAGES = 400;

const png = lazy((): typeof import('pngjs') => createRequire(import.meta.url)('pngjs'));
const encoded = new WeakMap<Picture, string>();
/** The rows so far, of pictures that are not encoded yet. */
const painted = new WeakMap<Picture, Uint8Array[]>();

/** `q=2` asks for no reply. */
const command = (keys: string, payload = ''): string => `\x1b_G${keys},q=2${payload && `;${payload}`}\x1b\\`;

/** Works on a picture's PNG, and returns whether that is ready. Each call gets somewhere. */
function encode(picture: Picture, hasTime: () => boolean): boolean {
  if (encoded.has(picture)) return true;
  const { width, height } = picture;
  const rows = painted.get(picture) ?? [];
  painted.set(picture, rows);
  while (rows.length < height) {
    rows.push(picture.paint(rows.length, 1));
    if (!hasTime()) return false;
  }
  const image = { width, height, data: Buffer.concat(rows) } as import('pngjs').PNG;
  const file = png().PNG.sync.write(image, { filterType: 2, deflateLevel: 6, deflateStrategy: 0 });
  encoded.set(picture, file.toString('base64'));
  painted.delete(picture);
  return true;
}

function transmit(id: number, picture: Picture): string {
  const text = encoded.get(picture) as string;
  let out = '';
  for (let at = 0; at < text.length; at += CHUNK) {
    const more = `m=${Number(at + CHUNK < text.length)}`;
    out += command(at === 0 ? `a=t,f=100,i=${id},${more}` : more, text.slice(at, at + CHUNK));
  }
  return out;
}

interface Image {
  id: number;
  /** The ids of its placements. */
  shown: Set<number>;
}

/** By picture and place. */
type Shown = Map<string, { image: Image; id: number }>;

/** What one terminal holds and shows. */
export class Images {
  private readonly images = new Map<Picture, Image>();
  private readonly scenery: Shown = new Map();
  private readonly moving: Shown = new Map();
  private lastScenery: readonly Placement[] | undefined;
  private lastId = 0;

  /** Makes a frame's new pictures while there is time. `update` may follow once this has returned true. */
  prepare({ scenery, placements }: Cells, hasTime: () => boolean): boolean {
    const ready = ({ picture }: Placement): boolean => encode(picture, hasTime);
    return (scenery === this.lastScenery || scenery.every(ready)) && placements.every(ready);
  }

  /** The commands that bring the terminal's pictures up to date with a frame. */
  update({ scenery, placements, look: { cellSize } }: Cells): string {
    if (!cellSize || scenery.length + placements.length === 0) return this.clear();
    const still = scenery === this.lastScenery ? '' : this.bring(this.scenery, scenery, cellSize);
    this.lastScenery = scenery;
    const out = still + this.bring(this.moving, placements, cellSize);
    return this.images.size > MAX_IMAGES ? out + this.free(({ shown }) => shown.size === 0) : out;
  }

  /** The commands that leave no picture on the screen, or in the terminal's memory. */
  clear(): string {
    if (this.images.size === 0) return '';
    this.scenery.clear();
    this.moving.clear();
    this.lastScenery = undefined;
    this.lastId = 0;
    return this.free(() => true);
  }

  private free(unwanted: (image: Image) => boolean): string {
    let out = '';
    for (const [picture, image] of this.images) {
      if (!unwanted(image)) continue;
      out += command(`a=d,d=I,i=${image.id}`);
      this.images.delete(picture);
    }
    return out;
  }

  private bring(shown: Shown, placements: readonly Placement[], cell: Size): string {
    let out = '';
    const wanted = new Map<string, [Image, Placement]>();
    for (const placement of placements) {
      const { picture, x, y, layer, crop } = placement;
      let image = this.images.get(picture);
      if (!image) {
        image = { id: ++this.lastId, shown: new Set() };
        this.images.set(picture, image);
        out += transmit(image.id, picture);
      }
      wanted.set(`${image.id} ${x} ${y} ${layer} ${crop && Object.values(crop)}`, [image, placement]);
    }
    const stale: { image: Image; id: number }[] = [];
    for (const [key, old] of shown) {
      if (wanted.delete(key)) continue;
      shown.delete(key);
      stale.push(old);
    }
    for (const [key, [image, placement]] of wanted) {
      // To place an id again moves it, which saves deleting it.
      const reused = stale.findIndex((old) => old.image === image);
      let id = reused < 0 ? 1 : stale.splice(reused, 1)[0].id;
      while (reused < 0 && image.shown.has(id)) id++;
      image.shown.add(id);
      shown.set(key, { image, id });
      out += place(image.id, id, placement, cell);
    }
    for (const { image, id } of stale) {
      image.shown.delete(id);
      out += command(`a=d,d=i,i=${image.id},p=${id}`);
    }
    return out;
  }
}

/** No layer is below 0, under the text: with software rendering, kitty then stops clearing its window. */
function place(image: number, id: number, { x, y, layer, crop }: Placement, { width, height }: Size): string {
  const cursor = `\x1b[${Math.floor(y / height) + 1};${Math.floor(x / width) + 1}H`;
  const offset = (x % width ? `,X=${x % width}` : '') + (y % height ? `,Y=${y % height}` : '');
  const part = crop ? `,x=${crop.x},y=${crop.y},w=${crop.width},h=${crop.height}` : '';
  return cursor + command(`a=p,i=${image},p=${id}${offset}${part}${layer ? `,z=${layer}` : ''},C=1`);
}
