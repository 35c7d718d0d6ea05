import { CircleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';

export interface Action {
  busy: boolean;
  error: Error | undefined;
  /** Never rejects: a failure becomes `error`. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The progress of a request that the person asked for. */
export function useAction(): Action {
  const [progress, setProgress] = useState<Omit<Action, 'run'>>({ busy: false, error: undefined });
  async function run(work: () => Promise<unknown>): Promise<void> {
    setProgress({ busy: true, error: undefined });
    const error = await work().then(
      () => undefined,
      (failure: Error) => failure,
    );
    setProgress({ busy: false, error });
  }
  return { ...progress, run };
}

export function ErrorMessage({ error }: { error: Error | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p className="problem" role="alert">
      <CircleAlert />
      {error.message}
    </p>
  );
}
