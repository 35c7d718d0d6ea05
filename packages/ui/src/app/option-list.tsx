import { Check } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { revealHidden } from '../code/plain-text.ts';

export interface Option {
  label: string;
  description?: string;
  current?: boolean;
}

interface OptionList {
  list: ReactNode;
  /** For the field that keeps the focus. */
  aria: { 'aria-controls'?: string; 'aria-activedescendant'?: string };
  /** Handles the arrows and Enter, and says whether it did. */
  onKeyDown(event: KeyboardEvent): boolean;
  chooseActive(): void;
}

/** A list to choose from while the focus stays in a text field. It starts over when `query` changes. */
export function useOptionList<Each extends Option>(
  { label, query, options }: { label: string; query: string; options: readonly Each[] },
  onChoose: (option: Each) => void,
): OptionList {
  const id = useId();
  const [moved, move] = useState<{ query: string; to: number }>();
  const start = query === '' ? options.findIndex(({ current }) => current) : 0;
  const active = Math.max(0, Math.min(moved?.query === query ? moved.to : start, options.length - 1));
  const activeID = options.length > 0 ? `${id}-${active}` : undefined;
  useEffect(() => {
    if (activeID) document.getElementById(activeID)?.scrollIntoView({ block: 'nearest' });
  }, [activeID]);

  function chooseActive(): void {
    const option = options[active];
    if (option) onChoose(option);
  }

  return {
    aria: activeID ? { 'aria-controls': id, 'aria-activedescendant': activeID } : {},
    chooseActive,
    onKeyDown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
      if (step === undefined || !activeID || event.shiftKey || event.nativeEvent.isComposing) return false;
      event.preventDefault();
      if (step === 0) chooseActive();
      else move({ query, to: (active + step + options.length) % options.length });
      return true;
    },
    list: activeID && (
      <div id={id} className="options" role="listbox" aria-label={label} tabIndex={0}>
        {[...options.entries()].map(([position, option]) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the field takes the keys
          <div
            key={position}
            id={`${id}-${position}`}
            role="option"
            tabIndex={-1}
            aria-selected={position === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onChoose(option)}
          >
            <span className="option-label">{revealHidden(option.label)}</span>
            <span className="grow clip muted">{revealHidden(option.description ?? '')}</span>
            {option.current && <Check role="img" aria-label="current" />}
          </div>
        ))}
      </div>
    ),
  };
}
