// A function with a prototype, never exported.
var SnakeGame = function (width, height, food) {
  Object.assign(this, { width, height, food, row: 0, column: 0, score: 0, tail: 0 });
  this.trail = [0];
  this.body = new Set(this.trail);
};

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
