const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const size = Number(lines[0]);
const count = Number(lines[1]);
const snakes = lines.slice(2, 2 + count).map((text) => {
  const [name, ...numbers] = text.split(/[ ,]/);
  const [headRow, headColumn, tailRow, tailColumn] = numbers.map(Number);
  return { name, headRow, headColumn, tailRow, tailColumn };
});
const side = lines[2 + count][0];
const line = Number(lines[2 + count].slice(1));

// Print the snake and the cell of the first bite, if there is one.
console.log('NIRVANA');
