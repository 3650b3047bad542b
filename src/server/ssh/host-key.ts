import { createHash } from 'node:crypto';
import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import ssh2, { type ParsedKey } from 'ssh2';
import { orFail } from '../../base/errors.ts';
import { realPath } from '../../store/real-path.ts';

export function fingerprintOf(key: ParsedKey): string {
  return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}

/** A link is atomic and never replaces, so two servers that start at once agree on one whole key. */
function create(path: string): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, ssh2.utils.generateKeyPairSync('ed25519').private, { mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The server's key in OpenSSH's format, with its type as ssh names it. It is made on first use, and never replaced. */
export function loadHostKey(path: string): { text: Buffer; type: string; fingerprint: string } {
  return orFail(`Cannot use the host key ${path}`, () => {
    if (!existsSync(path)) create(realPath(path));
    if (statSync(path).mode & 0o077) chmodSync(path, 0o600);
    const text = readFileSync(path);
    const key = ssh2.utils.parseKey(text);
    if (key instanceof Error || !key.isPrivateKey())
      throw new Error('it is not a private key. Move it away to get a new one');
    return { text, type: key.type.replace(/^ssh-|-sha2-.*/, '').toUpperCase(), fingerprint: fingerprintOf(key) };
  });
}
