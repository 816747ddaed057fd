#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wend::source {

/// A JSON value on its way to a file that people will read.
class JsonText {
public:
    /// `json` is written as it stands.
    static JsonText raw(std::string json);
    static JsonText flag(bool value) { return raw(value ? "true" : "false"); }
    /// With the fewest digits that read back exactly.
    static JsonText number(double value);
    /// Only what JSON demands is escaped.
    static JsonText text(std::string_view value);

    /// How a list is broken into lines.
    enum class Flow : char {
        filled,   ///< As many items to a line as fit.
        stacked,  ///< A line for each item, if there are several.
    };
    static JsonText list(Flow flow = Flow::filled);
    static JsonText object();

    void add(JsonText item);
    void add(std::string_view key, JsonText value);
    bool empty() const { return items_.empty(); }

    /// Whatever does not fit on a line of 120 columns is broken up and indented.
    std::string laid_out() const;

private:
    void write_flat(std::string& out) const;
    void write(std::string& out, std::size_t indent) const;

    std::string key_;   ///< With its quotes and colon, if this is a member of an object.
    std::string open_;  ///< A bracket, or the whole of a plain value.
    std::string close_;
    std::vector<JsonText> items_;
    Flow flow_ = Flow::filled;
    std::size_t width_ = 0;  ///< On one line, in bytes.
};

}  // namespace wend::source
