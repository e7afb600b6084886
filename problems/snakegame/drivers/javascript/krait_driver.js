// @ts-check
// Plays one game with the contestant's SnakeGame class, up to the first -1.
'use strict';

const { construct, run } = require('./krait_runtime.js');

run('{{submission}}', ['SnakeGame'], (lookup, input) => {
  const tokens = input.trim().split(/\s+/);
  let position = 0;
  const nextNumber = () => Number(tokens[position++]);
  const [width, height] = [nextNumber(), nextNumber()];
  const food = Array.from({ length: nextNumber() }, () => [nextNumber(), nextNumber()]);
  const count = nextNumber();
  const game = construct(lookup, 'SnakeGame', [width, height, food]);
  const lines = [];
  for (const direction of tokens.slice(position).join('').slice(0, count)) {
    lines.push(String(game.move(direction)));
    if (lines[lines.length - 1] === '-1') {
      break;
    }
  }
  return lines.join('\n');
});
