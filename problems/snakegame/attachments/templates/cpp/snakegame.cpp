#include <string>
#include <vector>
using namespace std;

class SnakeGame {
public:
    // Each piece of food is {row, column}, in the order in which they appear.
    SnakeGame(int width, int height, vector<vector<int>>& food) {
    }

    // The direction is "U", "D", "L" or "R". Return the score, or -1 if the game is over.
    int move(string direction) {
        return 0;
    }
};
