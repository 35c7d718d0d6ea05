import { describe, expect, test } from 'vitest';
import { expectRefusal, expectRename, sampleProject } from '../../test-support/sample-project.ts';

describe('Python', () => {
  test('a function, through packages, aliases, stars and __all__', () =>
    expectRename(
      { name: 'total', to: 'amount', in: 'src/shop/cart.py' },
      {
        'src/shop/__init__.py': "from .cart import «total»\n__all__ = ['«total»']\n",
        'src/shop/cart.py': 'def «total»(items):\n    """The total."""\n    return f"{«total»} total"\n',
        'a.py':
          'import shop.cart\nfrom shop import cart, «total» as t\nshop.cart.«total»(cart.«total»(t([])))\n',
        'b.py':
          'from shop.cart import *\ndef f(total):\n    return total\n«total»([total for total in []])\n',
        'c.py': 'def total():\n    pass\ntotal()\n',
      },
    ));

  test('a method, its override and typed callers', () =>
    expectRename(
      { name: 'Cart.total', to: 'amount' },
      {
        'a.py': `class Cart:\n    def «total»(self):\n        return self.«total»()
class Gift(Cart):\n    def «total»(self):\n        return super().«total»()
def f(cart: "Cart"):\n    return cart.«total»() + Gift().«total»()\n`,
      },
    ));

  test('a parameter, with the keywords that name it', () =>
    expectRename(
      { name: 'rate', to: 'percent', in: 'a.py:1' },
      { 'a.py': 'def tax(«rate»):\n    return «rate»\n', 'b.py': 'from a import tax\ntax(«rate»=1)\n' },
    ));

  test('a type variable, with the string that names it', () =>
    expectRename(
      { name: 'T', to: 'Item' },
      { 'a.py': 'import typing\n«T» = typing.TypeVar("«T»")\ndef f(a: «T»):\n    return "T"\n' },
    ));

  test('a variable that a function sets through global', () =>
    expectRename(
      { name: 'count', to: 'seen' },
      { 'a.py': '«count» = 0\ndef f():\n    global «count»\n    «count» = 1\ndef g():\n    count = 2\n' },
    ));

  test.for(['a, /, **more', '*a, **more', '*more, **a'])(
    'the keyword a is not the parameter of f(%s)',
    (parameters) =>
      expectRefusal(
        { name: 'a', to: 'b', in: 'm.py:1' },
        { 'm.py': `def f(${parameters}):\n    pass\nf(1, a=2)\n` },
        /m.py:3/,
      ),
  );

  test.for([
    ['a patched path', "patch('a.total')\n", /b.py:1/],
    ['getattr', 'import a\ngetattr(a, name)\n', /b.py:2/],
    ['a builtin that it would hide', 'from a import total\nsum([total()])\n', /collision.*b.py:2/s],
    ['a syntax error', 'from a import total\ntotal(:\n', /b.py/],
  ])('refuses for %s', ([, code, message]) =>
    expectRefusal(
      { name: 'total', to: 'sum' },
      { 'a.py': 'def total():\n    pass\n', 'b.py': code },
      message,
    ),
  );
});

