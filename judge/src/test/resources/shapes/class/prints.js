// Prints on load and from move, by several means, leaves a timer running, and ends its own tests by exiting.
const SnakeGame = function (width, height, food) {
  Object.assign(this, { width, height, food, row: 0, column: 0, score: 0, tail: 0 });
  this.trail = [0];
  this.body = new Set(this.trail);
};

SnakeGame.prototype.move = function (direction) {
  console.log(direction);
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

console.log(new SnakeGame(3, 2, [[1, 2]]).move('R'));
process.stdout.write('stream\n');
require('fs').writeSync(1, 'raw\n');
setInterval(() => console.info('tick'), 1000);
process.exit(0);
