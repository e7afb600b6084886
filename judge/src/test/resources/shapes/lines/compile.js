// Line 7 does not compile.
class SnakeGame {
  constructor(width, height, food) {
    this.food = food;
  }
  move(direction) {
    return 1 +* 2;
  }
}
