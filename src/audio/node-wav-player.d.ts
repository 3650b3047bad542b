declare module 'node-wav-player' {
  const player: {
    _proc: { pid?: number } | null;
    play(options: { path: string; sync: boolean }): Promise<void>;
    stop(): void;
  };
  export default player;
}
