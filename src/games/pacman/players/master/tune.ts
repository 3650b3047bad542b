export const T = (name: string, value: number): number => (globalThis as any).TUNE?.[name] ?? value;
