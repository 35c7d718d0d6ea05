import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface Props {
  className: string;
  heading: ReactNode;
  /** Whether it is open until the person says otherwise. */
  initiallyOpen?: boolean;
  /** Controls that stand beside the heading. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A heading that shows or hides what follows. What is hidden is not rendered, and so costs nothing. */
export function Collapsible({
  className,
  heading,
  initiallyOpen = false,
  actions,
  children,
}: Props): ReactNode {
  const [chosen, choose] = useState<boolean>();
  const open = chosen ?? initiallyOpen;
  return (
    <div className={`fold ${className}`} data-actions={actions ? true : undefined}>
      <button type="button" className="fold-heading" aria-expanded={open} onClick={() => choose(!open)}>
        {heading}
        <ChevronRight className="chevron" />
      </button>
      {actions && <div className="row fold-actions">{actions}</div>}
      {open && <div className="fold-body">{children}</div>}
    </div>
  );
}
