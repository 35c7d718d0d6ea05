import type { ReactNode } from 'react';
import { keepToken } from './location.ts';

export function TokenScreen({ tried }: { tried: boolean }): ReactNode {
  return (
    <main className="centered">
      <form className="sheet narrow" action={(form) => keepToken(String(form.get('token')))}>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <h1>{tried ? 'That token was refused' : 'Kerf needs its token'}</h1>
        <p className="muted">
          Open the link that <code>kerf serve</code> printed, or paste its token here. Each start makes a new
          one, unless you pass <code>--token</code>.
        </p>
        <label className="field">
          Token
          <input name="token" type="password" autoComplete="off" required />
        </label>
        <button type="submit" className="button primary">
          Connect
        </button>
      </form>
    </main>
  );
}
