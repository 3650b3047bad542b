// Bytes as deflated base64. A page uses ../web/deflate.ts in its place, as the `browser` field of package.json says.

/** Loaded late, so that the first frame does not wait for it. */
const zlib = (): typeof import('node:zlib') => process.getBuiltinModule('node:zlib');

export function deflated(bytes: Uint8Array, effort: { level: number; memLevel?: number; windowBits?: number }): string {
  return zlib().deflateRawSync(bytes, effort).toString('base64');
}

export function inflated(text: string, maxOutputLength: number): Uint8Array {
  return zlib().inflateRawSync(Buffer.from(text, 'base64'), { maxOutputLength });
}
