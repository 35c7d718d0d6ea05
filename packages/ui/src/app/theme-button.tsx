import { Moon, Sun, SunMoon } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { IconButton } from './icon-button.tsx';
import { useStored } from './use-stored.ts';

const SYSTEM = { icon: SunMoon, name: 'system', next: 'light' };
const CHOSEN = [
  { icon: Sun, name: 'light', next: 'dark' },
  { icon: Moon, name: 'dark', next: '' },
];

export function ThemeButton(): ReactNode {
  const [stored, store] = useStored(localStorage, 'theme');
  const { icon, name, next } = CHOSEN.find((theme) => theme.name === stored) ?? SYSTEM;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = name;
  }, [name]);
  return <IconButton icon={icon} label={`Theme: ${name}`} onClick={() => store(next)} />;
}
