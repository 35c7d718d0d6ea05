import { bridge } from './bridge.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const day = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });

export function formatTokens(count: number): string {
  return compact.format(count).replace('K', 'k');
}

export function formatAge(time: number, now: number): string {
  const minutes = Math.floor((now - time) / 60_000);
  if (minutes < 1) return 'now';
  if (minutes < 60) return `${minutes}m`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)}h` : day.format(time);
}

export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

export function shortPath(path: string): string {
  const home = bridge?.homeDirectory;
  return home && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}
