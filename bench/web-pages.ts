import { globSync, readFileSync, statSync } from 'node:fs';

const SECTION = `<h2>Reading a file</h2><p>Call <code>read</code> with a <a href="../paths.html">path</a>. It gives the
text of the file &amp; its size, or <em>fails</em> with an error that names the cause, so that the caller can go on.</p>
<pre><code class="language-js">const text = await read('notes.txt');\nconsole.log(text);</code></pre>
<table><tr><th>Option</th><th>Meaning</th></tr><tr><td>limit</td><td>The most lines to give</td></tr></table>`;

/** A manual page of about this many characters. */
export function manualPage(chars: number): string {
  const body = SECTION.repeat(Math.floor(chars / SECTION.length));
  return `<html><head><title>Manual</title></head><body><nav><a href="/">Home</a></nav><main>${body}</main></body></html>`;
}

/** The largest HTML manual page under 300 kB of each package on this machine. */
export function installedManuals(): string[] {
  const sized = globSync('/usr/share/doc/*/**/*.html').map((path) => ({
    path,
    size: statSync(path, { throwIfNoEntry: false })?.size ?? 0,
  }));
  const fitting = sized.filter(({ size }) => size > 10_000 && size < 300_000).sort((a, b) => a.size - b.size);
  const largest = new Map(fitting.map(({ path }) => [path.split('/')[4], path]));
  return [...largest.values()].slice(-20).map((path) => readFileSync(path, 'utf8'));
}
