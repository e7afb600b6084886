// Plays one game with the contestant's SnakeGame class.
//
// The submission is included last, so that its macros and global names cannot change the driver.

#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace krait_driver {

// The real standard output. Descriptor 1 leads to standard error.
static std::FILE *results;

// Priority 101 is the earliest that a program may use: it precedes the submission's static initialisers.
[[gnu::constructor(101)]] static void divert_standard_output() {
    results = fdopen(dup(STDOUT_FILENO), "w");
    if (results == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        std::perror("cannot divert standard output");
        std::_Exit(EXIT_FAILURE);
    }
}

static int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) {
        std::fputs("the input ends where a number should be\n", stderr);
        std::exit(EXIT_FAILURE);
    }
    return number;
}

static char read_letter() {
    char letter;
    if (std::scanf(" %c", &letter) != 1) {
        std::fputs("the input ends where a move should be\n", stderr);
        std::exit(EXIT_FAILURE);
    }
    return letter;
}

template <class Cell> std::vector<Cell> read_food() {
    std::vector<Cell> food(read_number());
    for (Cell &cell : food) {
        const int row = read_number();
        const int column = read_number();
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

// An uncaught exception aborts the program, which would lose the debug output that is still buffered.
static void flush_debug_output_on_terminate() {
    static const std::terminate_handler report_exception = std::set_terminate([] {
        std::cout.flush();
        std::fflush(stdout);
        report_exception();
    });
}

template <class Game> int krait_play() {
    flush_debug_output_on_terminate();
    const int width = read_number();
    const int height = read_number();
    // The long long forms serve sources that begin with "#define int long long".
    Game *game = construct<Game, std::vector<int>, std::pair<int, int>, std::array<int, 2>, std::vector<long long>,
                           std::pair<long long, long long>, std::array<long long, 2>>(width, height);
    for (int remaining = read_number(); remaining > 0; remaining--) {
        const long long result = play_move(*game, read_letter());
        std::fprintf(results, "%lld\n", result);
        if (result == -1) {
            break;
        }
    }
    return std::fflush(results) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Defined below the submission, in names that its macros will not have taken ("int" may well be).
using KraitStatus = int;
static KraitStatus krait_play_submission();

} // namespace krait_driver

extern "C" int __wrap_main() {
    return krait_driver::krait_play_submission();
}

#include "{{submission}}"

krait_driver::KraitStatus krait_driver::krait_play_submission() {
    return krait_play<::SnakeGame>();
}
