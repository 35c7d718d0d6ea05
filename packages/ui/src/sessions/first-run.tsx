import type { ReactNode } from 'react';

/** Requests that the rules backend carries out, by what each shows. */
export const WITHOUT_A_MODEL: Readonly<Record<string, string>> = {
  Questions: 'explain this project',
  Impact: 'what breaks if I change src/cart.ts?',
  Renames: 'rename total to sum',
  'Dead code': 'remove dead code',
  Tests: 'run the tests',
};

const SETTINGS = `# A key alone is enough
OPENAI_API_KEY=…
ANTHROPIC_API_KEY=…
GEMINI_API_KEY=…

# Or a local server's address
OPENAI_BASE_URL=http://localhost:8080/v1

# To choose the model
KERF_MODEL=provider/name`;

export function FirstRun(): ReactNode {
  return (
    <section className="first-run">
      <h2>No model is set</h2>
      <div>
        <h3>To set one</h3>
        <p className="muted">
          Run <code>kerf</code> in a terminal, which asks and remembers, or set one of these in the
          environment. Then start Kerf again.
        </p>
        <pre>{SETTINGS}</pre>
      </div>
      <div>
        <h3>What works without one</h3>
        <p className="muted">Kerf parses your project, and does these by rule. Each change can be undone.</p>
        <dl>
          {Object.entries(WITHOUT_A_MODEL).map(([kind, example]) => (
            <div key={kind}>
              <dt>{kind}</dt>
              <dd>{example}</dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}
