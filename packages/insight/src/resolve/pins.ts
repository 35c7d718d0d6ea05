import { type Family, familyOf } from '../files/languages.ts';
import type { Declaration } from '../syntax/unit.ts';

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const ROUTE_FILE =
  /(^|\/)(pages|routes)\/|^api\/|(^|\/)app\/(.*\/)?(page|layout|route|root|loading|error|global-error|not-found|template|default|sitemap|robots|manifest|(opengraph|twitter)-image|(apple-)?icon)\.\w+$|(^|\/)(middleware|proxy|instrumentation|hooks\.(server|client))\.\w+$/;
const ROUTE_EXPORTS = words(`
  default getServerSideProps getStaticProps getStaticPaths generateMetadata generateStaticParams generateViewport
  metadata viewport config dynamic revalidate runtime middleware proxy register loader action clientLoader
  clientAction meta links headers handle ErrorBoundary Route load actions prerender ssr GET POST PUT PATCH DELETE
  HEAD OPTIONS size alt contentType maxDuration dynamicParams fetchCache preferredRegion generateSitemaps onRequestError
  handleError handleFetch shouldRevalidate HydrateFallback Layout csr trailingSlash`);
const WHOLLY_LOADED =
  /\.(config|stories)\.\w+$|(^|\/)(gatsby-\w+|\.\w+rc|gulpfile)\.\w+$|(^|\/)(__mocks__|migrations|seeds|seeders|\.storybook|management\/commands|alembic|(netlify|supabase)\/(edge-)?functions)\/|(^|\/)(settings(\/\w+)?|urls|wsgi|asgi|(\w+\.)?conf|conftest|setup|noxfile|apps|celeryconfig)\.py$/;
/** What hosts and test runners look for in a Python file. */
const PYTHON_HOOKS = words(`lambda_handler create_app pytestmark pytest_plugins load_tests`);

export const PROTOCOL = 'the language or its library may use a member of this name';

/** Members that the language or its standard library calls. */
const PROTOCOLS: Record<Family, ReadonlySet<string>> = {
  script:
    words(`then toJSON toString valueOf toLocaleString next return throw done value length handleEvent children
    key ref signal start pull cancel write close abort transform flush`),
  python: words(
    'read write close flush readline fileno keys Meta Config process_view process_exception process_template_response',
  ),
  go: words(`String GoString Error Unwrap Is As Format Read Write Close Seek ReadAt WriteAt ReadFrom WriteTo WriteString
    ReadByte WriteByte ReadRune Len Less Swap Push Pop Lock Unlock ImportScan Value Set Get ServeHTTP RoundTrip Flush Open Name
    Size Stat Next Done Err Deadline Sum Reset Timeout Temporary Network LogValue MarshalJSON UnmarshalJSON MarshalText
    UnmarshalText MarshalBinary UnmarshalBinary MarshalXML UnmarshalXML GobEncode GobDecode`),
  rust: words(''),
  java: words(`main toString equals hashCode clone finalize serialVersionUID serialPersistentFields readObject
    writeObject readResolve writeReplace readObjectNoData iterator spliterator forEach compareTo close`),
};

/** Whether a framework takes this export of this file by its name. */
export function isLoadedByName(path: string, name: string): boolean {
  if (path.endsWith('.py') && PYTHON_HOOKS.has(name)) return true;
  return WHOLLY_LOADED.test(path) || (ROUTE_FILE.test(path) && ROUTE_EXPORTS.has(name));
}

/** Why something outside the code, such as a framework, looks this symbol up by its name, if it does. */
export function pinOf({
  pinned,
  owner,
  name,
  path,
  exported,
  local,
  isPrivate,
  kind,
}: Declaration): string | undefined {
  const family = familyOf(path) as Family;
  if (pinned) return pinned;
  if (owner) {
    const isCalled =
      PROTOCOLS[family].has(name) &&
      (family === 'java' || !isPrivate) &&
      (family !== 'go' || kind === 'method');
    return isCalled ? PROTOCOL : undefined;
  }
  return !local && exported && isLoadedByName(path, name) ? 'a framework may load it by its name' : undefined;
}
