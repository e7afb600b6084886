// @ts-check
// Loads a solution as LeetCode would, and keeps what it prints out of its answer.
'use strict';

const fs = require('fs');
const { createRequire, syncBuiltinESMExports } = require('module');
const path = require('path');
const { Writable } = require('stream');
const { pathToFileURL } = require('url');
const vm = require('vm');
const offered = require('./krait_offered.js');

/** @typedef {(name: string) => any} Lookup finds a function or class that the solution declares or exports */

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
const MOST_DEBUG_BYTES = 1 << 18;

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
 * A stream to standard error that drops all but the start, so that printing cannot exceed the output limit.
 * @returns {Writable}
 */
function openDebugStream() {
  let room = MOST_DEBUG_BYTES;
  const stream = new Writable({
    write(chunk, _encoding, done) {
      if (room > 0) {
        writeAll(STDERR, chunk.subarray(0, room));
        room -= chunk.length;
        if (room <= 0) {
          writeAll(STDERR, Buffer.from('\n[further debug output is dropped]\n'));
          // Formatting what would be dropped takes far longer than printing does in other languages.
          console.log = () => {};
        }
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

/**
 * Runs the source as a CommonJS module that is not the main one.
 * @param {string} file
 * @param {string} source
 * @param {string} probe an expression to evaluate after the source
 * @returns {[any, any]} the expression's value, and the exports
 */
function loadScript(file, source, probe) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  const run = vm.compileFunction(`${source}\n;return ${probe};`, parameters, { filename: file });
  const own = { exports: {}, parent: module };
  return [run.call(own.exports, own.exports, createRequire(file), own, file, path.dirname(file)), own.exports];
}

/**
 * Runs the source as an ES module. It is loaded from a data URL, as Node decides by a file's name whether it
 * is a module; such a URL has no folder, so relative imports are made absolute.
 * @param {string} file
 * @param {string} source
 * @param {string} probe an expression to evaluate after the source
 * @returns {Promise<[any, any]>} the expression's value, and the exports
 */
async function loadModule(file, source, probe) {
  const text = source.replace(
    /\b(from|import)(\s*)(['"])(\.\.?\/.*?)\3/g,
    (_match, keyword, space, _quote, other) => `${keyword}${space}"${new URL(other, pathToFileURL(file))}"`,
  );
  const ending = `\n;export const kraitDeclared = ${probe};\n//# sourceURL=${pathToFileURL(file)}`;
  Object.assign(globalThis, { require: createRequire(file) });
  const exported = await import(`data:text/javascript;base64,${Buffer.from(text + ending).toString('base64')}`);
  return [exported.kraitDeclared, exported];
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
 * @param {string} file
 * @param {string[]} names those to look for; the first may also be the default export
 * @returns {Promise<Lookup>}
 */
async function load(file, names) {
  const source = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '').replace(/^#!/, '//');
  // It sees what is declared even when nothing is exported.
  const probe = `{${names.map((name) => `${name}: typeof ${name} === 'undefined' ? undefined : ${name}`)}}`;
  Object.assign(globalThis, offered);
  // Tests that run on load may end by exiting, which must not end the run before it starts.
  const { exit } = process;
  Object.assign(process, { exit() {} });
  const [declared, exported] = await (isModule(source) ? loadModule : loadScript)(file, source, probe);
  Object.assign(process, { exit });
  return (name) =>
    [declared?.[name], exported?.[name], ...(name === names[0] ? [exported?.default, exported] : [])].find(
      (place) => typeof place === 'function',
    );
}

/**
 * On another judge the driver is not told the solution's name, and takes the file that is not its own.
 * @returns {string}
 */
function findSolution() {
  const names = fs.readdirSync(__dirname).filter((name) => /^(?!krait_|main\.js$).*\.js$/.test(name));
  return names.find((name) => /^solution/i.test(name)) ?? names.sort()[0];
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  writeAll(STDERR, Buffer.from(`${message}\n`));
  process.exit(1);
}

/**
 * @param {Lookup} lookup
 * @param {string} name
 * @param {unknown[]} values
 */
function construct(lookup, name, values) {
  const Class = lookup(name) ?? fail(`the solution neither declares ${name} at its top level nor exports it`);
  // An arrow function has no prototype, and can only be a factory.
  return Class.prototype ? new Class(...values) : Class(...values);
}

/**
 * Prints the answer that a function gets from the loaded solution and the input. A rejection ends the process with
 * its stack trace and a non-zero status.
 * @param {string} file
 * @param {string[]} names what the solution may declare
 * @param {(lookup: Lookup, input: string) => string} answer
 */
async function run(file, names, answer) {
  const input = fs.readFileSync(STDIN, 'utf8');
  divertStandardOutput();
  const find = await load(path.resolve(__dirname, file || findSolution()), names);
  writeAll(STDOUT, Buffer.from(`${answer(find, input)}\n`));
  // Timers that the solution left behind must not keep the process alive.
  process.exit(0);
}

module.exports = { construct, fail, run };
