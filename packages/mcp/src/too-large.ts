/** Whether the SDK has closed a stdio transport over a message's size. Its error has no code. */
export function isTooLarge(message: string): boolean {
  return message.includes('exceeded maximum size');
}
