import { describeEvidence, type EvidenceLine, type Verification } from '@kerf/schema';
import type { Paint, Style } from './paint.ts';
import { oneLine } from './printable.ts';

const STYLES: Record<EvidenceLine['tone'], Style> = { proof: 'green', warning: 'yellow', note: 'dim' };

/** A line for each dropped test, new test file and flaky test. */
export function evidenceLines(verification: Verification | undefined, paint: Paint): string[] {
  return describeEvidence(verification).map(({ tone, text }) => paint(STYLES[tone], oneLine(text, 300)));
}
