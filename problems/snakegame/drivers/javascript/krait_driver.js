// @ts-check
// Plays one game with the contestant's SnakeGame class.
'use strict';

const fs = require('fs');
const { createRequire, syncBuiltinESMExports } = require('module');
const path = require('path');
const { Writable } = require('stream');
const { pathToFileURL } = require('url');
const vm = require('vm');

/** @typedef {{ move(direction: string): unknown }} Game */
/** @typedef {{ width: number, height: number, food: number[][], moves: string }} Input */

const SUBMISSION = path.resolve('{{submission}}');
const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
const DEBUG_BUFFER_BYTES = 1 << 16;

/** An expression to put after the source. It sees the class even when nothing is exported. */
const DECLARED_CLASS = "typeof SnakeGame === 'undefined' ? undefined : SnakeGame";

// Taken before divertStandardOutput replaces it.
const { writeSync } = fs;

/**
 * @param {number} descriptor
 * @param {Buffer} bytes
 */
function writeAll(descriptor, bytes) {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // A pipe that is full and does not block: its reader will make room.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') {
        throw error;
      }
    }
  }
}

/**
 * A buffered stream to standard error, so that a line of debug output on every move stays cheap.
 * @returns {Writable}
 */
function openDebugStream() {
  /** @type {Buffer[]} */
  const chunks = [];
  let size = 0;
  const flush = () => {
    writeAll(STDERR, Buffer.concat(chunks.splice(0)));
    size = 0;
  };
  process.on('exit', flush);
  const stream = new Writable({
    write(chunk, _encoding, done) {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= DEBUG_BUFFER_BYTES) {
        flush();
      }
      done();
    },
  });
  return Object.assign(stream, { fd: STDERR });
}

/** Node cannot duplicate a descriptor, so each way of reaching standard output is diverted in turn. */
function divertStandardOutput() {
  // The console looks process.stdout up on its first use.
  Object.defineProperty(process, 'stdout', { value: openDebugStream() });
  const functions = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (fs));
  for (const name of ['write', 'writev', 'writeFile', 'appendFile'].flatMap((name) => [name, `${name}Sync`])) {
    const original = functions[name];
    functions[name] = (/** @type {unknown} */ target, /** @type {unknown[]} */ ...rest) =>
      original(target === STDOUT || target === '/dev/stdout' ? STDERR : target, ...rest);
  }
  syncBuiltinESMExports();
}

/** @returns {Input} */
function readInput() {
  const tokens = fs.readFileSync(STDIN, 'latin1').trim().split(/\s+/);
  let position = 0;
  const nextNumber = () => Number(tokens[position++]);
  const width = nextNumber();
  const height = nextNumber();
  const food = Array.from({ length: nextNumber() }, () => [nextNumber(), nextNumber()]);
  const count = nextNumber();
  return { width, height, food, moves: tokens.slice(position).join('').slice(0, count) };
}

/**
 * Runs the source as a CommonJS module that is not the main one.
 * @param {string} source
 * @returns {unknown[]} the places where the class may be
 */
function loadScript(source) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  const run = vm.compileFunction(`${source}\n;return ${DECLARED_CLASS};`, parameters, { filename: SUBMISSION });
  /** @type {{ exports: any, parent: unknown }} */
  const own = { exports: {}, parent: module };
  const ownRequire = createRequire(SUBMISSION);
  const declared = run.call(own.exports, own.exports, ownRequire, own, SUBMISSION, path.dirname(SUBMISSION));
  return [declared, own.exports?.SnakeGame, own.exports?.default, own.exports];
}

/**
 * Runs the source as an ES module. It is loaded from a data URL, as Node decides by a file's name whether it
 * is a module; such a URL has no folder, so relative imports are made absolute.
 * @param {string} source
 * @returns {Promise<unknown[]>} the places where the class may be
 */
async function loadModule(source) {
  const text = source.replace(
    /\b(from|import)(\s*)(['"])(\.\.?\/.*?)\3/g,
    (_match, keyword, space, _quote, file) => `${keyword}${space}"${new URL(file, pathToFileURL(SUBMISSION))}"`,
  );
  const ending = `\n;export const kraitDeclared = ${DECLARED_CLASS};\n//# sourceURL=${pathToFileURL(SUBMISSION)}`;
  Object.assign(globalThis, { require: createRequire(SUBMISSION) });
  const exported = await import(`data:text/javascript;base64,${Buffer.from(text + ending).toString('base64')}`);
  return [exported.kraitDeclared, exported.SnakeGame, exported.default];
}

/**
 * @param {string} source
 * @returns {boolean} whether it has import or export statements, which a script cannot
 */
function isModule(source) {
  try {
    vm.compileFunction(source);
    return false;
  } catch {
    return /(?:^|[;}])\s*(?:import|export)\b(?!\s*\()/m.test(source);
  }
}

/**
 * @param {Input} input
 * @returns {Promise<Game>}
 */
async function construct({ width, height, food }) {
  const source = fs.readFileSync(SUBMISSION, 'utf8').replace(/^\uFEFF/, '');
  // Tests that run on load may end by exiting, which must not end the game before it starts.
  const { exit } = process;
  Object.assign(process, { exit() {} });
  const places = isModule(source) ? await loadModule(source) : loadScript(source);
  Object.assign(process, { exit });
  const SnakeGame = /** @type {any} */ (places.find((place) => typeof place === 'function'));
  if (SnakeGame === undefined) {
    throw new Error('the submission neither declares SnakeGame at its top level nor exports it');
  }
  // An arrow function has no prototype, and can only be a factory.
  return SnakeGame.prototype ? new SnakeGame(width, height, food) : SnakeGame(width, height, food);
}

async function main() {
  const input = readInput();
  divertStandardOutput();
  const game = await construct(input);
  const lines = [];
  for (const direction of input.moves) {
    const line = String(game.move(direction));
    lines.push(line);
    if (line === '-1') {
      break;
    }
  }
  writeAll(STDOUT, Buffer.from(`${lines.join('\n')}\n`));
  // Timers that the submission left behind must not keep the process alive.
  process.exit(0);
}

// A rejection ends the process with its stack trace and a non-zero status.
main();
