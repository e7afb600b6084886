// A whole program that has a class SnakeGame, and reads with scanf.
#include <cstdio>
#include <deque>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class SnakeGame {
public:
    SnakeGame(int width, int height, vector<pair<int, int>> food) : width(width), height(height), food(food) {}

    int move(char direction) {
        auto [row, column] = snake.back();
        row += (direction == 'D') - (direction == 'U');
        column += (direction == 'R') - (direction == 'L');
        pair<int, int> cell{row, column};
        bool eats = score < (int)food.size() && food[score] == cell;
        if (!eats) {
            body.erase(snake.front());
            snake.pop_front();
        }
        if (row < 0 || row >= height || column < 0 || column >= width || body.count(cell) > 0) return -1;
        snake.push_back(cell);
        body.insert(cell);
        return score += eats;
    }

private:
    int width, height, score = 0;
    vector<pair<int, int>> food;
    deque<pair<int, int>> snake{{0, 0}};
    set<pair<int, int>> body{{0, 0}};
};

int main() {
    int width, height, count;
    if (scanf("%d %d %d", &width, &height, &count) != 3) return 1;
    vector<pair<int, int>> food(count);
    for (auto& [row, column] : food) {
        if (scanf("%d %d", &row, &column) != 2) return 1;
    }
    if (scanf("%d ", &count) != 1) return 1;
    SnakeGame game(width, height, food);
    for (int result = 0; count > 0 && result != -1; count--) {
        result = game.move(getchar());
        printf("%d\n", result);
    }
}
