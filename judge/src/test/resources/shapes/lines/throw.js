// Line 7 throws.
class SnakeGame {
  constructor(width, height, food) {
    this.food = food;
  }
  move(direction) {
    throw new Error('no move');
  }
}
