interface File {
  path: string;
  change?: string;
  blob?: string;
  lines: readonly { text: string }[];
}

/** Comparing every pair takes time with the square of their number. Past this, only equal files are paired. */
const MAX_PAIRS = 400;
/** As in git. */
const MIN_SIMILARITY = 0.5;
const EMPTY_BLOB = 'e69de29';

/** For each added file that is a deleted one in a new place, that deleted file. */
export function findMoves<Each extends File>(files: readonly Each[]): Map<Each, Each> {
  const candidates = files.filter(({ blob }) => blob && !blob.startsWith(EMPTY_BLOB));
  const deleted = candidates.filter(({ change }) => change === 'deleted');
  const added = candidates.filter(({ change }) => change === 'added');
  const moves = new Map<Each, Each>();
  const byBlob = Map.groupBy(deleted, ({ blob }) => blob);
  for (const file of added) {
    const from = byBlob.get(file.blob)?.shift();
    if (from) moves.set(file, from);
  }
  const gone = new Set([...byBlob.values()].flat());
  const fresh = added.filter((file) => !moves.has(file));
  if (gone.size * fresh.length > MAX_PAIRS) return moves;
  for (const file of fresh) {
    const scores = [...gone].map((from) => ({
      from,
      score: from.path === file.path ? 0 : similarity(from, file),
    }));
    const [best] = scores.sort((a, b) => b.score - a.score);
    if (!best || best.score < MIN_SIMILARITY) continue;
    moves.set(file, best.from);
    gone.delete(best.from);
  }
  return moves;
}

/** The share of the larger file that is in lines which both have. */
function similarity(before: File, after: File): number {
  const sizeOf = (lines: File['lines']): number => lines.reduce((sum, { text }) => sum + text.length + 1, 0);
  const old = Map.groupBy(before.lines, ({ text }) => text);
  const shared = after.lines.filter(({ text }) => old.get(text)?.pop());
  return sizeOf(shared) / Math.max(sizeOf(before.lines), sizeOf(after.lines), 1);
}
