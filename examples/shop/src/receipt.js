import { amountDue } from './checkout.js';

export function receipt(items) {
  const total = amountDue(items) / 100;
  return `Your total is ${total.toFixed(2)}`;
}
