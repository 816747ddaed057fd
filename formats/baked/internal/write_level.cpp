#include <deque>

#include "level_layout.hpp"

namespace wend::baked {

std::vector<std::byte> write_level(const Level& level) {
    std::deque<std::vector<std::byte>> contents;
    std::vector<Section> sections;
    for_each_section(level, [&](Section section, auto part) {
        if (!section.required && Measurer::size_of(part) == Measurer::size_of(decltype(part){})) return;
        std::vector<std::byte>& bytes = contents.emplace_back();
        bytes.reserve(1 + Measurer::size_of(part));
        Writer{bytes}(part);
        section.bytes = bytes;
        sections.push_back(section);
    });
    return write_container({level_content, sections});
}

std::size_t stored_size(const Navgraph& graph) {
    return Measurer::size_of(graph);
}

std::size_t stored_size(const GraphIndex& index) {
    return Measurer::size_of(index);
}

std::size_t stored_size(const Navmesh& mesh) {
    return Measurer::size_of(mesh);
}

std::size_t stored_size(const MeshIndex& index) {
    return Measurer::size_of(index);
}

std::size_t stored_size(const SideGraph& graph) {
    return Measurer::size_of(graph);
}

}  // namespace wend::baked
