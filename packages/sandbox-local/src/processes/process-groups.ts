/**
 * The process groups that a workspace's programs lead. macOS shows no environment for system programs, so there a
 * program's processes are found by its group and by descent, and not by a mark.
 */
export interface ProcessGroups {
  add(leader: number): void;
  /** The groups that still have a process. Once a group is empty, its id may become another's. */
  living(): number[];
}

const PRUNE_MS = 1000;

/** `onChange` gets the groups whenever they have changed. */
export function trackGroups(onChange: (groups: number[]) => void): ProcessGroups {
  let groups: number[] = [];
  let timer: NodeJS.Timeout | undefined;
  function update(added: number[]): number[] {
    const next = [...groups.filter(hasMembers), ...added];
    if (added.length > 0 || next.length < groups.length) onChange(next);
    groups = next;
    clearTimeout(timer);
    if (groups.length > 0) timer = setTimeout(update, PRUNE_MS, []).unref();
    return groups;
  }
  return { add: (leader) => void update([leader]), living: () => update([]) };
}

function hasMembers(group: number): boolean {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}
