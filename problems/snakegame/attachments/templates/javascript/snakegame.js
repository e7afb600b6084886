class SnakeGame {
  // Each piece of food is [row, column], in the order in which they appear.
  constructor(width, height, food) {
  }

  // The direction is 'U', 'D', 'L' or 'R'. Return the score, or -1 if the game is over.
  move(direction) {
    return 0;
  }
}
