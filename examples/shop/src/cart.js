/** The price of all items, in cents. */
export function total(items) {
  return items.reduce((cents, item) => cents + item.price * item.count, 0);
}
