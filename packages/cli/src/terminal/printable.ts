import type { Usage } from '@kerf/schema';
import { costText, cutText, printable } from '@kerf/schema/text';

export { jsonLine, printable } from '@kerf/schema/text';

/** Printable, on one line, and cut with an ellipsis past `maxLength`. */
export function oneLine(text: string, maxLength = 2000): string {
  const line = printable(cutText(text.trim(), maxLength * 4).replace(/\s*[\t\r\n]\s*/g, ' '));
  return line.length > maxLength ? `${cutText(line, maxLength - 1)}…` : line;
}

export { costText, counted } from '@kerf/schema/text';

export function tokensText(count: number): string {
  if (count < 1000) return String(count);
  return count < 999_950 ? `${(count / 1000).toFixed(1)}k` : `${(count / 1_000_000).toFixed(2)}M`;
}

/** Empty when the endpoint reported none. */
export function usageText({ inputTokens, outputTokens, cachedTokens, costUsd }: Usage): string {
  if (inputTokens + outputTokens === 0) return '';
  const tokens = `${tokensText(inputTokens)} tokens in (${tokensText(cachedTokens)} cached), ${tokensText(outputTokens)} out`;
  return costUsd === undefined ? tokens : `${tokens} · ${costText(costUsd)}`;
}

export function durationText(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 10) return `${(milliseconds / 1000).toFixed(1)}s`;
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

/** Such as `2026-03-01 14:05`, in this machine's time zone. */
export function localTime(time: number): string {
  const shifted = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().slice(0, 16).replace('T', ' ');
}
