#pragma once

#include <algorithm>

namespace wend {

void sort_unique(auto& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

}  // namespace wend
