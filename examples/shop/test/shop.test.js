import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/cart.js';
import { receipt } from '../src/receipt.js';

const items = [{ price: 250, count: 2 }];

test('the total counts every item', () => assert.equal(total(items), 500));
test('the receipt adds shipping', () => assert.equal(receipt(items), 'Your total is 9.90'));
