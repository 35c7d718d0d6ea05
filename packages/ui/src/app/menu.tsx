import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { IconButton } from './buttons.tsx';

export interface MenuItem {
  icon: LucideIcon;
  label: string;
  onChoose(): void;
}

/** A button in the title bar, with groups of actions under it. The browser closes it on Escape or a click elsewhere. */
export function Menu({ label, groups }: { label: string; groups: MenuItem[][] }): ReactNode {
  const id = useId();
  return (
    <>
      <IconButton icon={Ellipsis} label={label} aria-haspopup="menu" popoverTarget={id} />
      <div
        id={id}
        className="menu"
        role="menu"
        aria-label={label}
        popover="auto"
        onToggle={({ newState, currentTarget }) =>
          newState === 'open' && currentTarget.querySelector('button')?.focus()
        }
        onKeyDown={moveFocus}
      >
        {groups.flatMap((items) =>
          items.map(({ icon: Icon, label: name, onChoose }, position) => (
            <button
              key={name}
              type="button"
              role="menuitem"
              data-first={position === 0}
              onClick={({ currentTarget }) => {
                currentTarget.parentElement?.hidePopover();
                onChoose();
              }}
            >
              <Icon />
              {name}
            </button>
          )),
        )}
      </div>
    </>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll('button')];
  items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
}
