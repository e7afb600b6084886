// Prints from a static initialiser, from move and from a static destructor, by three different means.
#include <unistd.h>

static const bool fast = [] {
    ios::sync_with_stdio(false);
    cout << "loading" << endl;
    return write(1, "raw\n", 4) == 4;
}();

static struct Farewell {
    ~Farewell() { puts("done"); }
} farewell;

class SnakeGame {
public:
    SnakeGame(int width, int height, vector<vector<int>> food) : width(width), height(height), food(food) {}

    int move(string& direction) {
        cout << direction;
        printf("%d\n", score);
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
    vector<vector<int>> food;
    deque<pair<int, int>> snake{{0, 0}};
    set<pair<int, int>> body{{0, 0}};
};
