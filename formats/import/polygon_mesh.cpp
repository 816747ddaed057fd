#include "polygon_mesh.hpp"

#include <charconv>
#include <map>

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

namespace wend::source {
namespace {

/// The format is a run of words, however they are laid out, so nothing after a wrong one can be trusted.
struct Refusal {
    std::string message;
};

class MeshWords {
public:
    explicit MeshWords(std::string_view text) : rest_{text} {}

    int line() const { return line_; }
    /// Names what is being read, for messages.
    void enter(std::string subject) { subject_ = std::move(subject); }

    /// Empty at the end of the text.
    std::string_view next() {
        for (int lines = 0; !rest_.empty();) {
            if (rest_.starts_with("//")) {
                rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
            } else if (blanks.find(rest_.front()) != std::string_view::npos) {
                lines += rest_.front() == '\n' ? 1 : 0;
                rest_.remove_prefix(1);
            } else {
                const std::string_view word = rest_.substr(0, std::min(rest_.find_first_of(blanks), rest_.size()));
                rest_.remove_prefix(word.size());
                line_ += lines;
                return word;
            }
        }
        return {};
    }

    template <class T>
    T number(std::string_view what, T least, T most) {
        const std::string_view word = next();
        if (word.empty()) throw Refusal{fmt::format("the file ends in {}; add the rest, or mend the counts", subject_)};
        T value{};
        const char* const end = word.data() + word.size();
        const std::from_chars_result read = std::from_chars(word.data(), end, value);
        if (read.ptr == end && read.ec == std::errc{} && value >= least && value <= most) return value;
        throw Refusal{fmt::format("{} has {} as {}; give a {}number from {} to {}", subject_, quote(word), what,
                                  std::is_integral_v<T> ? "whole " : "", least, most)};
    }

private:
    static constexpr std::string_view blanks = " \t\n";

    std::string_view rest_;
    int line_ = 1;
    std::string subject_ = "the header";
};

using Side = std::pair<Vec2, Vec2>;

/// Reads the faces, and keeps only the sides of walkable ones that cannot be crossed, each with its face on the left.
class MeshReader {
public:
    explicit MeshReader(MeshWords& words) : words_{words} {}

    std::vector<Side> read() {
        if (lower_case(words_.next()) != "mesh") throw Refusal{R"(a mesh starts with the word "mesh" and its format)"};
        first_ = words_.number("its format", 2, 3) - 2;
        const int vertices = words_.number("its count of vertices", 3, most);
        faces_ = words_.number("its count of faces", 1, most);
        for (int i = 0; i < vertices; ++i) read_vertex(first_ + i);
        for (int i = 0; i < faces_; ++i) read_face(first_ + i);
        if (!words_.next().empty()) {
            throw Refusal{
                fmt::format("the mesh goes on past its {} faces; remove the rest, or mend the count", faces_)};
        }
        if (borders_.empty()) throw Refusal{"the mesh has no walkable face with a border; mark a face as walkable"};
        return std::move(borders_);
    }

private:
    static constexpr int most = limits::shape_points;

    bool is_format_3() const { return first_ == 1; }

    int read_neighbour() { return words_.number("a neighbour", is_format_3() ? -faces_ : -1, first_ + faces_ - 1); }

    void read_vertex(int number) {
        words_.enter(fmt::format("vertex {}", number));
        const double x = words_.number("its x", limits::coordinate.least, limits::coordinate.most);
        const double y = words_.number("its y", limits::coordinate.least, limits::coordinate.most);
        vertices_.push_back({x, y});
        if (is_format_3()) return;
        for (int left = words_.number("its count of neighbours", 0, most); left > 0; --left) read_neighbour();
    }

    void read_face(int number) {
        words_.enter(fmt::format("face {}", number));
        const bool is_walkable = !is_format_3() || words_.number("whether it is walkable", 0, 1) == 1;
        std::vector<Vec2> corners;
        for (int left = words_.number("its count of vertices", 3, most); left > 0; --left) {
            const int vertex = words_.number("a vertex", first_, first_ + static_cast<int>(vertices_.size()) - 1);
            corners.push_back(vertices_[static_cast<std::size_t>(vertex - first_)]);
        }

        double area = 0;
        for (std::size_t i = 2; i < corners.size(); ++i)
            area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        Vec2 previous = corners.back();
        for (const Vec2 corner : corners) {
            if (read_neighbour() < first_ && is_walkable) {
                borders_.push_back(area >= 0 ? Side{previous, corner} : Side{corner, previous});
            }
            previous = corner;
        }
    }

    MeshWords& words_;
    int first_ = 0;  ///< The number of the first vertex and of the first face.
    int faces_ = 0;
    std::vector<Vec2> vertices_;
    std::vector<Side> borders_;
};

/// Chains sides into rings, each of which ends with its first point again.
std::vector<std::vector<Vec2>> chain(const std::vector<Side>& sides) {
    std::multimap<std::pair<double, double>, Vec2> unused;
    for (const auto& [from, to] : sides) unused.insert({{from.y, from.x}, to});

    std::vector<std::vector<Vec2>> rings;
    while (!unused.empty()) {
        std::vector<Vec2>& ring =
            rings.emplace_back(1, Vec2{unused.begin()->first.second, unused.begin()->first.first});
        do {
            const auto side = unused.lower_bound({ring.back().y, ring.back().x});
            if (side == unused.end() || side->first != std::pair{ring.back().y, ring.back().x}) {
                throw Refusal{fmt::format(
                    "the border of the walkable faces stops at [{}, {}]; mend the neighbours of the faces there",
                    ring.back().x, ring.back().y)};
            }
            ring.push_back(side->second);
            unused.erase(side);
        } while (ring.back() != ring.front());
    }
    return rings;
}

/// The rings are strung together, there and back, into one outline: the joins cancel, and an outline is a wall only
/// where it parts inside from outside. Each ring is also a line, for the walls that have open space on both sides.
Floor make_floor(std::vector<std::vector<Vec2>> rings) {
    Floor floor{.line = 1};
    for (const std::vector<Vec2>& ring : rings) floor.outline.insert(floor.outline.end(), ring.begin(), ring.end());
    for (std::size_t i = rings.size() - 1; i-- > 1;) floor.outline.push_back(rings[i].front());
    for (std::vector<Vec2>& ring : rings) floor.walls.push_back({.shape = {std::move(ring)}, .line = 1});
    return floor;
}

}  // namespace

std::optional<Level> parse_polygon_mesh(std::string_view text, Diagnostics& diagnostics) {
    const std::optional<std::string> decoded = decode_text(text, diagnostics);
    if (!decoded) return std::nullopt;
    MeshWords words{*decoded};
    try {
        return Level{.agents = {{.name = "default", .radius = 0}},
                     .floors = {make_floor(chain(MeshReader{words}.read()))}};
    } catch (const Refusal& refusal) {
        diagnostics.error(words.line(), refusal.message);
        return std::nullopt;
    }
}

}  // namespace wend::source
