import ssh2, { type AuthContext, type ParsedKey } from 'ssh2';
import { plainText } from '../../gfx/text.ts';
import { MAX_NAME } from '../../store/settings.ts';
import { fingerprintOf } from './host-key.ts';

export interface Login {
  name: string;
  /** The fingerprint of the key that they proved to hold, if any. */
  key?: string;
}

/** Nobody owns this name, and it is asked for no key. */
export const GUEST = 'guest';

/** Who may come in: those with a listed key, or anyone once they have shown what key they have. */
export type AuthPolicy = readonly ParsedKey[] | 'anyone';

export function loginName({ username }: AuthContext): string {
  return plainText(username.trim(), MAX_NAME) || GUEST;
}

function offeredKey(data: Buffer, policy: AuthPolicy): ParsedKey | undefined {
  if (policy !== 'anyone') return policy.find((known) => known.getPublicSSH().equals(data));
  const key = ssh2.utils.parseKey(data);
  return key instanceof Error || key.isPrivateKey() || key.type.includes('-cert-') ? undefined : key;
}

/** Answers one attempt to log in. Returns the login once it has succeeded. */
export function authenticate(attempt: AuthContext, policy: AuthPolicy): Login | undefined {
  const name = loginName(attempt);
  // ssh tries keyboard-interactive after its last key. With no prompts, it asks its user nothing.
  const hasNoKey = attempt.method === 'keyboard-interactive' || attempt.method === 'password';
  if (policy === 'anyone' && (hasNoKey || name === GUEST)) {
    attempt.accept();
    return { name };
  }
  if (attempt.method === 'publickey') {
    const { blob, signature, hashAlgo } = attempt;
    const key = offeredKey(attempt.key.data, policy);
    // Without a signature the client only asks whether this key would do.
    if (key && (!signature || (blob && key.verify(blob, signature, hashAlgo) === true))) {
      attempt.accept();
      return signature && { name, key: fingerprintOf(key) };
    }
  }
  attempt.reject(policy === 'anyone' ? ['publickey', 'keyboard-interactive'] : ['publickey']);
  return undefined;
}
