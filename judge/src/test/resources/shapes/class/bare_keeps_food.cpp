// No includes, no using directive, a kept reference to the food, and C++20 library calls.
class SnakeGame {
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}

    int move(string direction) {
        auto [row, column] = snake.back();
        row += (direction[0] == 'D') - (direction[0] == 'U');
        column += (direction[0] == 'R') - (direction[0] == 'L');
        pair<int, int> cell{row, column};
        bool eats = score < (int)food.size() && ranges::equal(food[score], array{row, column});
        if (!eats) {
            body.erase(snake.front());
            snake.pop_front();
        }
        if (row < 0 || row >= height || column < 0 || column >= width || body.contains(cell)) return -1;
        snake.push_back(cell);
        body.insert(cell);
        return score += eats;
    }

private:
    int width, height, score = 0;
    vector<vector<int>>& food;
    deque<pair<int, int>> snake{{0, 0}};
    set<pair<int, int>> body{{0, 0}};
};
