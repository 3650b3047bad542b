declare module 'gifenc' {
  export type Palette = number[][];
  interface FrameOptions {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
    stream: { reset(): void };
  };
  export function quantize(rgba: Uint8Array, colors: number): Palette;
  export function nearestColorIndex(palette: Palette, color: number[]): number;
}
