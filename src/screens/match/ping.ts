import type { Hint } from '../../gfx/hints.ts';

const POOR_MS = 80;
/** A new figure paints the backdrop again, so the old one stays until it is out by this share. */
const TOLERANCE = 0.15;

/** The round trip to name among the hints, if it is poor. */
export function pingToShow(roundTrip: number, shown: number | undefined): number | undefined {
  if (shown && Math.abs(roundTrip - shown) <= TOLERANCE * shown) return shown;
  return roundTrip >= POOR_MS ? Math.round(roundTrip) : undefined;
}

export function pingHint(ping: number | undefined): Hint[] {
  return ping ? [{ keys: 'Ping', does: `${ping} ms` }] : [];
}
