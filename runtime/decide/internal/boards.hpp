#pragma once

#include <vector>

#include <wend/baked/internal/brain.hpp>
#include <wend/core/memory.hpp>
#include <wend/decide/brain_types.hpp>

namespace wend::decide {

/// Where a key is kept: in a thinker's row, or if it is shared, on a board.
struct KeySlot {
    Name name;
    ValueType type = ValueType::any;
    bool is_shared = false;
    std::uint32_t offset = 0;

    std::uint32_t size() const { return type == ValueType::vector || type == ValueType::any ? 24 : 8; }
    bool takes(const Value& value) const { return type == ValueType::any || fits(value.type, type); }
    Value load(const std::byte* block) const;
    void store(std::byte* block, const Value& value) const;
    void fields(Archive& archive, std::byte* block) const;
};

/// The shared keys. Brains that give one the same name have the same key, so a squad may be of several brains.
class Boards {
public:
    explicit Boards(Memory memory);

    BoardId add();
    bool has(BoardId board) const { return board.index < boards_.size(); }
    std::byte* operator[](BoardId board) { return boards_[board.index].data(); }

    /// Null if no brain has it. It lasts until the next `declare`.
    const KeySlot* find(Name name) const;
    /// Adds it to every board, unless one of that name is there, of whatever type.
    KeySlot declare(const baked::BrainKey& key);
    /// On every board where it still has the old one.
    void change_start(Name name, const Value& old, const Value& fresh);
    void fields(Archive& archive);

private:
    std::pmr::vector<KeySlot> keys_;
    std::pmr::vector<std::byte> blank_;
    std::pmr::vector<std::pmr::vector<std::byte>> boards_;
};

}  // namespace wend::decide
