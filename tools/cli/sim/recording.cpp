#include "recording.hpp"

#include <charconv>

#include <fmt/format.h>

#include <wend/baked/internal/level_file.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/json_forms.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

#include "json_line.hpp"
#include "verb.hpp"

namespace wend::cli {
namespace {

constexpr std::size_t hash_digits = 8;

template <class Integer>
std::optional<Integer> to_integer(std::string_view text, int base) {
    Integer integer = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), integer, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{integer} : std::nullopt;
}

std::optional<TickHashes> read_hashes(source::Fields& line) {
    const std::vector<std::string> texts = line.names("hashes", "hash");
    if (texts.empty()) return std::nullopt;
    TickHashes hashes{};
    bool is_whole = texts.size() == hashes.size();
    for (std::size_t i = 0; is_whole && i < hashes.size(); ++i) {
        const auto hash = to_integer<std::uint32_t>(texts[i], 16);
        is_whole = hash && texts[i].size() == hash_digits;
        hashes[i] = hash.value_or(0);
    }
    if (!is_whole)
        line.error(line.line(), fmt::format(R"("hashes" must be {} of {} hexadecimal digits each; remove it)",
                                            hashes.size(), hash_digits));
    return hashes;
}

sandbox::Input read_input(source::Fields& line, const Level& level) {
    sandbox::Input input{.move = read_optional(line, "move", source::point_form),
                         .aim = read_optional(line, "aim", source::point_form)};
    if (line.find("go")) {
        const source::Place place = read_required(line, "go", source::place_form);
        const Result<FloorId> floor = place.floor.empty() ? FloorId{0} : level.floor(place.floor);
        if (!floor) line.error(line.line(), floor.error().message);
        input.go = on_floor(place.at, floor.value_or({}));
        if (const std::optional<double> number = line.number("floor")) {
            if (*number >= 0 && *number < static_cast<double>(level.catalog().floors.size())) {
                input.go->floor = FloorId{static_cast<std::uint32_t>(*number)};
            } else {
                line.reject(*line.find("floor"), "\"floor\"", "the number of one of the level's floors, from 0");
            }
        }
    }
    for (const std::string& name : line.names("buttons", "button")) {
        const auto found = std::ranges::find(sandbox::button_names, name);
        if (found == sandbox::button_names.end()) {
            line.error(line.line(), fmt::format("there is no button {}; {}", source::quote(name),
                                                suggest_name(name, sandbox::button_names)));
        } else {
            input.press(static_cast<sandbox::Button>(found - sandbox::button_names.begin()));
        }
    }
    return input;
}

/// One that a JSON number cannot hold exactly is given as text.
std::optional<std::uint64_t> read_count(source::Fields& line, std::string_view key) {
    const source::JsonValue* const given = line.find(key);
    if (!given) return std::nullopt;
    std::optional<std::uint64_t> count;
    if (const std::string* const text = given->as<std::string>()) count = to_integer<std::uint64_t>(*text, 10);
    if (const double* const number = given->as<double>();
        number && *number >= 0 && *number <= 1e15 && *number == std::floor(*number))
        count = static_cast<std::uint64_t>(*number);
    if (!count) line.reject(*given, source::quote(key), "a whole number");
    return count;
}

void read_heading(source::Fields& line, Recording& recording) {
    if (!source::is_known_version(line)) return;
    recording.seed = read_count(line, "seed");
    recording.start = read_count(line, "start").value_or(0);
    if (line.find("level")) recording.level = line.text("level");
}

void read_tick(source::Fields& line, const Level& level, Recording& recording) {
    line.require("tick", "1");
    const double tick = line.number("tick").value_or(0);
    const std::uint64_t last = recording.entries.empty() ? 0 : recording.entries.rbegin()->first;
    const Recording::Entry entry{read_input(line, level), read_hashes(line)};
    if (tick > static_cast<double>(last) && tick <= 1e15 && tick == std::floor(tick)) {
        recording.entries.emplace_hint(recording.entries.end(), static_cast<std::uint64_t>(tick), entry);
    } else if (!line.has_failed()) {
        line.reject(*line.find("tick"), "\"tick\"", fmt::format("a whole number above {}", last));
    }
}

}  // namespace

std::string_view first_difference(const TickHashes& a, const TickHashes& b) {
    const auto place = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    return place < subsystems ? to_string(static_cast<Subsystem>(place)) : place == subsystems ? "rules" : "";
}

std::string fingerprint_of(const Level& level) {
    return fmt::format("{:016x}", level.baked().fingerprint);
}

Recorder::Recorder(const Level& level, std::uint64_t seed, std::uint64_t start) {
    JsonLine json;
    json.key("version").value(1U);
    json.key("level").value(fingerprint_of(level));
    start > 0 ? json.key("start").value(start) : json.key("seed").value(std::to_string(seed));
    text_ = json.close();
}

void Recorder::add(std::uint64_t tick, const sandbox::Input& input, const TickHashes& hashes) {
    JsonLine json;
    json.key("tick").value(tick);
    if (input.move != Vec2{}) json.key("move").value(input.move);
    if (input.go) json.key("go").value(input.go->point());
    if (input.go && input.go->floor != FloorId{0}) json.key("floor").value(input.go->floor.index);
    if (input.aim != Vec2{}) json.key("aim").value(input.aim);
    if (input.buttons != sandbox::Input{}.buttons) {
        json.key("buttons").list([&] {
            for (std::size_t i = 0; i < input.buttons.size(); ++i) {
                if (input.buttons[i]) json.value(sandbox::button_names[i]);
            }
        });
    }
    json.key("hashes").list(hashes, [&](std::uint32_t hash) { json.value(fmt::format("{:08x}", hash)); });
    text_ += json.close();
}

sandbox::Input Recording::input_at(std::uint64_t tick) const {
    const auto after = entries.upper_bound(tick);
    return after == entries.begin() ? sandbox::Input{} : std::prev(after)->second.input;
}

const TickHashes* Recording::hashes_at(std::uint64_t tick) const {
    const auto found = entries.find(tick);
    if (found == entries.end()) return nullptr;
    const std::optional<TickHashes>& hashes = found->second.hashes;
    return hashes ? &*hashes : nullptr;
}

Recording read_recording(const std::string& path, const Level& level) {
    const auto bytes = read_file(path, source::limits::file_bytes);
    if (!bytes) fail(path, bytes.error().message);
    source::Diagnostics diagnostics{path};
    const std::string text =
        source::decode_text({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, diagnostics).value_or("");

    Recording recording;
    int number = 0;
    for (std::size_t start = 0, end = 0; start < text.size() && !diagnostics.failed(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        ++number;
        const std::string_view words = source::trim(std::string_view{text}.substr(start, end - start));
        if (words.empty() || words.starts_with("//")) continue;
        source::Diagnostics said{path};
        if (const std::optional<source::JsonValue> value = source::parse_json(words, said)) {
            source::Fields line{*value, "the line", said};
            const bool is_heading =
                recording.entries.empty() && !value->find("tick") && (value->find("version") || value->find("seed"));
            is_heading ? read_heading(line, recording) : read_tick(line, level, recording);
            line.warn_of_unknown_keys();
        }
        for (source::Diagnostic diagnostic : said.all()) {
            diagnostic.line = number;
            diagnostics.add(std::move(diagnostic));
        }
    }
    if (recording.entries.empty() && !diagnostics.failed())
        diagnostics.error(0, R"(it has no ticks; give it lines such as {"tick": 1, "move": [1, 0]})");
    report(diagnostics);
    if (diagnostics.failed()) throw Stop{Exit::bad_input};
    return recording;
}

}  // namespace wend::cli
