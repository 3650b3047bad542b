// System calls that a sandboxed program is refused, as a seccomp filter. They reach the grader's kernel keyring, or hold
// memory that belongs to no process and to no bounded folder.

/** Numbers on x86-64 and on arm64. */
const REFUSED: Readonly<Record<string, readonly [number, number]>> = {
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  io_uring_setup: [425, 425],
};
const ARCHITECTURES: Readonly<Record<string, { audit: number; column: number }>> = {
  x64: { audit: 0xc000003e, column: 0 },
  arm64: { audit: 0xc00000b7, column: 1 },
};

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const OFFSETS = { call: 0, architecture: 4 };
const ALLOW = 0x7fff0000;
/** ENOSYS, after which libraries try an older way. */
const REFUSE = 0x00050000 | 38;
/** x32 has the same calls again, from this number on. */
const X32_CALLS = 0x40000000;

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];

/** Classic BPF, as bubblewrap reads it. Undefined for a processor whose numbers are not known here. */
export function seccompFilter(): Buffer | undefined {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) return undefined;
  const refuse: Instruction = [RETURN, 0, 0, REFUSE];
  const program: Instruction[] = [
    [LOAD, 0, 0, OFFSETS.architecture],
    [IF_EQUAL, 1, 0, architecture.audit],
    refuse,
    [LOAD, 0, 0, OFFSETS.call],
    [IF_AT_LEAST, 0, 1, X32_CALLS],
    refuse,
    ...Object.values(REFUSED).flatMap((numbers): Instruction[] => [
      [IF_EQUAL, 0, 1, numbers[architecture.column]],
      refuse,
    ]),
    [RETURN, 0, 0, ALLOW],
  ];
  const words = program.flatMap(([code, ifTrue, ifFalse, operand]) => [
    code | (ifTrue << 16) | (ifFalse << 24),
    operand,
  ]);
  return Buffer.from(Uint32Array.from(words).buffer);
}
