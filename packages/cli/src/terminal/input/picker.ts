import { Input } from '@earendil-works/pi-tui/dist/components/input.js';
import { fuzzyFilter } from '@earendil-works/pi-tui/dist/fuzzy.js';
import { matchesKey } from '@earendil-works/pi-tui/dist/keys.js';
import { fit, visibleWidth, wrap } from '../draw/layout.ts';
import type { Theme } from '../draw/theme.ts';
import { oneLine } from '../printable.ts';

const ROWS = 10;

export interface PickerOption {
  label: string;
  description?: string;
  current?: boolean;
}

export interface Picker {
  render(width: number, height: number): string[];
  handleInput(data: string): void;
}

/** A list that typing narrows. `done` gets the option that was chosen, or nothing after Esc. */
export function createPicker<Option extends PickerOption>(
  title: string,
  options: readonly Option[],
  { paint }: Theme,
  done: (option?: Option) => void,
): Picker {
  const search = new Input({
    prompt: '  ',
    placeholder: 'Type to search',
    placeholderStyle: (text) => paint('dim', text),
  });
  search.focused = true;
  const all = options.map((option) => ({
    option,
    label: oneLine(option.label, 300),
    description: oneLine(option.description ?? '', 300),
  }));
  let shown = all;
  let index = Math.max(
    0,
    options.findIndex(({ current }) => current),
  );

  function narrow(data: string): void {
    const before = search.getValue();
    search.handleInput(data);
    if (search.getValue() === before) return;
    shown = fuzzyFilter(all, search.getValue(), ({ label, description }) => `${label} ${description}`);
    index = 0;
  }

  return {
    handleInput(data) {
      const is = (...keys: Parameters<typeof matchesKey>[1][]): boolean =>
        keys.some((key) => matchesKey(data, key));
      const last = Math.max(0, shown.length - 1);
      if (is('escape', 'ctrl+c')) done();
      else if (is('enter')) shown[index] && done(shown[index]?.option);
      else if (is('up', 'ctrl+p')) index = index === 0 ? last : index - 1;
      else if (is('down', 'ctrl+n', 'ctrl+r', 'tab')) index = index === last ? 0 : index + 1;
      else if (is('pageUp')) index = Math.max(0, index - ROWS);
      else if (is('pageDown')) index = Math.min(last, index + ROWS);
      else narrow(data);
    },
    render(width, height) {
      const count = Math.max(1, Math.min(ROWS, height - 6));
      const start = Math.max(0, Math.min(index - Math.floor(count / 2), shown.length - count));
      const page = shown.slice(start, start + count);
      const widest = Math.max(...page.map(({ label }) => visibleWidth(label)));
      const detail = Math.max(...page.map(({ description }) => visibleWidth(description)));
      const column = Math.min(widest, Math.max(Math.floor(width / 2), width - detail - 8));
      const rows = page.map(({ option, label, description }, offset) => {
        const name = fit(label, column);
        const cell = `${name}${' '.repeat(Math.max(0, column - visibleWidth(name)))}`;
        const head = start + offset === index ? paint(['cyan', 'bold'], `→ ${cell}`) : `  ${cell}`;
        const mark = option.current ? paint('green', '✓') : ' ';
        return fit(`${head} ${mark} ${paint('dim', description)}`, width).trimEnd();
      });
      const place = shown.length > count ? `${index + 1} of ${shown.length} · ` : '';
      return [
        paint('dim', '─'.repeat(width)),
        ...wrap(paint('bold', oneLine(title)), width, '  '),
        ...search.render(width).map((row) => row.trimEnd()),
        ...(rows.length > 0 ? rows : [paint('dim', '  Nothing matches.')]),
        paint('dim', '─'.repeat(width)),
        fit(paint('dim', `  ${place}Enter chooses · Esc goes back`), width),
      ];
    },
  };
}

/** Shows a picker, and resolves with the person's choice. */
export type ShowPicker = <Option extends PickerOption>(
  title: string,
  options: readonly Option[],
) => Promise<Option | undefined>;
