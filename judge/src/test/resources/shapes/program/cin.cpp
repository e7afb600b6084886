// A whole program that has a class SnakeGame, and reads with cin.
#include <iostream>
#include <string>
#include <deque>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class SnakeGame {
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}

    int move(string direction) {
        auto [row, column] = snake.back();
        row += (direction[0] == 'D') - (direction[0] == 'U');
        column += (direction[0] == 'R') - (direction[0] == 'L');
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
    vector<vector<int>>& food;
    deque<pair<int, int>> snake{{0, 0}};
    set<pair<int, int>> body{{0, 0}};
};

int main() {
    int width, height, count;
    cin >> width >> height >> count;
    vector<vector<int>> food(count, vector<int>(2));
    for (auto& piece : food) cin >> piece[0] >> piece[1];
    string moves;
    cin >> count >> moves;
    SnakeGame game(width, height, food);
    for (char letter : moves) {
        int result = game.move(string(1, letter));
        cout << result << '\n';
        if (result == -1) break;
    }
}
