#include "bif.hpp"

#include <map>

#include <fmt/format.h>

#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>
#include <wend/source/text.hpp>

#include "json_making.hpp"

namespace wend::source {
namespace {

struct BadBif {};

class BifReader {
public:
    BifReader(std::string_view text, Diagnostics& diagnostics) : rest_{text}, diagnostics_{diagnostics} { advance(); }

    JsonValue read() {
        JsonValue network{JsonObject{}, 1};
        while (!is_at_end_) {
            if (take("network")) {
                if (token_ != "{") put(network, "name", word());
                expect("{");
                while (!take("}")) skip_property();
            } else if (take("variable")) {
                read_variable();
            } else if (take("probability")) {
                read_probability();
            } else {
                fail_for("network, variable or probability");
            }
        }
        if (variables_.empty()) fail(0, "there is no variable here; save the network again as BIF");
        for (Table& table : tables_) attach(table);
        for (JsonValue& variable : variables_) append(network, "variables", std::move(variable));
        return network;
    }

private:
    struct Table {
        JsonValue child;
        JsonList parents;
        JsonValue rows{JsonObject{}};
        std::optional<JsonValue> whole;  ///< From `table`.
    };

    [[noreturn]] void fail(int line, std::string message) {
        diagnostics_.error(line, std::move(message));
        throw BadBif{};
    }
    [[noreturn]] void fail_for(std::string_view expected) {
        fail(line_, is_at_end_ ? fmt::format("the file ends where {} should be", expected)
                               : fmt::format("{} should be where {} is", expected, quote(token_)));
    }

    void skip(std::size_t count) {
        count = std::min(count, rest_.size());
        line_ += static_cast<int>(std::ranges::count(rest_.substr(0, count), '\n'));
        rest_.remove_prefix(count);
    }

    /// Commas and bars only separate, as spaces do.
    void advance() {
        for (;;) {
            skip(rest_.find_first_not_of(" \t\n,|"));
            if (!rest_.starts_with("//") && !rest_.starts_with("/*")) break;
            const std::string_view closer = rest_[1] == '/' ? "\n" : "*/";
            skip(std::min(rest_.find(closer, 2), rest_.size()) + closer.size());
        }
        is_at_end_ = rest_.empty();
        is_quoted_ = rest_.starts_with('"');
        const std::size_t end =
            is_quoted_ ? rest_.find('"', 1) : std::max<std::size_t>(rest_.find_first_of(" \t\n,|;{}()[]"), 1);
        token_ = is_quoted_ ? rest_.substr(1, end - 1) : rest_.substr(0, end);
        skip(token_.size() + (is_quoted_ ? 2 : 0));
    }

    bool take(std::string_view token) {
        if (is_at_end_ || is_quoted_ || token_ != token) return false;
        advance();
        return true;
    }
    void expect(std::string_view token) {
        if (!take(token)) fail_for(quote(token));
    }

    JsonValue word() {
        if (is_at_end_ || (!is_quoted_ && token_.find_first_of(";{}()[]") == 0)) fail_for("a name");
        JsonValue made{std::string{token_}, line_};
        advance();
        return made;
    }

    JsonList words_until(std::string_view closer) {
        JsonList words;
        while (!take(closer)) words.push_back(word());
        return words;
    }

    JsonValue numbers() {
        JsonValue row{JsonList{}, line_};
        for (; !take(";"); advance()) {
            const Value number = is_at_end_ ? Value{} : read_loosely(token_).value_or(Value{});
            if (!fits(number.type, ValueType::number)) fail_for("a probability or \";\"");
            JsonValue& cell = std::get<JsonList>(row.data).emplace_back();
            cell.data = number.number();
            cell.line = line_;
        }
        return row;
    }

    void skip_property() {
        if (!take("property")) fail_for("a property or \"}\"");
        for (; !take(";"); advance()) {
            if (is_at_end_) fail_for("\";\"");
        }
    }

