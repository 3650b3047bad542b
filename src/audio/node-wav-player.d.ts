declare module 'node-wav-player' {
  const player: { play(options: { path: string; sync: boolean }): Promise<void>; stop(): void };
  export default player;
}