describe('Go', () => {
  const module = { 'go.mod': 'module example.com/shop\n' };

  test('a function, in its package and its importers', () =>
    expectRename(
      { name: 'Total', to: 'Sum', in: 'cart' },
      {
        ...module,
        'cart/a.go': 'package cart\nfunc «Total»() int { return 1 }\n',
        'cart/b.go': 'package cart\nfunc f() int { Total := «Total»(); return Total }\n',
        'main.go':
          'package main\nimport c "example.com/shop/cart"\nfunc Total() {}\nfunc main() { c.«Total»(); Total() }\n',
      },
    ));

  test('a field, in literals and through embedding', () =>
    expectRename(
      { name: 'Cart.count', to: 'size' },
      {
        ...module,
        'a.go': `package a\ntype Cart struct { «count» int }\ntype Gift struct { *Cart }\ntype Bill struct { count, id int }
func f(g Gift, b Bill) []Cart { return []Cart{{«count»: g.«count» + b.count}} }\n`,
      },
    ));

  test.for([
    ['an interface that it fits', 'Cart.total', 'sum', 'type Summed interface { total() }', /a.go:4/],
    [
      'a method that the library calls',
      'String',
      'Text',
      'func (Cart) String() string { return "" }',
      /a.go:4/,
    ],
    ['a type that is embedded', 'Cart', 'Bag', 'type Gift struct { Cart }', /a.go:4/],
    ['a name that would stop being exported', 'Cart', 'bag', '', /exported/],
    ['a method that is taken', 'Cart.total', 'sum', 'func (Cart) sum() {}', /collision/],
    [
      'a field that is taken',
      'Bill.total',
      'sum',
      'type Bill struct { sum int }\nfunc (Bill) total() {}',
      /collision/,
    ],
  ])('refuses for %s', ([, name, to, code, message]) =>
    expectRefusal(
      { name, to },
      { ...module, 'a.go': `package a\ntype Cart struct{}\nfunc (Cart) total() {}\n${code}\n` },
      message,
    ),
  );

  test.for([
    ['an example', 'Cart', 'func ExampleCart_Size() {}'],
    ['a template', 'Cart.Size', 'var page = `{{ .Size }}`'],
    ['an encoder', 'Cart.Size', 'import "encoding/json"\nvar text, _ = json.Marshal(Cart{})'],
  ])('refuses for %s', ([, name, code]) =>
    expectRefusal(
      { name, to: 'Other' },
      {
        ...module,
        'a.go': 'package a\ntype Cart struct { Size int }\n',
        'a_test.go': `package a\n${code}\n`,
      },
      /a_test.go/,
    ),
  );

  test('refuses a name that another file of the package imports', () =>
    expectRefusal(
      { name: 'show', to: 'fmt' },
      {
        ...module,
        'a.go': 'package a\nfunc show() {}\n',
        'b.go': 'package a\nimport "fmt"\nvar _ = fmt.Sprint\n',
      },
      /collision.*b.go/s,
    ));
});

describe('Rust', () => {
  const crate = { 'Cargo.toml': '[package]\nname = "the-shop"\n' };

  test('a function, through use, paths, macros and from a test crate', () =>
    expectRename(
      { name: 'total', to: 'sum', in: 'src/cart.rs' },
      {
        ...crate,
        'src/lib.rs':
          'mod cart;\npub use cart::{«total», «total» as t};\nfn f() { let total = crate::cart::«total»(); println!("{total}"); }\n',
        'src/cart.rs':
          'pub fn «total»() -> u8 { 1 }\nmod tests { use super::*; fn f() { assert_eq!(«total»(), 1, "total"); } }\n',
        'tests/a.rs': 'fn f() { the_shop::«total»(); }\n',
      },
    ));

  test('a field, and not the method of its name', () =>
    expectRename(
      { name: 'Cart.count', to: 'size', in: 'src/lib.rs:1' },
      {
        ...crate,
        'src/lib.rs': `struct Cart { «count»: u8 }
impl Cart { fn count(&self) -> u8 { self.«count» } fn new(count: u8) -> Self { Self { «count→size: count» } } }\n`,
      },
    ));

  test("a trait's method, with what implements it", () =>
    expectRename(
      { name: 'Priced.price', to: 'cost' },
      {
        ...crate,
        'src/lib.rs': `trait Priced { fn «price»(&self); }\nstruct Cart;\nimpl Priced for Cart { fn «price»(&self) {} }
fn f(cart: &Cart, other: &dyn Priced) { cart.«price»(); other.«price»(); }\n`,
      },
    ));

  test.for([
    ['a doc test', '/// ```\n/// the_shop::total();\n/// ```\nfn f() {}', /lib.rs:3/],
    ["a macro's body", 'macro_rules! m { () => { total() } }', /lib.rs:2/],
    ['a local that would capture it', 'fn f(sum: u8) { total(); }', /collision/],
  ])('refuses for %s', ([, code, message]) =>
    expectRefusal(
      { name: 'total', to: 'sum' },
      { ...crate, 'src/lib.rs': `pub fn total() {}\n${code}\n` },
      message,
    ),
  );
});

