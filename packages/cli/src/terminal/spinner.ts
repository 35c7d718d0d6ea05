const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
export const SPINNER_MS = 80;

export function spinnerFrame(): string {
  return FRAMES.charAt(Math.floor(Date.now() / SPINNER_MS) % FRAMES.length);
}
