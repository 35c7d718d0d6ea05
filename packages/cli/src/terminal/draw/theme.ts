import type { SelectListTheme } from '@earendil-works/pi-tui';
import { type Paint, paintFor, plain } from '../paint.ts';

type Rgb = { r: number; g: number; b: number };
export type Tint = 'added' | 'removed' | 'message';

/** Text takes the terminal's own sixteen colours, so it suits any scheme. Only the tints depend on the background. */
export interface Theme {
  paint: Paint;
  /** Puts a faint colour behind a whole row. Absent until the terminal has said what its background is. */
  tint?(tint: Tint, row: string): string;
}

const TINTS: Record<Tint, Rgb & { dark: string; light: string }> = {
  added: { r: 30, g: 200, b: 80, dark: '22', light: '194' },
  removed: { r: 255, g: 60, b: 60, dark: '52', light: '224' },
  message: { r: 128, g: 136, b: 150, dark: '236', light: '254' },
};
const TINT_SHARE = 0.16;

export function createTheme(): Theme {
  return { paint: paintFor(process.stdout) };
}

export function useBackground(theme: Theme, background: Rgb | undefined): void {
  if (!background || theme.paint === plain) return;
  const isLight = background.r * 0.3 + background.g * 0.59 + background.b * 0.11 > 128;
  const hasTrueColour = /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? '');
  theme.tint = (name, row) => {
    const tint = TINTS[name];
    const mix = (channel: keyof Rgb): number =>
      Math.round(background[channel] + (tint[channel] - background[channel]) * TINT_SHARE);
    // The nearest of 256 colours to a faint tint is a grey.
    const on = hasTrueColour
      ? `\x1b[48;2;${mix('r')};${mix('g')};${mix('b')}m`
      : `\x1b[48;5;${isLight ? tint.light : tint.dark}m`;
    // Erasing fills the row without spaces, which would be copied, and would wrap in a narrower window.
    return `${on}\x1b[K${row.replaceAll('\x1b[0m', `\x1b[0m${on}`)}\x1b[49m`;
  };
}

export function listTheme({ paint }: Theme): SelectListTheme {
  const dim = (text: string): string => paint('dim', text);
  const chosen = (text: string): string => paint('cyan', text);
  return { selectedPrefix: chosen, selectedText: chosen, description: dim, scrollInfo: dim, noMatch: dim };
}
