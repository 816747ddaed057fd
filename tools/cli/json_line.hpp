#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include <wend/space/level.hpp>

namespace wend::cli {

/// One JSON object on one line, written in order with no tree behind it: a run may print millions of points.
class JsonLine {
public:
    /// The next thing written is its value.
    JsonLine& key(std::string_view name);

    void value(std::string_view text);
    /// With the fewest digits that read back exactly. What is not finite becomes null.
    void value(double number);
    void value(std::unsigned_integral auto count) { literal(std::to_string(count)); }
    void flag(bool is_set) { literal(is_set ? "true" : "false"); }
    void value(Vec2 point);
    /// `[x, y]` on the first floor, and `[x, y, "floor"]` on another.
    void value(const Level& level, const Position& at);

    void object(std::invocable auto write_members) { enclose('{', write_members, '}'); }
    void list(std::invocable auto write_items) { enclose('[', write_items, ']'); }
    void list(const auto& items, auto write_item) {
        list([&] {
            for (const auto& item : items) write_item(item);
        });
    }

    /// Closes the object, and gives its line.
    const std::string& close() { return text_ += "}\n"; }
    /// Likewise, and sends that to standard output.
    void print();

private:
    void literal(std::string_view text);
    void enclose(char open, auto write_contents, char close) {
        literal({&open, 1});
        write_contents();
        text_ += close;
    }

    std::string text_ = "{";
};

}  // namespace wend::cli
