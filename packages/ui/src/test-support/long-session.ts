import { temporaryFolder, writeFiles } from '@kerf/testing';

/** A data folder with one session, `long`, of this many messages: questions, edits and answers with code. */
export function longSession(messages: number): string {
  const turns = Array.from({ length: messages / 4 }, (_, index) => {
    const [inputID, turnID, callID] = [`input-${index}`, `turn-${index}`, `call-${index}`];
    const step = (name: string, part: object) => ({
      type: 'step.finished',
      messageID: `${name}-${index}`,
      parts: [part],
    });
    const input = { path: 'src/cart.ts', oldString: `const a = ${index};`, newString: `const b = ${index};` };
    const answer = `Answer **${index}**:\n\n- one\n- two\n\n\`\`\`ts\nexport const total = sum(lines) * ${index};\n\`\`\``;
    return [
      { type: 'input.received', inputID, text: `Question ${index}`, delivery: 'steer' },
      { type: 'turn.started', turnID },
      { type: 'input.taken', inputID },
      step('plan', { type: 'text', text: 'The name is wrong. '.repeat(12) }),
      step('edit', { type: 'tool-call', callID, tool: 'edit_file', input }),
      { type: 'tool.started', callID },
      { type: 'tool.finished', callID, result: { status: 'ok', text: 'Edited.' } },
      step('answer', { type: 'text', text: answer }),
      { type: 'turn.finished', turnID, status: 'done', summary: answer, files: [] },
    ];
  });
  const directory = temporaryFolder();
  const created = { type: 'session.created', version: 1, sessionID: 'long', directory, agent: 'build' };
  const lines = [created, ...turns.flat()].map((event, index) =>
    JSON.stringify({ seq: index + 1, time: 0, ...event }),
  );
  writeFiles(directory, { 'sessions/long/events.jsonl': `${lines.join('\n')}\n` });
  return directory;
}
