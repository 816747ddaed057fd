#include "mutations.hpp"

#include <cstring>

#include <wend/baked/internal/container.hpp>
#include <wend/base/vec2.hpp>

namespace wend::fuzz {
namespace {

bool is_in_word(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view{"_.-"}.find(letter) != std::string_view::npos;
}

/// The word, or the bracketed part, that is at or next after a random place.
std::string_view any_part(std::string_view text, Rng& rng) {
    std::size_t start = rng.below(text.size());
    const auto opens = [&](std::size_t at) { return text[at] == '[' || text[at] == '{'; };
    while (start < text.size() && !opens(start) && !is_in_word(text[start])) ++start;
    std::size_t end = start;
    if (start < text.size() && opens(start)) {
        for (int depth = 0; end < text.size() && (depth > 0 || end == start); ++end)
            depth += opens(end) ? 1 : text[end] == ']' || text[end] == '}' ? -1 : 0;
    } else {
        while (start > 0 && is_in_word(text[start - 1])) --start;
        while (end < text.size() && is_in_word(text[end])) ++end;
    }
    return text.substr(start, end - start);
}

template <class Number>
void mutate_number(std::span<std::byte> bytes, Rng& rng, std::initializer_list<Number> awkward) {
    if (bytes.size() < sizeof(Number)) return;
    const std::size_t places = bytes.size() - sizeof(Number) + 1;
    const std::size_t place = rng.below(places);
    Number number{};
    // A neighbour in the same array is likely to be valid on its own.
    const bool takes_neighbour = rng.below(3) == 0;
    std::memcpy(&number, &bytes[(place + (takes_neighbour ? 4 * rng.below(16) : 0)) % places], sizeof number);
    if (!takes_neighbour)
        number = rng.below(2) == 0 ? awkward.begin()[rng.below(awkward.size())]
                                   : static_cast<Number>(number + static_cast<Number>(rng.below(5)) - 2);
    std::memcpy(&bytes[place], &number, sizeof number);
}

}  // namespace

void mutate_text(std::string& text, Rng& rng) {
    constexpr std::array awkward{"0",   "-1",         "1",          "2",     "0.5",  "1e-9",  "1e-6", "65535", "65536",
                                 "1e9", "2147483648", "4294967295", "-1e10", "1e15", "1e308", "nan",  "null"};
    const std::string_view part = any_part(text, rng);
    if (part.empty()) return;
    const auto start = static_cast<std::size_t>(part.data() - text.data());
    const auto is_number = [](std::string_view word) {
        return !word.empty() && word.find_first_not_of("-.0123456789") == std::string_view::npos;
    };
    std::string other{any_part(text, rng)};
    for (int tries = 0; tries < 20 && is_number(other) != is_number(part); ++tries) other = any_part(text, rng);
    if (is_number(part) && rng.below(2) == 0) other = awkward[rng.below(awkward.size())];
    if (!is_in_word(part[0]) && rng.below(3) == 0) other.append(",").append(part);
    text.replace(start, part.size(), other);
}

void mutate_baked(std::string& file, Rng& rng) {
    baked::Store store;
    const Result<baked::Container> container = baked::open_container(std::as_bytes(std::span{file}), store);
    if (!container || container->sections.empty()) return;
    std::vector<baked::Section> sections{container->sections.begin(), container->sections.end()};
    baked::Section& section = sections[rng.below(sections.size())];
    const std::span<std::byte> bytes = store.own(section.bytes);
    do {
        switch (rng.below(4)) {
            case 0:
                mutate_number<std::uint32_t>(bytes, rng, {0, 1, 0xFFFF, 0x7FFF'FFFF, 0x8000'0000, 0xFFFF'FFFF});
                break;
            case 1:
                mutate_number<double>(bytes, rng,
                                      {0, -1, 1e-300, 1e29, 1e300, infinity, std::numeric_limits<double>::quiet_NaN()});
                break;
            default: mutate_number<std::uint8_t>(bytes, rng, {0, 1, 2, 3, 7, 0x40, 0x7F, 0x80, 0xFF});
        }
    } while (rng.below(3) == 0);
    const std::vector<std::byte> sealed = baked::write_container({container->content, sections});
    file.assign(reinterpret_cast<const char*>(sealed.data()), sealed.size());
}

}  // namespace wend::fuzz
