import { Flow } from './flow.ts';
import type { Attributes } from './read-tags.ts';
import { Table } from './table.ts';
import { CELLS, CODE_BLOCKS, HEADINGS, LISTS, names, UNSEEN } from './tags.ts';

export const CODE = names('code tt kbd samp');
const LANGUAGE = /(?:^|\s)(?:language-|lang-|highlight-(?:source-)?|brush: ?)([\w+#-]{1,20})/;
/** Line numbers and tool tips in code, and the marks that link to a heading. */
const DECORATION = /(^|\s)(linenos?|linenodiv|line-number|gutter|ttc|headerlink)(\s|$)/;

/** An element that is open: where it stands, and what has been found in it so far. */
export class Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly parent: Element | undefined;
  /** Everything in a code block shares the block's flow. */
  readonly flow: Flow;

  readonly unseen: boolean;
  /** Each of these is the nearest such ancestor, or this element itself. */
  readonly codeBlock: Element | undefined;
  readonly list: Element | undefined;
  readonly table: Table | undefined;
  readonly inCode: boolean;
  readonly inHeading: boolean;
  readonly inLink: boolean;
  readonly inCell: boolean;
  readonly inContent: boolean;
  /** How many list items and quotations indent it. */
  readonly indents: number;

  language: string | undefined;
  items = 0;
  chars = 0;
  linkChars = 0;
  holds = 0;

  constructor(name: string, attributes: Attributes, parent?: Element) {
    this.name = name;
    this.attributes = attributes;
    this.parent = parent;
    this.codeBlock = parent?.codeBlock ?? (isCodeBlock(name, attributes) ? this : undefined);
    this.flow = parent?.codeBlock?.flow ?? new Flow();
    this.list = LISTS.has(name) ? this : parent?.list;
    this.table = name === 'table' ? new Table() : parent?.table;
    this.inCode = CODE.has(name) || !!parent?.inCode;
    this.inHeading = HEADINGS.has(name) || !!parent?.inHeading;
    this.inLink = (name === 'a' && attributes.href !== undefined) || !!parent?.inLink;
    this.inCell = CELLS.has(name) || (name !== 'table' && !!parent?.inCell);
    this.inContent = this.isMain || name === 'article' || name === 'section' || !!parent?.inContent;
    this.indents = (parent?.indents ?? 0) + Number(name === 'li' || name === 'blockquote');
    const classes = attributes.class;
    this.language = (classes && LANGUAGE.exec(classes)?.[1]) || parent?.language;
    this.unseen =
      !!parent?.unseen ||
      UNSEEN.has(name) ||
      (name === 'button' && !this.inHeading) ||
      (name === 'annotation' && parent?.name === 'semantics') ||
      (classes !== undefined && this.codeBlock !== this && DECORATION.test(classes));
  }

  get isMain(): boolean {
    return this.name === 'main' || this.attributes.role === 'main';
  }
}

/** Doxygen writes its code as a `div` for each line. */
function isCodeBlock(name: string, attributes: Attributes): boolean {
  return CODE_BLOCKS.has(name) || (name === 'div' && attributes.class === 'fragment');
}

/** The bits of `Element.holds`. */
export const Holds = { heading: 1, title: 2, code: 4, table: 8, main: 16 } as const;
