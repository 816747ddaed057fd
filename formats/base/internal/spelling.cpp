#include "spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace wend {
namespace {

constexpr std::size_t longest_compared = 64;
constexpr std::size_t most_listed = 8;

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Letters added, dropped, changed or swapped with a neighbour, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string_view nearest_name(std::string_view given, std::span<const std::string_view> known) {
    given = given.substr(0, longest_compared);
    std::string_view nearest;
    std::size_t least = given.size() / 3 + 2;
    for (const std::string_view name : known) {
        const std::size_t edits = edit_distance(given, name.substr(0, longest_compared));
        if (edits < least && edits < std::max(given.size(), name.size()) && !name.empty()) {
            least = edits;
            nearest = name;
        }
    }
    return nearest;
}

std::string suggest_name(std::string_view given, std::span<const std::string_view> known) {
    if (const std::string_view nearest = nearest_name(given, known); !nearest.empty()) {
        return "did you mean \"" + std::string{nearest} + "\"?";
    }
    std::string list;
    std::size_t listed = 0;
    for (const std::string_view name : known) {
        if (name.empty()) continue;
        if (listed++ == most_listed) return list + ", ...";
        list.append(list.empty() ? "choose from \"" : ", \"").append(name).append("\"");
    }
    return list.empty() ? "there are none with a name" : list;
}

}  // namespace wend
