import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { ConfineOptions, HostRequest } from '../../options.ts';
import { authority, type HostRule, isLoopback, isPrivate, matches, parseHostRule } from './host-rules.ts';

export class Refusal extends Error {}

/** Decides which connections may leave the sandbox. */
export interface Gate {
  /** Whether any host is allowed by now. */
  readonly isOpen: boolean;
  /** The services on the host's loopback that are allowed. */
  readonly services: readonly HostRequest[];
  /**
   * The addresses to connect to, which are checked and must not be looked up again. There are none when the name does
   * not resolve here. It rejects with a `Refusal`. `closed` settles when the client has gone.
   */
  admit(request: HostRequest, closed: Promise<unknown>): Promise<LookupAddress[]>;
  /** Collects the refusals until the function that it returns is called: the reason for each `host:port`. */
  watch(): () => Map<string, string>;
}

export function createGate(
  { allowHosts = [], askHost }: ConfineOptions,
  resolve = (host: string): Promise<LookupAddress[]> => lookup(host, { all: true }),
): Gate {
  const rules: HostRule[] = allowHosts.map(parseHostRule);
  const isAllowed = (request: HostRequest): boolean => rules.some((rule) => matches(rule, request));
  const questions = new Map<
    string,
    { answer: Promise<boolean>; controller: AbortController; waiting: number }
  >();
  const declined = new Set<string>();
  const watchers = new Set<Map<string, string>>();

  /** A client that times out tries again, so a question stands as long as its command runs. */
  function withdrawQuestions(): void {
    for (const [name, { controller, waiting }] of questions) {
      if (waiting > 0 || watchers.size > 0) continue;
      questions.delete(name);
      controller.abort();
    }
  }

  function ask(request: HostRequest, closed: Promise<unknown>): Promise<boolean> | boolean {
    const name = authority(request);
    if (!askHost || declined.has(name)) return false;
    const controller = new AbortController();
    const decide = async (): Promise<boolean> => {
      const asking = Promise.resolve().then(() => askHost(request, { signal: controller.signal }));
      const allowed = (await asking.catch(() => false)) === true;
      if (controller.signal.aborted) return false;
      questions.delete(name);
      if (allowed) rules.push(request);
      else declined.add(name);
      return allowed;
    };
    const question = questions.get(name) ?? { answer: decide(), controller, waiting: 0 };
    questions.set(name, question);
    question.waiting++;
    closed.then(() => {
      question.waiting--;
      withdrawQuestions();
    });
    return question.answer;
  }

  function refuse(request: HostRequest, reason: string): never {
    const message = `Confinement refused the connection to ${authority(request)}: ${reason}.`;
    for (const refusals of watchers) refusals.set(authority(request), message);
    throw new Refusal(message);
  }

  return {
    get isOpen() {
      return rules.length > 0;
    },
    services: rules.flatMap(({ host, port }) => (port && isLoopback(host) ? [{ host, port }] : [])),
    async admit(request, closed) {
      if (!isAllowed(request)) {
        if (isPrivate(request.host)) refuse(request, 'a private address needs its own entry in allowHosts');
        // The name is not looked up before this, since a lookup alone can carry data out.
        if (!(await ask(request, closed))) refuse(request, 'the host is not allowed');
      }
      const found = await resolve(request.host).catch(() => []);
      const usable = found.filter(
        ({ address }) => !isPrivate(address) || isAllowed({ ...request, host: address }),
      );
      if (found[0] && usable.length === 0) {
        refuse(
          request,
          `it resolves to the private address ${found[0].address}, which needs its own entry in allowHosts`,
        );
      }
      return usable;
    },
    watch() {
      const refusals = new Map<string, string>();
      declined.clear();
      watchers.add(refusals);
      return () => {
        watchers.delete(refusals);
        withdrawQuestions();
        return refusals;
      };
    },
  };
}
