// Calls a solution with arguments from JSON lines.
#pragma once

#include "krait_runtime.h"

namespace krait {

constexpr std::size_t MOST_TREE_NODES = 5000000;

// A solution may have its own types of node, so they are known by their members.
template <class T> constexpr bool is_list = requires(T node) {
    node->next;
};
template <class T> constexpr bool is_tree = requires(T node) {
    node->left;
};

class Reader {
  public:
    Reader() {
        char bytes[1 << 16];
        for (ssize_t size; (size = ::read(STDIN_FILENO, bytes, sizeof bytes)) > 0;) {
            text.append(bytes, size);
        }
        at = text.c_str();
    }

    void open() {
        require(accept('['));
    }

    // Whether the open array has another element. If not, it is closed.
    bool more() {
        return accept(',') || !accept(']');
    }

    template <class T> T next() {
        accept(',');
        if constexpr (std::is_same_v<T, std::string>) {
            return string();
        } else if constexpr (std::is_same_v<T, char>) {
            return string()[0];
        } else if constexpr (std::is_same_v<T, bool>) {
            const bool truth = accept_word("true");
            require(truth || accept_word("false"));
            return truth;
        } else if constexpr (std::is_arithmetic_v<T>) {
            char *end;
            const T number = std::is_integral_v<T> ? T(std::strtoll(at, &end, 10)) : T(std::strtod(at, &end));
            require(std::exchange(at, end) != end);
            return number;
        } else if constexpr (is_tree<T> || is_list<T>) {
            return linked<T>();
        } else {
            T elements;
            for (open(); more();) {
                elements.push_back(next<typename T::value_type>());
            }
            return elements;
        }
    }

  private:
    std::string text;
    const char *at;

    static void require(bool condition) {
        if (!condition) {
            fail("the input is not JSON of the signature's types");
        }
    }

    bool accept(char sign) {
        while (*at > 0 && *at <= ' ') {
            at++;
        }
        return *at == sign && ++at;
    }

    bool accept_word(const char *word) {
        const bool found = accept(*word);
        for (word++; found && *word != 0; word++) {
            require(accept(*word));
        }
        return found;
    }

    unsigned code_unit() {
        unsigned unit = 0;
        require(strnlen(at, 4) == 4 && std::from_chars(at, at + 4, unit, 16).ptr == at + 4);
        at += 4;
        return unit;
    }

    void append_code_point(std::string &value) {
        unsigned point = code_unit();
        if (point >> 10 == 0x36 && at[0] == '\\' && at[1] == 'u') {
            at += 2;
            point = 0x10000 + ((point & 0x3ff) << 10) + (code_unit() & 0x3ff);
        }
        const int following = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
        value += char((following == 0 ? 0 : 0xff80 >> following) | point >> 6 * following);
        for (int left = following - 1; left >= 0; left--) {
            value += char(0x80 | (point >> 6 * left & 0x3f));
        }
    }

    std::string string() {
        std::string value;
        for (require(accept('"')); *at != '"';) {
            require(at[0] != 0 && at[1] != 0);
            if (const char letter = *at++; letter != '\\') {
                value += letter;
            } else if (const char escape = *at++; escape == 'u') {
                append_code_point(value);
            } else {
                const std::size_t named = std::string_view("bfnrt").find(escape);
                value += named == std::string_view::npos ? escape : "\b\f\n\r\t"[named];
            }
        }
        at++;
        return value;
    }

    // Each node comes from a plain new, since a solution may delete it.
    template <class T> T node() {
        using Node = std::remove_pointer_t<T>;
        if (accept_word("null")) {
            return nullptr;
        } else if constexpr (std::is_constructible_v<Node, int>) {
            return new Node(next<decltype(Node::val)>());
        } else {
            T made = new Node();
            made->val = next<decltype(Node::val)>();
            return made;
        }
    }

    template <class T> T linked() {
        std::vector<T> nodes;
        for (open(); more();) {
            nodes.push_back(node<T>());
        }
        std::size_t taken = 0;
        const auto take = [&] { return taken < nodes.size() ? nodes[taken++] : nullptr; };
        const T first = take();
        for (const T each : nodes) {
            if constexpr (!is_tree<T>) {
                each->next = take();
            } else if (each != nullptr) {
                each->left = take();
                each->right = take();
            }
        }
        return first;
    }
};

inline void write_string(std::string &json, std::string_view text) {
    json += '"';
    for (const unsigned char letter : text) {
        char escape[8];
        if (letter < ' ') {
            json.append(escape, std::snprintf(escape, sizeof escape, "\\u%04x", letter));
        } else {
            json.append(letter == '"' || letter == '\\', '\\') += char(letter);
        }
    }
    json += '"';
}

template <class T> std::vector<T> nodes_of(T first) {
    std::vector<T> nodes{first};
    for (std::size_t index = 0; index < nodes.size(); index++) {
        if (const T node = nodes[index]; node == nullptr) {
            continue;
        } else if constexpr (is_tree<T>) {
            nodes.push_back(node->left);
            nodes.push_back(node->right);
            if (nodes.size() > 2 * MOST_TREE_NODES) {
                fail("the tree in the answer has a cycle, or more than 5000000 nodes");
            }
        } else if (node->next == nodes[index / 2]) {
            fail("the list in the answer has a cycle");
        } else {
            nodes.push_back(node->next);
        }
    }
    while (!nodes.empty() && nodes.back() == nullptr) {
        nodes.pop_back();
    }
    return nodes;
}

template <class T> void write_json(std::string &json, const T &value) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
        write_string(json, value);
    } else if constexpr (std::is_same_v<T, char>) {
        write_string(json, {&value, 1});
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::vector<bool>::reference>) {
        json += value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        char digits[64];
        if (std::isfinite(double(value))) {
            json.append(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
        } else {
            json += value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN";
        }
    } else {
        json += '[';
        if constexpr (is_tree<T> || is_list<T>) {
            for (const T node : nodes_of(value)) {
                node == nullptr ? void(json += "null") : write_json(json, node->val);
                json += ',';
            }
        } else {
            for (const auto &element : value) {
                write_json(json, element);
                json += ',';
            }
        }
        json.resize(json.size() - (json.back() == ','));
        json += ']';
    }
}

// The names that the generated call uses begin with "krait", which no macro of a solution will have taken.
class KraitCalls {
  public:
    std::string krait_json;

    // Never freed, as a solution may keep a reference to an argument.
    template <class T> T &krait_read() {
        static auto *const kept = new std::deque<T>();
        return kept->emplace_back(input.next<T>());
    }

    template <class T> void krait_write(const T &value) {
        write_json(krait_json, value);
    }

    // Reads the names in a design problem, up to the constructor's arguments.
    void krait_begin() {
        names = input.next<std::vector<std::string>>();
        input.open();
        input.open();
        krait_json = "[";
    }

    // Ends a call, and goes on to the arguments of the next one if there is one.
    bool krait_advance() {
        krait_json += krait_json.back() == '[' || krait_json.back() == ',' ? "null" : "";
        if (input.more() || input.more() != (++current < names.size())) {
            fail("the input's calls do not fit the signature");
        }
        krait_json += current < names.size() ? ',' : ']';
        return current < names.size() && (input.open(), true);
    }

    bool krait_is(const char *name) const {
        return names[current] == name;
    }

  private:
    Reader input;
    std::vector<std::string> names;
    std::size_t current = 0;
};

} // namespace krait
