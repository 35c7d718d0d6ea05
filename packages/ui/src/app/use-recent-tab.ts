import { useEffect, useState } from 'react';

const RECENT_TABS = 3;

/**
 * Whether this tab is in view, or among the last few that were. Only such a tab may hold an event stream: a
 * browser gives all tabs six connections to one server between them, and holds back every request past those.
 */
export function useIsRecentTab(): boolean {
  const [recent, setRecent] = useState(true);
  useEffect(() => {
    const id = crypto.randomUUID();
    const tabs = new BroadcastChannel('kerf.tabs');
    const newer = new Set<string>();
    tabs.onmessage = ({ data }) => setRecent(!document.hidden || newer.add(data).size < RECENT_TABS);
    function comeForward(): void {
      newer.clear();
      setRecent(true);
      tabs.postMessage(id);
    }
    const onVisibilityChange = (): unknown => document.hidden || comeForward();
    comeForward();
    document.addEventListener('visibilitychange', onVisibilityChange);
    return () => {
      document.removeEventListener('visibilitychange', onVisibilityChange);
      tabs.close();
    };
  }, []);
  return recent;
}
