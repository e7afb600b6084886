// @ts-check
// Calls a solution with arguments from JSON lines. A type is written as "int", "ListNode" or "String[][]".
'use strict';

const { construct, fail, run } = require('./krait_runtime.js');

/** @typedef {import('./krait_runtime.js').Lookup} Lookup */

const NODES = ['ListNode', 'TreeNode'];
const MOST_TREE_NODES = 5_000_000;

/** @type {(value: any, kind: string, lookup: Lookup) => any} */
function read(value, kind, lookup) {
  if (value === null || !kind.includes('Node')) {
    return value;
  }
  if (kind.endsWith('[]')) {
    return value.map((/** @type {unknown} */ element) => read(element, kind.slice(0, -2), lookup));
  }
  const Node = lookup(kind);
  const nodes = value.map((/** @type {number?} */ val) => (val === null ? null : new Node(val)));
  let next = 1;
  for (const node of nodes) {
    if (kind === 'ListNode') {
      node.next = nodes[next++] ?? null;
    } else if (node !== null) {
      node.left = nodes[next++] ?? null;
      node.right = nodes[next++] ?? null;
    }
  }
  return nodes[0] ?? null;
}

/** @type {(values: unknown[], kinds: string[], lookup: Lookup) => unknown[]} */
function readAll(values, kinds, lookup) {
  if (values.length !== kinds.length) {
    fail(`the input has ${values.length} arguments where the signature has ${kinds.length}`);
  }
  return values.map((value, index) => read(value, kinds[index], lookup));
}

/** @type {(input: string) => any[]} */
function readLines(input) {
  return input.split('\n').flatMap((line) => (line.trim() === '' ? [] : [JSON.parse(line)]));
}

/** @type {(head: any) => unknown[]} */
function listValues(head) {
  const values = [];
  for (let node = head, behind = head; node; ) {
    values.push(node.val);
    node = node.next;
    behind = values.length % 2 === 0 ? behind.next : behind;
    if (node === behind) {
      fail('the list in the answer has a cycle');
    }
  }
  return values;
}

/** @type {(root: any) => unknown[]} */
function treeValues(root) {
  const nodes = [root];
  for (const node of nodes) {
    if (node && nodes.push(node.left, node.right) > 2 * MOST_TREE_NODES) {
      fail(`the tree in the answer has a cycle, or more than ${MOST_TREE_NODES} nodes`);
    }
  }
  while (nodes.length > 0 && !nodes[nodes.length - 1]) {
    nodes.pop();
  }
  return nodes.map((node) => node?.val);
}

/**
 * A value of the wrong type is written as it is, for the comparison to reject.
 * @type {(value: any, kind: string) => string}
 */
function toJson(value, kind) {
  if (NODES.includes(kind)) {
    if (value !== null && value?.val === undefined) {
      fail(`the answer must be a ${kind} or null, not ${typeof value}`);
    }
    return toJson((kind === 'ListNode' ? listValues : treeValues)(value), 'int[]');
  }
  if (kind.endsWith('[]') && typeof value === 'object' && value?.[Symbol.iterator]) {
    const inner = kind.slice(0, -2);
    return `[${Array.from(value, (element) => toJson(element, inner)).join(',')}]`;
  }
  if (kind === 'boolean' && (value === 0 || value === 1)) {
    return String(value === 1);
  }
  if (typeof value === 'number' || typeof value === 'bigint') {
    // Beyond 2^53, String would round the last digits of a number.
    return String(kind === 'long' && Number.isInteger(value) ? BigInt(value) : value);
  }
  return JSON.stringify(value) ?? 'null';
}

/** @type {(instance: any, name: string, values: unknown[]) => unknown} */
function callMethod(instance, name, values) {
  const holder = typeof instance[name] === 'function' ? instance : instance.constructor;
  return typeof holder?.[name] === 'function' ? holder[name](...values) : fail(`the solution has no method ${name}`);
}

/** @type {(file: string, name: string, kinds: string[], returns: string, changed: number?) => void} */
function runFunction(file, name, kinds, returns, changed) {
  run(file, [name, 'Solution', ...NODES], (lookup, input) => {
    const values = readAll(readLines(input), kinds, lookup);
    const Solution = lookup('Solution');
    const bare = lookup(name) === Solution || Solution?.prototype?.[name] ? undefined : lookup(name);
    if (!bare && !Solution) {
      fail(`the solution neither declares ${name} at its top level nor exports it`);
    }
    const result = bare ? bare(...values) : callMethod(construct(lookup, 'Solution', []), name, values);
    return changed === null ? toJson(result, returns) : toJson(values[changed], kinds[changed]);
  });
}

/**
 * For each method, `methods` has the types of the arguments and of the result.
 * @type {(file: string, name: string, kinds: string[], methods: Record<string, [string[], string]>) => void}
 */
function runDesign(file, name, kinds, methods) {
  run(file, [name, ...NODES], (lookup, input) => {
    const [calls, values] = readLines(input);
    const instance = construct(lookup, name, readAll(values[0], kinds, lookup));
    const results = ['null'];
    for (let index = 1; index < calls.length; index++) {
      const [parameters, returns] = methods[calls[index]];
      const result = callMethod(instance, calls[index], readAll(values[index], parameters, lookup));
      results.push(returns === 'void' ? 'null' : toJson(result, returns));
    }
    return `[${results.join(',')}]`;
  });
}

module.exports = { runDesign, runFunction };
