import type { ReactNode } from 'react';
import { CopyButton } from '../app/buttons.tsx';
import { Highlight } from './highlight.tsx';
import { plainOutput, revealHidden } from './plain-text.ts';

export function CodeBlock({ code, language }: { code: string; language: string }): ReactNode {
  return (
    <div className="code-block">
      <pre>
        <Highlight code={code} language={language} />
      </pre>
      <CopyButton text={code} label="Copy the code" />
    </div>
  );
}

export function CommandLine({ command }: { command: string }): ReactNode {
  return (
    <pre className="command">
      <Highlight code={revealHidden(command)} language="bash" />
    </pre>
  );
}

/** Text in a box that scrolls. With `fromEnd` it keeps its last line in view, as a terminal does. */
export function Output({ text, fromEnd = false }: { text: string; fromEnd?: boolean }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div className="output" data-from-end={fromEnd} tabIndex={0}>
      <pre>{plainOutput(text).trimEnd()}</pre>
    </div>
  );
}
