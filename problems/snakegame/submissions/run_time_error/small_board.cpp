// Slip: keeps the board in an array of 1,000 by 1,000 cells.
#include <array>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int width, height, pieces, count;
    std::cin >> width >> height >> pieces;
    std::vector<std::pair<int, int>> food(pieces);
    for (auto& [row, column] : food) std::cin >> row >> column;
    std::string moves;
    std::cin >> count >> moves;

    static std::array<std::array<int, 1000>, 1000> entered;
    int row = 0, column = 0, score = 0;
    for (int time = 1; time <= count; time++) {
        char move = moves[time - 1];
        row += (move == 'D') - (move == 'U');
        column += (move == 'R') - (move == 'L');
        if (row < 0 || row >= height || column < 0 || column >= width ||
            (entered.at(row).at(column) > 0 && time - entered[row][column] <= score)) {
            std::cout << "-1\n";
            break;
        }
        entered[row][column] = time;
        if (score < pieces && food[score] == std::pair(row, column)) score++;
        std::cout << score << '\n';
    }
}
