// Plays one game with the contestant's SnakeGame class, up to the first -1.

#include "krait_runtime.h"

namespace krait {

template <class Value> Value scan(const char *format) {
    Value value;
    if (std::scanf(format, &value) != 1) {
        fail("the input ends too early");
    }
    return value;
}

template <class Cell> std::vector<Cell> read_food() {
    std::vector<Cell> food(scan<int>("%d"));
    for (Cell &cell : food) {
        const int row = scan<int>("%d");
        const int column = scan<int>("%d");
        cell = Cell{row, column};
    }
    return food;
}

// Reads the food as the first of the cell types that the constructor takes, and constructs the game.
// Both are on the heap and never freed: the game may be huge, and may keep a reference to the food.
template <class Game, class Cell, class... OtherCells> Game *construct(int width, int height) {
    using Food = std::vector<Cell>;
    if constexpr (std::is_constructible_v<Game, int &, int &, Food &>) {
        return new Game(width, height, *new Food(read_food<Cell>()));
    } else if constexpr (std::is_constructible_v<Game, int &, int &, Food &&>) {
        return new Game(width, height, std::move(*new Food(read_food<Cell>())));
    } else if constexpr (sizeof...(OtherCells) > 0) {
        return construct<Game, OtherCells...>(width, height);
    } else {
        static_assert(sizeof(Game) == 0,
                      "SnakeGame needs a public constructor (int width, int height, vector<vector<int>>& food)");
        return nullptr;
    }
}

// Prefers a string to a char: where a class has both, the second is usually its own helper.
template <class Game> long long play_move(Game &game, char letter) {
    std::string direction(1, letter);
    if constexpr (requires { game.move(direction); }) {
        return game.move(direction);
    } else if constexpr (requires { game.move(std::move(direction)); }) {
        return game.move(std::move(direction));
    } else if constexpr (requires { game.move(direction.data()); }) {
        return game.move(direction.data());
    } else if constexpr (requires { game.move(letter); }) {
        return game.move(letter);
    } else {
        static_assert(sizeof(Game) == 0, "SnakeGame needs a public method int move(string direction)");
        return 0;
    }
}

template <class Game> std::string krait_play() {
    const int width = scan<int>("%d");
    const int height = scan<int>("%d");
    // The long long forms serve sources that begin with "#define int long long".
    Game *game = construct<Game, std::vector<int>, std::pair<int, int>, std::array<int, 2>, std::vector<long long>,
                           std::pair<long long, long long>, std::array<long long, 2>>(width, height);
    std::string lines;
    for (long long remaining = scan<int>("%d"), result = 0; remaining > 0 && result != -1; remaining--) {
        result = play_move(*game, scan<char>(" %c"));
        lines.append(!lines.empty(), '\n') += std::to_string(result);
    }
    return lines;
}

} // namespace krait

#include "{{submission}}"

krait::KraitText krait::krait_answer() {
    return krait_play<::SnakeGame>();
}
