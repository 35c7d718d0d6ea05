/** Whether a URL's `hostname` is this machine. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

/** Whether a URL's `hostname` looks like this machine or its own network. It is a hint, not a guard. */
export function isPrivateHost(hostname: string): boolean {
  return (
    isLoopback(hostname) ||
    /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|^[\w-]+$|\.(local|lan|internal)$/.test(hostname)
  );
}
