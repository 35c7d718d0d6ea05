import { Check, Copy, type LucideIcon, Moon, Sun, SunMoon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useLayoutEffect, useState } from 'react';
import { useStored } from './use-stored.ts';

type Props = ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, className = '', ...rest }: Props): ReactNode {
  return (
    <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <IconButton
      icon={copied ? Check : Copy}
      label={copied ? 'Copied' : label}
      onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
    />
  );
}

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
