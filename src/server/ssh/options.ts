import type { Algorithms } from 'ssh2';

/** What the server offers. A client picks from these, and may ask for a new key exchange at any time. */
const algorithms = {
  // Compression would let a few bytes stand for a flood.
  compress: ['none'],
  // OpenSSH would pick ChaCha20, which takes ssh2 twice as long for each frame as AES does.
  cipher: { remove: [/chacha20/] },
  // These take up to 16 ms, and the rest about one.
  kex: { remove: [/nistp(384|521)/, /group-exchange/, /group1[5-8]/] },
  // ssh2 takes patterns, though its types do not say so.
} as unknown as Algorithms;

/** A client that has sent nothing for a second is asked for a sign of life. After a minute it is cut off. */
export const SSH_OPTIONS = { ident: 'arcade', algorithms, keepaliveInterval: 1000, keepaliveCountMax: 60 };
