/** What is true of every call of a tool. Stored as JSON under `metadata.kerf`. */
export type ToolTraits = {
  /** It changes nothing in the workspace. */
  readOnly: boolean;
  /** Its result may hold text written by a stranger, so it taints the run. */
  untrusted: boolean;
  /** It can send data off this machine. */
  outbound: boolean;
  /** Whether it asks once the run is tainted. By default an outbound tool does. */
  guardWhenTainted?: boolean;
};

/** The `metadata` for a tool with these traits. */
export function traitsMetadata(traits: ToolTraits): { kerf: ToolTraits } {
  return { kerf: traits };
}

/** A tool's traits. One that declares none counts as writing and outbound. */
export function traitsOf(tool: { metadata?: Record<string, unknown> }): ToolTraits {
  const declared = (tool.metadata?.kerf ?? {}) as Partial<ToolTraits>;
  return {
    readOnly: declared.readOnly === true,
    untrusted: declared.untrusted === true,
    outbound: declared.outbound !== false,
    ...(typeof declared.guardWhenTainted === 'boolean' && { guardWhenTainted: declared.guardWhenTainted }),
  };
}
