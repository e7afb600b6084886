// Line 7 does not compile.
class SnakeGame {
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) {}

    int move(string direction) {
        return undeclared;
    }
};