describe('Java', () => {
  test('a class whose full name is inside a string is refused', () =>
    expectRefusal(
      { name: 'Cart', to: 'Bag' },
      {
        'shop/Cart.java': 'package shop;\npublic class Cart {}\n',
        'CartTest.java': 'class CartTest { String expected = "Not a number (class shop.Cart)."; }\n',
      },
      'CartTest.java:1 may name it',
    ));

  test('a method, with overloads, overrides and references, and not the field of its name', () =>
    expectRename(
      { name: 'Cart.total', to: 'sum', in: 'shop/Cart.java:2:43' },
      {
        'shop/Cart.java':
          'package shop;\npublic class Cart { int total; public int «total»() { return total; } public static int «total»(int n) { return n; } }\n',
        'app/Gift.java': `package app;\nimport shop.Cart;\n
class Gift extends Cart { @Override public int «total»() { Runnable r = this::«total»; return super.«total»(); } }
class Bill { int total() { return new Cart().«total»() + total(); } }\n`,
      },
    ));

  test('a public class, with its file, unless that is outside the scope or taken', async () => {
    const filesFor = (name) => ({
      [`shop/${name}.java`]: `package shop;\npublic class ${name} { ${name}() {} }\n`,
      'app/Main.java': `package app;\nimport shop.${name};\nclass Main { ${name} one; shop.${name} two; }\n`,
      'shop/Old.java': '',
    });
    const { project, texts } = await sampleProject(filesFor('Cart'));
    const query = { name: 'Cart', to: 'Bag' };
    await expect(project.rename(query, { inScope: (path) => path !== 'shop/Bag.java' })).rejects.toThrow(
      'shop/Bag.java',
    );
    await expect(project.rename({ ...query, to: 'Old' })).rejects.toThrow('Old.java exists');
    const { diff } = await project.rename(query, { dryRun: true });
    expect(texts()).toEqual(filesFor('Cart'));
    expect((await project.rename(query)).diff.length).toBe(diff.length);
    expect(texts()).toEqual(filesFor('Bag'));
  });

  test('a constant, through a static import', () =>
    expectRename(
      { name: 'LIMIT', to: 'MOST' },
      {
        'shop/Cart.java': 'package shop;\npublic class Cart { public static final int «LIMIT» = 1; }\n',
        'Main.java': 'import static shop.Cart.«LIMIT»;\nclass Main { int most = «LIMIT»; }\n',
      },
    ));

  test("an enum's constant, in a switch on its type and on no other", () =>
    expectRename(
      { name: 'Size.SMALL', to: 'TINY' },
      {
        'Size.java':
          'enum Size { «SMALL», BIG; int n() { switch (this) { case «SMALL»: return 1; default: return 2; } } }\n',
        'Main.java': `enum Cup { SMALL }
class Main { int f(Size size, Cup cup, java.time.Month month) {
  switch (month) { case SMALL: break; }
  return switch (size) { case BIG, «SMALL» -> switch (cup) { case SMALL -> 1; }; };
} }\n`,
      },
    ));

  test('a nested class, with its constructor', () =>
    expectRename(
      { name: 'Cart.Line', to: 'Row' },
      {
        'Cart.java': 'public class Cart { static class «Line» { «Line»() {} } }\n',
        'Main.java': 'class Main { java.util.List<Cart.«Line»> all; Object one = new Cart.«Line»(); }\n',
      },
    ));

  test.for([
    ["a library's method", 'run', 'class Cart implements Runnable { public void run() {} }', /outside/],
    [
      'a switch on a value of unknown type',
      'A',
      'enum E { A; void f() { switch (all.get(0)) { case A: } } }',
      /not known/,
    ],
    [
      'a constant in a switch',
      'A',
      'class Cart { static final int A = 1; void f(int n) { switch (n) { case A: } } }',
      /not known/,
    ],
    [
      'a local constant in a switch',
      'A',
      'class Cart { void f(int n) { final int A = 1; switch (n) { case A: } } }',
      /not known/,
    ],
    ['an annotated field', 'total', 'class Cart { @Column int total; }', /@Column/],
    [
      'a parameter that would capture it',
      'total',
      'class Cart { int total; int f(int Bag) { return total; } }',
      /collision/,
    ],
  ])('refuses for %s', ([, name, code, message]) =>
    expectRefusal({ name, to: 'Bag' }, { 'Cart.java': code }, message),
  );
});

describe('a field of a type that is encoded inside another', () => {
  test('in Python', () =>
    expectRefusal(
      { name: 'Line.units', to: 'count' },
      {
        'a.py': `from dataclasses import asdict, dataclass
@dataclass\nclass Line:\n    units: int
@dataclass\nclass Order:\n    lines: list[Line]
def save(order: Order):\n    return asdict(order)\n`,
      },
      'a.py:9 hands its type',
    ));

  test('in Go, by a file that does not name it', () =>
    expectRefusal(
      { name: 'Line.Units', to: 'Count' },
      {
        'go.mod': 'module shop\n',
        'a.go': 'package shop\ntype Line struct{ Units int }\ntype Order struct{ Lines []Line }\n',
        'b.go': 'package shop\nimport "encoding/json"\nvar text, _ = json.Marshal(Order{})\n',
      },
      'b.go may encode',
    ));
});
