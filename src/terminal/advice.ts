import type { Environment } from './look.ts';

export interface Machine {
  env: Environment;
  platform: string;
  /** Node's version, such as `22.17.0`. */
  node: string;
}

/** Older versions do not ask a Windows console for its key records or the mouse. */
function readsConsoleReports(node: string): boolean {
  const [major, minor] = node.split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

/** What is known to keep key releases from arriving here, if anything. */
export function releaseAdvice({ env, platform, node }: Machine): string | undefined {
  if (platform === 'win32' && !readsConsoleReports(node))
    return `on Windows, key release and the mouse need Node 22.17 or 24.2, and this is ${node}`;
  if (env.TMUX) return 'tmux does not pass key releases on';
  if (env.TERM_PROGRAM === 'WezTerm' || env.TERM === 'wezterm' || env.WEZTERM_PANE)
    return 'WezTerm reports releases only with enable_kitty_keyboard = true in its settings';
  return undefined;
}

/** win32-input-mode shows itself only with the first key. */
export function mayBeWindowsConsole({ env, platform, node }: Machine): boolean {
  if (platform === 'win32') return readsConsoleReports(node);
  return !env.TMUX && Boolean(env.WT_SESSION || env.WSL_DISTRO_NAME);
}
