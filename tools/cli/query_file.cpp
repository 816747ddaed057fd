#include "query_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

#include "values.hpp"

namespace wend::cli {
namespace {

using Fields = std::array<std::string_view, 4>;
constexpr Fields columns{"x1", "y1", "x2", "y2"};

/// Unlike `read_file`, this needs no size in advance, so it takes pipes.
std::string read_stream(const std::string& path, source::Diagnostics& diagnostics) {
    std::FILE* const stream = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    std::string bytes;
    std::array<char, 65'536> chunk{};
    while (stream && !std::feof(stream) && !std::ferror(stream) && bytes.size() <= source::limits::file_bytes) {
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stream));
    }
    if (!stream || std::ferror(stream)) {
        diagnostics.error(0, "cannot read the queries: " + std::generic_category().message(errno));
    } else if (bytes.size() > source::limits::file_bytes) {
        diagnostics.error(0, fmt::format("there are over {} bytes of queries; split them", source::limits::file_bytes));
    }
    if (stream && stream != stdin) static_cast<void>(std::fclose(stream));
    return diagnostics.failed() ? std::string{} : bytes;
}

/// Removes and returns what comes before the first of `stops`.
std::string_view take_until(std::string_view& text, std::string_view stops) {
    const std::string_view taken = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(taken.size());
    return taken;
}

bool skip_one_of(std::string_view& text, std::string_view letters) {
    const bool found = !text.empty() && letters.find(text.front()) != std::string_view::npos;
    if (found) text.remove_prefix(1);
    return found;
}

/// Blanks part fields, and so does each one of `marks`: two in a row have an empty field between them.
Fields split(std::string_view line, std::string_view marks) {
    const std::string stops = std::string{marks} + " \t";
    Fields fields;
    for (std::string_view& field : fields) {
        line = source::trim(line);
        const bool is_quoted = skip_one_of(line, "\"");
        field = take_until(line, is_quoted ? "\"" : std::string_view{stops});
        if (is_quoted) skip_one_of(line, "\"");
        line = source::trim(line);
        skip_one_of(line, marks);
    }
    return fields;
}

/// Whether the line also reads as four numbers like 2,5. Splitting those at their commas would ask another question.
bool has_decimal_commas(std::string_view line) {
    bool found = false;
    for (const std::string_view field : split(line, ";")) {
        std::string number{field};
        if (const std::size_t comma = field.find(','); comma != std::string_view::npos && !field.ends_with(',')) {
            number[comma] = '.';
            found = true;
        }
        if (!to_number(number)) return false;
    }
    return found;
}

/// A spreadsheet's failed cell also starts with #. Taking it for a comment would shift every later answer up a line.
std::string_view without_comment(std::string_view line) {
    const std::size_t hash = std::min(line.find('#'), line.size());
    for (const char* failure : {"#N/A", "#VALUE!", "#DIV/0!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"}) {
        if (line.substr(hash).starts_with(failure)) return line;
    }
    return line.substr(0, hash);
}

bool is_heading(const Fields& fields) {
    return std::ranges::equal(fields, columns, {}, source::lower_case);
}

void read_line(std::string_view line, int number, std::vector<Query>& queries, source::Diagnostics& diagnostics) {
    line = without_comment(line);
    const Fields fields = split(line, ",;");
    if (line.find_first_not_of(" \t,;\"") == std::string_view::npos || is_heading(fields)) return;
    if (has_decimal_commas(line)) {
        diagnostics.error(number, "a comma here may be part of a number; write 2.5 for 2,5 and 1000 for 1,000");
        return;
    }

    std::array<double, 4> values{};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const std::optional<double> value = to_number(fields[i]);
        if (!value) {
            const std::string flaw = fields[i].empty() ? "missing" : source::quote(fields[i]) + ", not a finite number";
            diagnostics.error(number, fmt::format("{} is {}; start each line with x1 y1 x2 y2, or # for a comment",
                                                  columns[i], flaw));
            return;
        }
        values[i] = *value;
    }
    queries.push_back({{values[0], values[1]}, {values[2], values[3]}});
}

}  // namespace

std::vector<Query> read_queries(const std::string& path, source::Diagnostics& diagnostics) {
    const std::string text = source::decode_text(read_stream(path, diagnostics), diagnostics).value_or("");
    std::vector<Query> queries;
    std::string_view rest = text;
    for (int number = 1; !rest.empty() && !diagnostics.full(); ++number) {
        read_line(take_until(rest, "\n"), number, queries, diagnostics);
        skip_one_of(rest, "\n");
    }
    if (queries.empty() && !diagnostics.failed()) diagnostics.warning(0, "there are no queries here");
    return queries;
}

}  // namespace wend::cli
