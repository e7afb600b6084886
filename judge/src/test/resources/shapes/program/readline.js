// A whole program that has a function SnakeGame, and reads with readline.
function SnakeGame(width, height, food) {
  Object.assign(this, { width, height, food, row: 0, column: 0, score: 0, tail: 0 });
  this.trail = [0];
  this.body = new Set(this.trail);
}

SnakeGame.prototype.move = function (direction) {
  this.row += (direction === 'D') - (direction === 'U');
  this.column += (direction === 'R') - (direction === 'L');
  const { row, column, width, height } = this;
  const piece = this.food[this.score];
  if (piece && piece[0] === row && piece[1] === column) this.score++;
  else this.body.delete(this.trail[this.tail++]);
  const head = row * width + column;
  if (row < 0 || row >= height || column < 0 || column >= width || this.body.has(head)) return -1;
  this.trail.push(head);
  this.body.add(head);
  return this.score;
};

const tokens = [];
const reader = require('readline').createInterface({ input: process.stdin });
reader.on('line', (line) => tokens.push(...line.split(' ')));
reader.on('close', () => {
  const [width, height, pieces] = tokens.slice(0, 3).map(Number);
  const food = Array.from({ length: pieces }, (_, i) => [Number(tokens[3 + 2 * i]), Number(tokens[4 + 2 * i])]);
  const game = new SnakeGame(width, height, food);
  const results = [];
  for (const direction of tokens[4 + 2 * pieces]) {
    results.push(game.move(direction));
    if (results[results.length - 1] === -1) break;
  }
  console.log(results.join('\n'));
});
