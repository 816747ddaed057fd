#include "boards.hpp"

#include <array>
#include <cstring>

namespace wend::decide {
namespace {

using Words = std::array<std::uint64_t, 3>;

}  // namespace

Value KeySlot::load(const std::byte* block) const {
    Value value;
    value.type = type;
    std::memcpy(&value.bits, block + offset, sizeof value.bits);
    if (size() == sizeof value.bits) return value;

    Words words;
    std::memcpy(words.data(), block + offset, sizeof words);
    value.y = std::bit_cast<double>(words[1]);
    value.floor.index = static_cast<std::uint32_t>(words[2]);
    value.type = static_cast<ValueType>(words[2] >> 32U);
    return value;
}

void KeySlot::store(std::byte* block, const Value& value) const {
    const Value kept = value.as(type);
    const Words words{kept.bits, std::bit_cast<std::uint64_t>(kept.y),
                      kept.floor.index | std::uint64_t{static_cast<std::uint8_t>(kept.type)} << 32U};
    std::memcpy(block + offset, words.data(), size());
}

Boards::Boards(Memory memory) : keys_{memory}, blank_{memory}, boards_{1, memory} {}

BoardId Boards::add() {
    boards_.push_back(blank_);
    return BoardId{boards_.size() - 1};
}

const KeySlot* Boards::find(Name name) const {
    const auto found = std::ranges::find(keys_, name, &KeySlot::name);
    return found == keys_.end() ? nullptr : &*found;
}

void Boards::change_start(Name name, const Value& old, const Value& fresh) {
    const KeySlot& slot = *find(name);
    const auto change = [&](std::pmr::vector<std::byte>& board) {
        if (slot.load(board.data()) == old) slot.store(board.data(), fresh);
    };
    change(blank_);
    std::ranges::for_each(boards_, change);
}

KeySlot Boards::declare(const baked::BrainKey& key) {
    if (const KeySlot* const known = find(key.name)) return *known;
    const KeySlot slot{key.name, key.type, true, static_cast<std::uint32_t>(blank_.size())};
    const auto extend = [&](std::pmr::vector<std::byte>& board) {
        board.resize(slot.offset + slot.size());
        slot.store(board.data(), key.start);
    };
    extend(blank_);
    std::ranges::for_each(boards_, extend);
    return keys_.emplace_back(slot);
}

}  // namespace wend::decide
