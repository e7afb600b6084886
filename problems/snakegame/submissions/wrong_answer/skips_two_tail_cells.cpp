// Slip: leaves out the cell next to the tail, as well as the tail, once the snake has passed length 3.
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int width, height, pieces, count;
    std::cin >> width >> height >> pieces;
    std::vector<std::pair<int, int>> food(pieces);
    for (auto& [row, column] : food) std::cin >> row >> column;
    std::string moves;
    std::cin >> count >> moves;

    std::unordered_map<int, int> entered{{0, 0}};
    int row = 0, column = 0, score = 0;
    for (int time = 1; time <= count; time++) {
        char move = moves[time - 1];
        row += (move == 'D') - (move == 'U');
        column += (move == 'R') - (move == 'L');
        auto [visit, first] = entered.try_emplace(row * width + column, time);
        int reach = score > 2 ? score - 1 : score;
        if (row < 0 || row >= height || column < 0 || column >= width || (!first && time - visit->second <= reach)) {
            std::cout << "-1\n";
            break;
        }
        visit->second = time;
        if (score < pieces && food[score] == std::pair(row, column)) score++;
        std::cout << score << '\n';
    }
}
