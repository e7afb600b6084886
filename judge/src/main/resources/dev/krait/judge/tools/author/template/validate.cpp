// Exits with 42 for a valid input. Be strict: shrinking takes whatever this accepts.
#include <cstdlib>
#include <iostream>
#include <string>

void require(bool condition, const std::string &complaint) {
    if (!condition) {
        std::cerr << complaint << '\n';
        std::exit(43);
    }
}

int integer(int least, int most, char after) {
    std::string text;
    require(std::getline(std::cin, text, after) && !std::cin.eof(), "the input ends too early");
    long value = std::strtol(text.c_str(), nullptr, 10);
    require(text == std::to_string(value), "not an integer: " + text);
    require(least <= value && value <= most, "out of range: " + text);
    return static_cast<int>(value);
}

int main() {
    int n = integer(1, 1000, '\n');
    for (int i = 1; i <= n; i++)
        integer(-1000, 1000, i < n ? ' ' : '\n');
    require(std::cin.peek() == std::char_traits<char>::eof(), "there is text after the numbers");
    return 42;
}
