// Its own Point and Node, a specialisation inside namespace std, and a private overload of move.
#include <queue>
#include <string_view>
#include <unordered_set>
#include <vector>

struct Point {
    int row, column;
    bool operator==(const Point&) const = default;
};

struct Node {
    Point point;
};

namespace std {
template <>
struct hash<Point> {
    size_t operator()(const Point& point) const { return point.row * 10007L + point.column; }
};
}  // namespace std

class SnakeGame final {
    int width, height, score = 0;
    std::vector<std::vector<int>> food;
    std::queue<Node> snake;
    std::unordered_set<Point> body{Point{0, 0}};

    Point move(char letter) const {
        Point head = snake.back().point;
        return {head.row + (letter == 'D') - (letter == 'U'), head.column + (letter == 'R') - (letter == 'L')};
    }

public:
    SnakeGame(int width, int height, std::vector<std::vector<int>>&& food)
        : width(width), height(height), food(std::move(food)) {
        snake.push({{0, 0}});
    }

    int move(std::string_view direction) {
        Point head = move(direction[0]);
        if (score < std::ssize(food) && head == Point{food[score][0], food[score][1]}) {
            score++;
        } else {
            body.erase(snake.front().point);
            snake.pop();
        }
        snake.push({head});
        bool inside = head.row >= 0 && head.row < height && head.column >= 0 && head.column < width;
        return inside && body.insert(head).second ? score : -1;
    }
};
