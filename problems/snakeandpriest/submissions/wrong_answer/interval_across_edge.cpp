// Slip: takes the cells between head and tail as the body even when the snake lies across the edge.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Snake {
    std::string name;
    int headRow, headColumn, tailRow, tailColumn;
};

int main() {
    int size, count, line;
    char comma, side;
    std::cin >> size >> count;
    std::vector<Snake> snakes(count);
    for (Snake& s : snakes) std::cin >> s.name >> s.headRow >> comma >> s.headColumn >> s.tailRow >> comma >> s.tailColumn;
    std::cin >> side >> line;

    for (int time = 0; time < size; time++) {
        int place = side == 'N' || side == 'W' ? 1 + time : size - time;
        int row = side == 'N' || side == 'S' ? place : line;
        int column = side == 'N' || side == 'S' ? line : place;
        auto within = [&](int x, int head, int tail) {
            int shift = head > tail ? time : head < tail ? -time : 0;
            head = (head + shift - 1 + size) % size + 1;
            tail = (tail + shift - 1 + size) % size + 1;
            return std::min(head, tail) <= x && x <= std::max(head, tail);
        };
        for (const Snake& s : snakes) {
            if (within(row, s.headRow, s.tailRow) && within(column, s.headColumn, s.tailColumn)) {
                std::cout << s.name << ' ' << row << ',' << column << '\n';
                return 0;
            }
        }
    }
    std::cout << "NIRVANA\n";
}
