import { resolve } from 'node:path';
import { describeAlways, type PermissionAnswer, type PermissionRequest, runningTurn } from '@kerf/schema';
import { diffLines, parseDiff } from '../draw/diff.ts';
import { highlight } from '../draw/highlight.ts';
import { hardWrap, untabbed, wrap } from '../draw/layout.ts';
import type { Question } from '../input/question.ts';
import { oneLine, printable } from '../printable.ts';
import type { ViewContext } from './view-context.ts';

/** Returns a function that gives what the session asks of the person now: an approval, or whether to build a plan. */
export function createQuestions(context: ViewContext, build: () => void): () => Question | undefined {
  let answeredPlan: string | undefined;
  return () => {
    const { state } = context.session;
    const [request] = state.pendingPermissions;
    if (request) return approval(request, context);
    const id = state.turns.at(-1)?.id;
    if (!state.plan || state.plan.building || runningTurn(state) || !id || id === answeredPlan)
      return undefined;
    const { files } = state.plan;
    const dismiss = (): void => {
      answeredPlan = id;
    };
    return {
      id,
      title: 'Build this plan?',
      dismiss,
      body: (width) =>
        files.length > 0
          ? wrap(`It names ${oneLine(files.join(', '), 300)}. An edit of any other file asks first.`, width)
          : [],
      answers: [
        {
          label: 'Build it',
          take() {
            dismiss();
            build();
          },
        },
        { label: 'Keep planning', take: dismiss },
      ],
    };
  };
}

function approval(request: PermissionRequest, context: ViewContext): Question {
  const { session, scrollback, theme } = context;
  const answer = (reply: PermissionAnswer['reply']) => (feedback?: string) =>
    void session.reply(request.id, { reply, ...(feedback && { feedback }) });
  let drawn = { width: 0, rows: [] as string[] };
  let isPrinted = false;
  const isOfPlan = request.always?.some(({ action }) => action === 'leave-plan');
  return {
    id: request.id,
    title: 'Allow this?',
    body(width, height) {
      if (drawn.width !== width) drawn = { width, rows: requestRows(request, width, context) };
      if (drawn.rows.length <= height && !isPrinted) return drawn.rows;
      // Nothing is approved unseen, so what does not fit is printed whole.
      if (!isPrinted) scrollback.add(drawn.rows);
      isPrinted = true;
      return wrap(theme.paint('dim', 'It is printed above.'), width);
    },
    answers: [
      { label: 'Yes, once', letter: 'y', take: answer('once') },
      {
        label: `Yes, always ${isOfPlan ? 'for this plan' : 'in this folder'}`,
        letter: 'a',
        take: answer('always'),
      },
      { label: 'No, and say what to do instead', wantsNote: true, take: answer('reject') },
      { label: 'No', letter: 'n', take: answer('reject') },
    ],
  };
}

function requestRows(request: PermissionRequest, width: number, { session, theme }: ViewContext): string[] {
  const { paint } = theme;
  const { reason, requests, preview } = request;
  const { directory } = session.state.info;
  const rows = preview?.diff ? diffLines(parseDiff(preview.diff), { width, theme }) : [];
  if (preview?.command !== undefined) {
    const lines = highlight(untabbed(printable(preview.command)), 'bash', paint).flatMap((line) =>
      hardWrap(line, width - 4),
    );
    const folders = new Set(
      requests.flatMap(({ cwd }) => (cwd === undefined ? [] : resolve(directory, cwd))),
    );
    rows.push(
      ...lines.map((line, index) => `  ${index === 0 ? paint('dim', '$') : ' '} ${line}`),
      ...wrap(paint('dim', `in ${oneLine([...folders].join(', ') || directory)}`), width, '    '),
    );
  }
  const named = requests.flatMap(({ action, resource }) =>
    wrap(printable(`${action} ${resource}`), width, '  '),
  );
  return [
    ...wrap(printable(reason), width),
    '',
    ...(rows.length > 0 ? rows : named),
    '',
    ...wrap(paint('dim', printable(describeAlways(request))), width),
  ];
}
