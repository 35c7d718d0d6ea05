import type { SelectListTheme } from '@earendil-works/pi-tui';
import { type Paint, paintFor, plain } from '../paint.ts';

type Rgb = { r: number; g: number; b: number };
export type Tint = 'added' | 'removed' | 'message';

/** Text takes the terminal's own sixteen colours, so it suits any scheme. Only the tints depend on the background. */
export interface Theme {
  paint: Paint;
  /** Puts a faint colour behind a whole row. Absent until the terminal has said what its background is. */
  tint?(tint: Tint, row: string): string;
  /** A stronger shade of it, for part of a row. It needs more than 256 colours. */
  stress?(tint: Tint, text: string): string;
}

const TINTS: Record<Tint, Rgb & { dark: string; light: string }> = {
  added: { r: 30, g: 200, b: 80, dark: '22', light: '194' },
  removed: { r: 255, g: 60, b: 60, dark: '52', light: '224' },
  message: { r: 128, g: 136, b: 150, dark: '236', light: '254' },
};
const [FAINT, STRONG] = [0.14, 0.34];

export function createTheme(): Theme {
  return { paint: paintFor(process.stdout) };
}

export function useBackground(theme: Theme, background: Rgb | undefined): void {
  if (!background || theme.paint === plain) return;
  const base = background;
  const isLight = background.r * 0.3 + background.g * 0.59 + background.b * 0.11 > 128;
  const hasTrueColour = /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? '');
  function colour(name: Tint, share: number): string {
    const tint = TINTS[name];
    // The nearest of 256 colours to a faint tint is a grey, so those are chosen by eye.
    if (!hasTrueColour) return `\x1b[48;5;${isLight ? tint.light : tint.dark}m`;
    const mixed = (['r', 'g', 'b'] as const).map((channel) =>
      Math.round(base[channel] * (1 - share) + tint[channel] * share),
    );
    return `\x1b[48;2;${mixed.join(';')}m`;
  }
  // Erasing fills the row without spaces, which would be copied, and would wrap in a narrower window.
  theme.tint = (name, row) => {
    const on = colour(name, FAINT);
    return `${on}\x1b[K${row.replaceAll('\x1b[0m', `\x1b[0m${on}`).replaceAll('\x1b[49m', on)}\x1b[49m`;
  };
  if (hasTrueColour) theme.stress = (name, text) => `${colour(name, STRONG)}${text}\x1b[49m`;
}

export function listTheme({ paint }: Theme): SelectListTheme {
  const dim = (text: string): string => paint('dim', text);
  const chosen = (text: string): string => paint('cyan', text);
  return { selectedPrefix: chosen, selectedText: chosen, description: dim, scrollInfo: dim, noMatch: dim };
}