    void read_variable() {
        JsonValue variable{JsonObject{}, line_};
        places_.try_emplace(*put(variable, "name", word()).as<std::string>(), variables_.size());
        expect("{");
        while (!take("}")) {
            if (!take("type")) {
                skip_property();
                continue;
            }
            if (!take("discrete"))
                fail(line_, fmt::format("a variable of the type {} is not supported; make it discrete", quote(token_)));
            expect("[");
            const JsonValue count = word();
            expect("]");
            expect("{");
            JsonList states = words_until("}");
            if (*count.as<std::string>() != std::to_string(states.size())) {
                fail(count.line, fmt::format("it says that there are {} states, and lists {}; make them agree",
                                             *count.as<std::string>(), states.size()));
            }
            put(variable, "states", {std::move(states), count.line});
            take(";");
        }
        if (!variable.find("states"))
            fail(variable.line, "the variable has no type; add one, as in type discrete [ 2 ] { yes, no };");
        variables_.push_back(std::move(variable));
    }

    void read_probability() {
        expect("(");
        Table table{.child = word(), .parents = words_until(")")};
        table.rows.line = table.child.line;
        expect("{");
        while (!take("}")) {
            const int line = line_;
            if (take("table")) {
                table.whole = numbers();
            } else if (take("default")) {
                put(table.rows, "default", numbers());
            } else if (take("(")) {
                std::string label;
                for (const JsonValue& state : words_until(")"))
                    label += (label.empty() ? "" : ", ") + *state.as<std::string>();
                std::get<JsonObject>(table.rows.data).push_back({label, numbers(), line});
            } else {
                skip_property();
            }
        }
        tables_.push_back(std::move(table));
    }

    JsonValue& variable_named(const JsonValue& name) {
        const auto found = places_.find(*name.as<std::string>());
        if (found == places_.end())
            fail(name.line, fmt::format("there is no variable {}; declare it", quote(*name.as<std::string>())));
        return variables_[found->second];
    }

    void attach(Table& table) {
        JsonValue& variable = variable_named(table.child);
        if (variable.find("table"))
            fail(table.child.line,
                 fmt::format("{} has a second probability; remove one", quote(*table.child.as<std::string>())));
        if (!table.parents.empty()) put(variable, "parents", {table.parents, table.child.line});
        if (!table.whole) {
            put(variable, "table", std::move(table.rows));
        } else if (table.parents.empty()) {
            put(variable, "table", std::move(*table.whole));
        } else {
            put(variable, "table", rows_of(*table.whole, variable.find("states")->as<JsonList>()->size()));
        }
    }

    /// In a `table`, the variable's own state varies slowest, and its last parent's fastest.
    JsonValue rows_of(const JsonValue& whole, std::size_t states) {
        const JsonList& all = *whole.as<JsonList>();
        if (states == 0 || all.size() % states != 0)
            fail(whole.line,
                 fmt::format("the table has {} numbers, for {} states; make them agree", all.size(), states));
        JsonList rows(all.size() / states, {JsonList{}, whole.line});
        for (std::size_t i = 0; i < all.size(); ++i) std::get<JsonList>(rows[i % rows.size()].data).push_back(all[i]);
        return {std::move(rows), whole.line};
    }

    std::string_view rest_;
    Diagnostics& diagnostics_;
    std::string_view token_;
    bool is_quoted_ = false;
    bool is_at_end_ = false;
    int line_ = 1;
    JsonList variables_;
    std::map<std::string, std::size_t> places_;
    std::vector<Table> tables_;
};

}  // namespace

std::optional<JsonValue> parse_bif(std::string_view bytes, Diagnostics& diagnostics) try {
    const std::optional<std::string> text = decode_text(bytes, diagnostics);
    if (!text) return std::nullopt;
    return BifReader{with_plain_spaces(*text), diagnostics}.read();
} catch (const BadBif&) {
    return std::nullopt;
}

}  // namespace wend::source
