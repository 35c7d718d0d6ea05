import { verificationSchema } from '@kerf/schema';
import { FlaskConical, Network, TextCursorInput } from 'lucide-react';
import { z } from 'zod';
import { counted } from '../app/format.ts';
import { VerificationBadge, VerificationView } from '../changes/verification.tsx';
import { PatchView } from '../code/diff-view.tsx';
import { type CardMaker, inputText, outputOf } from './card.ts';
import { ImpactGraph, impactSchema } from './impact-graph.tsx';

/** A change to more files than this stays folded away. */
const OPEN_MAX_FILES = 3;

const changeSchema = z.object({ files: z.array(z.string()), diff: z.string() });

export const impactCard: CardMaker = (call) => {
  const target = inputText(call, 'target', 'name', 'path') ?? '';
  const card = { icon: Network, verb: 'Impact of', subject: target };
  const impact = outputOf(call, impactSchema);
  if (!impact) return card;
  return {
    ...card,
    outcome: counted(Object.values(impact).flat().length, 'dependent'),
    body: <ImpactGraph target={target} impact={impact} />,
    open: true,
  };
};

export const renameCard: CardMaker = (call) => {
  const subject = `${inputText(call, 'name') ?? ''} → ${inputText(call, 'newName') ?? ''}`;
  const card = { icon: TextCursorInput, verb: 'Rename', subject };
  const change = outputOf(call, changeSchema);
  if (!change) return card;
  return {
    ...card,
    outcome: counted(change.files.length, 'file'),
    body: <PatchView patch={change.diff} />,
    open: change.files.length <= OPEN_MAX_FILES,
  };
};

export const verifyCard: CardMaker = (call) => {
  const card = { icon: FlaskConical, verb: 'Verify' };
  const verification = outputOf(call, verificationSchema);
  if (!verification) return card;
  return {
    ...card,
    outcome: <VerificationBadge verification={verification} />,
    body: <VerificationView verification={verification} />,
    open: verification.status !== 'passed',
  };
};
