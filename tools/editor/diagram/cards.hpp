#pragma once

#include "diagram.hpp"

/// What trees and graphs share.
namespace wend::editor {

namespace hues {
inline constexpr std::uint32_t flow = 0x4878D0;
inline constexpr std::uint32_t action = 0x3F9C6C;
inline constexpr std::uint32_t test = 0xC8922E;
inline constexpr std::uint32_t effect = 0x9868C0;
inline constexpr std::uint32_t part = 0x30A0AC;
inline constexpr std::uint32_t graph = 0xC0608E;
inline constexpr std::uint32_t plain = 0x6B7689;
}  // namespace hues

/// Adds `row`, over as many lines as its text needs, up to a few.
void add_row(Card& card, CardRow row);
/// A row that gives the key and its value, if `json` has that.
void add_fact(Card& card, const Json& json, std::string_view key, Tone tone, std::string_view joint = "; ");
/// A node on one line.
std::string summary_of(const Element& node);
/// As the bake gives it.
std::uint32_t colour_of_state(const Element& state);

/// Gives the card and its rows their boxes.
void place(Card& card, Vec2 corner);

Diagram tree_of(const BrainView& brain, const Element& page, const DiagramOptions& options);
Diagram graph_of(const BrainView& brain, const Element& page);

}  // namespace wend::editor
