// Slip: scans the whole body on every move.
#include <deque>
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

    std::deque<std::pair<int, int>> body{{0, 0}};
    int row = 0, column = 0, score = 0;
    for (int time = 1; time <= count; time++) {
        char move = moves[time - 1];
        row += (move == 'D') - (move == 'U');
        column += (move == 'R') - (move == 'L');
        std::pair head(row, column);
        if (score < pieces && food[score] == head) {
            score++;
        } else {
            body.pop_front();
        }
        bool bitten = false;
        for (const auto& cell : body) bitten |= cell == head;
        if (row < 0 || row >= height || column < 0 || column >= width || bitten) {
            std::cout << "-1\n";
            break;
        }
        body.push_back(head);
        std::cout << score << '\n';
    }
}
