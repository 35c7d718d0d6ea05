import { TextMessagePartProvider, useAuiState } from '@assistant-ui/react';
import { MarkdownTextPrimitive, type MarkdownTextPrimitiveProps } from '@assistant-ui/react-markdown';
import { Component, type ReactNode } from 'react';
import remarkGfm from 'remark-gfm';
import { CodeBlock } from '../code/code-block.tsx';

/** Past this, parsing would hold up the page, so the text is shown as it is. */
const MARKDOWN_MAX_CHARS = 100_000;

const plugins = [remarkGfm];

// Raw HTML is shown as text by the renderer. Images are never loaded: a request alone can carry a secret off.
const components: MarkdownTextPrimitiveProps['components'] = {
  a: ({ href, children }) => <OutsideLink href={href}>{children}</OutsideLink>,
  img: ({ src, alt }) => <OutsideLink href={src}>[image: {alt || src}]</OutsideLink>,
  input: ({ checked }) => <input type="checkbox" checked={checked} aria-label="Done" disabled />,
  SyntaxHighlighter: CodeBlock,
};

/** The text of the message part that this is in. */
export function PartMarkdown(): ReactNode {
  const text = useAuiState(({ part }) => ('text' in part ? part.text : ''));
  const plain = <p className="markdown plain">{text}</p>;
  if (text.length > MARKDOWN_MAX_CHARS) return plain;
  return (
    <ErrorBoundary fallback={plain}>
      <MarkdownTextPrimitive
        className="markdown"
        remarkPlugins={plugins}
        components={components}
        smooth={false}
        defer
      />
    </ErrorBoundary>
  );
}

export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <TextMessagePartProvider text={text}>
      <PartMarkdown />
    </TextMessagePartProvider>
  );
}

function OutsideLink({ href = '', children }: { href?: string; children: ReactNode }): ReactNode {
  if (!/^https?:\/\//i.test(href)) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Shows `fallback` when its children throw, so that one odd message can't blank the page. */
class ErrorBoundary extends Component<{ fallback: ReactNode; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
