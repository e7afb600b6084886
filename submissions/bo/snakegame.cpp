// Example: a class that scans its whole body on every move. Too slow for long snakes: TLE, 60 points.
class SnakeGame {
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}

    int move(string direction) {
        auto [row, column] = snake.front();
        if (direction == "U") row--;
        if (direction == "D") row++;
        if (direction == "L") column--;
        if (direction == "R") column++;
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;

        if (score < ssize(food) && food[score][0] == row && food[score][1] == column) {
            score++;
        } else {
            snake.pop_back();
        }
        if (find(snake.begin(), snake.end(), pair{row, column}) != snake.end()) return -1;
        snake.emplace_front(row, column);
        return score;
    }

private:
    int width, height, score = 0;
    vector<vector<int>> food;
    deque<pair<int, int>> snake{{0, 0}};
};
