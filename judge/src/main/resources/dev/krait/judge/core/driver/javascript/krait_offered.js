// @ts-check
// What a solution may use without an import. The queues have the interface of datastructures-js, as on LeetCode.
'use strict';

/** @typedef {(a: any, b: any) => number} Compare */
/** @typedef {((value: any) => any) | { compare: Compare } | null} Priority */

/** @this {any} */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

/** @this {any} */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/** A ring buffer. */
class Deque {
  /** @type {any[]} */
  #ring;
  #first = 0;
  #size;

  /** @param {any[]} [elements] */
  constructor(elements) {
    this.#ring = Array.isArray(elements) ? [...elements] : [];
    this.#size = this.#ring.length;
  }

  /** @param {any[]} elements */
  static fromArray(elements) {
    return new this(elements);
  }

  /** @param {number} index */
  #place(index) {
    return (this.#first + index) % this.#ring.length;
  }

  #grow() {
    if (this.#size === this.#ring.length) {
      this.#ring = this.toArray().concat(new Array(this.#size + 1).fill(null));
      this.#first = 0;
    }
    this.#size++;
  }

  /** @param {any} element */
  pushFront(element) {
    this.#grow();
    this.#first = this.#place(this.#ring.length - 1);
    this.#ring[this.#first] = element;
    return this;
  }

  /** @param {any} element */
  pushBack(element) {
    this.#grow();
    this.#ring[this.#place(this.#size - 1)] = element;
    return this;
  }

  popFront() {
    const element = this.front();
    if (this.#size > 0) {
      this.#first = this.#place(1);
      this.#size--;
    }
    return element;
  }

  popBack() {
    const element = this.back();
    this.#size = Math.max(0, this.#size - 1);
    return element;
  }

  front() {
    return this.#size > 0 ? this.#ring[this.#first] : null;
  }

  back() {
    return this.#size > 0 ? this.#ring[this.#place(this.#size - 1)] : null;
  }

  size() {
    return this.#size;
  }

  isEmpty() {
    return this.#size === 0;
  }

  toArray() {
    return Array.from({ length: this.#size }, (_, index) => this.#ring[this.#place(index)]);
  }

  clear() {
    this.#size = 0;
  }

  clone() {
    return new Deque(this.toArray());
  }
}

class Queue extends Deque {
  /** @param {any} element */
  enqueue(element) {
    return this.pushBack(element);
  }

  dequeue() {
    return this.popFront();
  }

  /** @param {any} wanted an element, or a test of one */
  contains(wanted) {
    return this.toArray().some((element) => (typeof wanted === 'function' ? wanted(element) : element === wanted));
  }

  clone() {
    return new Queue(this.toArray());
  }
}

/** A binary heap. An element comes after another if comparing them gives a positive number. */
class PriorityQueue {
  /** @type {any[]} */
  #heap;
  #compare;

  /**
   * @param {Compare} compare
   * @param {any[]} [values]
   */
  constructor(compare, values) {
    if (typeof compare !== 'function') {
      throw new TypeError('a PriorityQueue needs a function that compares two elements');
    }
    this.#compare = compare;
    this.#heap = [...(values ?? [])];
    this.fix();
  }

  /**
   * @param {any[]} values
   * @param {any} [order] as the constructor takes it
   */
  static fromArray(values, order) {
    return new this(order, values);
  }

  /** @param {any} value */
  enqueue(value) {
    const heap = this.#heap;
    let place = heap.length;
    for (; place > 0 && this.#compare(heap[(place - 1) >> 1], value) > 0; place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = value;
    return this;
  }

  dequeue() {
    const heap = this.#heap;
    const first = this.front();
    const last = heap.pop();
    let place = 0;
    for (let child = 1; child < heap.length; place = child, child = 2 * child + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) {
        child++;
      }
      if (!(this.#compare(last, heap[child]) > 0)) {
        break;
      }
      heap[place] = heap[child];
    }
    if (heap.length > 0) {
      heap[place] = last;
    }
    return first;
  }

  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }

  back() {
    return this.isEmpty() ? null : this.#heap.reduce((a, b) => (this.#compare(a, b) > 0 ? a : b));
  }

  /** @param {(value: any) => boolean} test */
  remove(test) {
    const removed = [];
    for (const value of [...this]) {
      if (test(value)) {
        removed.push(value);
      } else {
        this.enqueue(value);
      }
    }
    return removed;
  }

  /** @param {(value: any) => boolean} test */
  contains(test) {
    return this.#heap.some((value) => test(value));
  }

  /** Restores the order after elements have changed. */
  fix() {
    this.#heap.splice(0).forEach((value) => this.enqueue(value));
    return this;
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.#heap.length === 0;
  }

  toArray() {
    return [...new PriorityQueue(this.#compare, this.#heap)];
  }

  clear() {
    this.#heap = [];
  }

  /** Empties the queue. */
  *[Symbol.iterator]() {
    while (!this.isEmpty()) {
      yield this.dequeue();
    }
  }
}

for (const { prototype } of [Queue, PriorityQueue]) {
  Object.assign(prototype, { push: prototype.enqueue, pop: prototype.dequeue });
}

/** @type {(priority: Priority | undefined, sign: number) => Compare} */
function orderBy(priority, sign) {
  if (priority && typeof priority !== 'function' && typeof priority.compare !== 'function') {
    throw new TypeError("a priority queue takes a function that gives an element's priority, or { compare }");
  }
  /** @type {Compare} */
  const natural = (a, b) => sign * (Number(a > b) - Number(a < b));
  return typeof priority === 'function' ? (a, b) => natural(priority(a), priority(b)) : (priority?.compare ?? natural);
}

class MinPriorityQueue extends PriorityQueue {
  /**
   * @param {Priority} [priority]
   * @param {any[]} [values]
   */
  constructor(priority, values) {
    super(orderBy(priority, 1), values);
  }
}

class MaxPriorityQueue extends PriorityQueue {
  /**
   * @param {Priority} [priority]
   * @param {any[]} [values]
   */
  constructor(priority, values) {
    super(orderBy(priority, -1), values);
  }
}

module.exports = { Deque, ListNode, MaxPriorityQueue, MinPriorityQueue, PriorityQueue, Queue, TreeNode };
