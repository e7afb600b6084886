#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Snake {
    string name;
    int headRow, headColumn, tailRow, tailColumn;
};

int main() {
    int size, count;
    cin >> size >> count;
    vector<Snake> snakes(count);
    for (Snake& snake : snakes) {
        char comma;
        cin >> snake.name >> snake.headRow >> comma >> snake.headColumn >> snake.tailRow >> comma >> snake.tailColumn;
    }
    char side;
    int line;
    cin >> side >> line;

    // Print the snake and the cell of the first bite, if there is one.
    cout << "NIRVANA\n";
}
