import { total } from './cart.js';

const SHIPPING = 490;

export function amountDue(items) {
  return total(items) + SHIPPING;
}
