// A competitor's template: macros, common global names, and move(char).
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define play(game) game.move('R')

int results, width, height, read_number;

struct SnakeGame {
    SnakeGame(int width, int height, const vector<vector<int>>& food) : width(width), height(height), food(food) {}

    int move(char direction) {
        auto [row, column] = snake.back();
        row += (direction == 'D') - (direction == 'U');
        column += (direction == 'R') - (direction == 'L');
        pair<int, int> cell{row, column};
        bool eats = score < (int)food.size() && food[score][0] == row && food[score][1] == column;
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
    const vector<vector<int>>& food;
    deque<pair<int, int>> snake{{0, 0}};
    set<pair<int, int>> body{{0, 0}};
};

signed main() {
    SnakeGame game(3, 2, {{1, 2}});
    cout << play(game) << endl;
    return 3;
}
