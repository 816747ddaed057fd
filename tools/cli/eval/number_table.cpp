#include "number_table.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <wend/base/internal/files.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

#include "output.hpp"
#include "verb.hpp"

namespace wend::cli {
namespace {

/// With no separator, cells are parted by spaces.
std::vector<std::string_view> cells_of(std::string_view line, std::optional<char> separator) {
    std::vector<std::string_view> cells;
    while (!(line = separator ? line : source::trim(line)).empty()) {
        const std::string_view whole = line.substr(0, separator ? line.find(*separator) : line.find_first_of(" \t"));
        line.remove_prefix(std::min(whole.size() + 1, line.size()));
        const std::string_view cell = source::trim(whole);
        cells.push_back(cell.size() > 1 && cell.front() == '"' && cell.back() == '"' ? cell.substr(1, cell.size() - 2)
                                                                                     : cell);
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

/// A spreadsheet's #DIV/0! or #N/A is not one.
bool is_comment(std::string_view line) {
    const std::string_view first = line.substr(0, line.find_first_of(" \t,;"));
    return line.starts_with('#') && !first.ends_with('!') && !first.ends_with('?') && first != "#N/A";
}

std::optional<double> number_in(std::string_view cell) {
    const std::string word = source::lower_case(cell.substr(cell.starts_with('+') ? 1 : 0));
    if (word == "nan") return std::numeric_limits<double>::quiet_NaN();
    if (word == "inf" || word == "-inf") return word == "inf" ? infinity : -infinity;
    const std::optional<Value> value = source::read_loosely(word);
    return value && value->type != ValueType::vector ? std::optional{value->number()} : std::nullopt;
}

class NumberTableReader {
public:
    NumberTableReader(std::span<const std::string_view> inputs, source::Diagnostics& diagnostics)
        : inputs_{inputs}, diagnostics_{diagnostics} {}

    std::vector<std::vector<double>> read(std::string_view text) {
        for (int number = 1; !text.empty() && !diagnostics_.failed(); ++number) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            if (line.find_first_not_of(" \t,;") == std::string_view::npos) continue;
            if (is_comment(source::trim(line))) continue;
            if (width_ > 0 || !take_first(line, number)) take_row(cells_of(line, separator_), number);
        }
        if (width_ == 0 && !diagnostics_.failed())
            diagnostics_.error(0,
                               fmt::format("the table is empty; start it with the line: {}", fmt::join(inputs_, " ")));
        return std::move(rows_);
    }

private:
    /// Whether it was a header.
    bool take_first(std::string_view line, int number) {
        if (const std::size_t at = line.find_first_of(";,"); at != std::string_view::npos)
            separator_ = line.find(';') == std::string_view::npos ? ',' : ';';
        const std::vector<std::string_view> cells = cells_of(line, separator_);
        width_ = std::max<std::size_t>(cells.size(), 1);
        columns_.resize(inputs_.size());
        std::iota(columns_.begin(), columns_.end(), std::size_t{0});
        if (std::ranges::all_of(cells, [](std::string_view cell) { return number_in(cell).has_value(); })) return false;

        for (std::size_t i = 0; i < inputs_.size(); ++i) {
            const bool is_exact = std::ranges::count(cells, inputs_[i]) > 0;
            const auto names_it = [&](std::string_view cell) {
                return is_exact ? cell == inputs_[i] : source::lower_case(cell) == source::lower_case(inputs_[i]);
            };
            const auto count = std::ranges::count_if(cells, names_it);
            if (count == 0)
                diagnostics_.error(number, fmt::format("the header has no column for the input {}; it has {}",
                                                       source::quote(inputs_[i]), source::quote(line)));
            if (count > 1)
                diagnostics_.error(number,
                                   fmt::format("the header has {} twice; remove one", source::quote(inputs_[i])));
            columns_[i] = static_cast<std::size_t>(std::ranges::find_if(cells, names_it) - cells.begin());
        }
        return true;
    }

    void take_row(std::span<const std::string_view> cells, int number) {
        if (cells.size() > width_)
            return diagnostics_.error(
                number,
                fmt::format("the row has {} cells, and the first line {}; make them agree", cells.size(), width_));
        std::vector<double>& row = rows_.emplace_back();
        for (std::size_t i = 0; i < inputs_.size(); ++i) {
            const std::string_view cell = columns_[i] < cells.size() ? cells[columns_[i]] : "";
            const std::optional<double> value = number_in(cell);
            if (!value)
                return diagnostics_.error(
                    number, fmt::format("{} is {}; make it a number, such as 0.5", source::quote(inputs_[i]),
                                        cell.empty() ? "missing" : source::quote(cell)));
            row.push_back(*value);
        }
    }

    std::span<const std::string_view> inputs_;
    source::Diagnostics& diagnostics_;
    std::optional<char> separator_;
    std::size_t width_ = 0;
    std::vector<std::size_t> columns_;
    std::vector<std::vector<double>> rows_;
};

}  // namespace

std::vector<std::vector<double>> read_number_table(const std::string& path, std::span<const std::string_view> inputs) {
    const auto bytes = read_file(path, source::limits::file_bytes);
    if (!bytes) fail(path, bytes.error().message);
    source::Diagnostics diagnostics{path};
    const std::optional<std::string> text =
        source::decode_text({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, diagnostics);
    auto rows = text ? NumberTableReader{inputs, diagnostics}.read(source::with_plain_spaces(*text))
                     : std::vector<std::vector<double>>{};
    report(diagnostics);
    if (diagnostics.failed()) throw Stop{Exit::bad_input};
    return rows;
}

}  // namespace wend::cli
