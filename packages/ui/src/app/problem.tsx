import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Problem({ error }: { error: Error | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p className="problem" role="alert">
      <CircleAlert />
      {error.message}
    </p>
  );
}
