export type Oxc = Pick<typeof import('oxc-parser'), 'parseSync' | 'rawTransferSupported' | 'visitorKeys'>;

let loading: Promise<Oxc> | undefined;

/** The only place that loads the parser of JS and TS. */
export function loadOxc(): Promise<Oxc> {
  loading ??= import('oxc-parser');
  return loading;
}
