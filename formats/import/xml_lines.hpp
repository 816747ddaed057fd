#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace wend::source {

/// Turns the offsets that an XML parser gives into lines, counted from 1.
class LineIndex {
public:
    explicit LineIndex(std::string_view text) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
            ends_.push_back(static_cast<std::ptrdiff_t>(at));
        }
    }

    int line_at(std::ptrdiff_t offset) const {
        return 1 + static_cast<int>(std::ranges::lower_bound(ends_, offset) - ends_.begin());
    }

private:
    std::vector<std::ptrdiff_t> ends_;
};

}  // namespace wend::source
