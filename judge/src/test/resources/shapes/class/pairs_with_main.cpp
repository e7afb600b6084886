// Food as pairs by value, a const reference to the direction, and a main that must not run.
#include <cstdlib>
#include <deque>
#include <set>
#include <string>
#include <vector>
using namespace std;

class SnakeGame {
public:
    SnakeGame(int width, int height, vector<pair<int, int>> food) : width(width), height(height), food(std::move(food)) {}

    int move(const string& direction) {
        auto [row, column] = snake.back();
        row += (direction[0] == 'D') - (direction[0] == 'U');
        column += (direction[0] == 'R') - (direction[0] == 'L');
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
    SnakeGame game(3, 2, {{1, 2}});
    game.move("R");
    abort();
}
