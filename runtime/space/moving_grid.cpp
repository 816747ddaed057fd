#include "moving_grid.hpp"

#include <wend/core/internal/slots.hpp>

namespace wend {

/// A hash table of cells. Each bucket is a doubly linked list, by slot, of the things whose centres are in its cells.
class MovingGrid::Cells {
public:
    Cells(double cell_size, Memory memory)
        : per_unit_{cell_size > 0 ? 1 / cell_size : 1},
          slots_{memory},
          entries_{memory},
          buckets_(64, no_index, memory) {}

    const Slots<Thing>& slots() const { return slots_; }

    Handle<Thing> add(const Thing& thing) {
        const Handle<Thing> handle = slots_.acquire();
        if (handle.slot == entries_.size()) entries_.emplace_back();
        entries_[handle.slot] = {.thing = thing, .cell = cell_of(thing.at)};
        widest_ = std::max(widest_, thing.radius);
        link(handle.slot);
        if (2 * slots_.in_use() > buckets_.size()) rehash();
        return handle;
    }

    void move(std::uint32_t slot, const Position& to) {
        entries_[slot].thing.at = to;
        if (const Cell cell = cell_of(to); cell != entries_[slot].cell) {
            unlink(slot);
            entries_[slot].cell = cell;
            link(slot);
        }
    }

    void remove(std::uint32_t slot) {
        unlink(slot);
        slots_.release(slot);
    }

    /// The things that come within `margin` of `rect`.
    void find(const Rect& rect, double margin, std::pmr::vector<Thing>& found) const {
        found.clear();
        if (rect.box.empty() || !(margin >= 0)) return;
        const auto consider = [&](const Thing& thing) {
            const Vec2 offset = rect.box.nearest(thing.at.point()) - thing.at.point();
            if (thing.at.floor == rect.floor && length(offset) <= margin + thing.radius) found.push_back(thing);
        };

        const Box reach = rect.box.grown(margin + widest_);
        const Cell low = cell_of(on_floor(reach.min, rect.floor));
        const Cell high = cell_of(on_floor(reach.max, rect.floor));
        if ((high.x - low.x + 1.0) * (high.y - low.y + 1.0) > static_cast<double>(entries_.size())) {
            for_each_slot([&](std::uint32_t slot) { consider(entries_[slot].thing); });
            return;
        }
        for (Cell cell = low; cell.y <= high.y; ++cell.y) {
            for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                for (std::uint32_t slot = buckets_[bucket_of(cell)]; slot != no_index; slot = entries_[slot].next) {
                    if (entries_[slot].cell == cell) consider(entries_[slot].thing);
                }
            }
        }
    }

private:
    struct Cell {
        std::int32_t x = 0;
        std::int32_t y = 0;
        FloorId floor;

        friend bool operator==(Cell, Cell) = default;
    };

    struct Entry {
        Thing thing;
        Cell cell;
        std::uint32_t previous = no_index;
        std::uint32_t next = no_index;
    };

    Cell cell_of(const Position& at) const {
        const auto line = [this](double value) {
            constexpr double farthest = 1 << 29;
            const double scaled = value * per_unit_;
            return static_cast<std::int32_t>(scaled > -farthest ? std::min(scaled, farthest) + farthest : 0);
        };
        return {line(at.x), line(at.y), at.floor};
    }

    std::size_t bucket_of(Cell cell) const {
        const std::uint32_t row = static_cast<std::uint32_t>(cell.y) * 0x9E37'79B1U + cell.floor.index * 0x85EB'CA6BU;
        return (static_cast<std::uint32_t>(cell.x) + (row ^ row >> 15U)) & (buckets_.size() - 1);
    }

    void for_each_slot(auto visit) const {
        for (std::uint32_t slot = 0; slot < entries_.size(); ++slot) {
            if (slots_.holds(slots_.handle(slot))) visit(slot);
        }
    }

    void link(std::uint32_t slot) {
        Entry& entry = entries_[slot];
        entry.previous = no_index;
        entry.next = std::exchange(buckets_[bucket_of(entry.cell)], slot);
        if (entry.next != no_index) entries_[entry.next].previous = slot;
    }

    void unlink(std::uint32_t slot) {
        const Entry& entry = entries_[slot];
        (entry.previous == no_index ? buckets_[bucket_of(entry.cell)] : entries_[entry.previous].next) = entry.next;
        if (entry.next != no_index) entries_[entry.next].previous = entry.previous;
    }

    void rehash() {
        buckets_.assign(2 * buckets_.size(), no_index);
        for_each_slot([this](std::uint32_t slot) { link(slot); });
    }

    double per_unit_;
    double widest_ = 0;
    Slots<Thing> slots_;
    std::pmr::vector<Entry> entries_;
    std::pmr::vector<std::uint32_t> buckets_;
};

MovingGrid::MovingGrid(double cell_size, Memory memory) : cells_{make_owned<Cells>(memory, cell_size, memory)} {}
MovingGrid::MovingGrid(MovingGrid&&) noexcept = default;
MovingGrid& MovingGrid::operator=(MovingGrid&&) noexcept = default;
MovingGrid::~MovingGrid() = default;

Handle<MovingGrid::Thing> MovingGrid::add(const Thing& thing) {
    return cells_->add(thing);
}

bool MovingGrid::move(Handle<Thing> handle, const Position& to) {
    if (!cells_->slots().holds(handle)) return false;
    cells_->move(handle.slot, to);
    return true;
}

bool MovingGrid::remove(Handle<Thing> handle) {
    if (!cells_->slots().holds(handle)) return false;
    cells_->remove(handle.slot);
    return true;
}

bool MovingGrid::contains(Handle<Thing> handle) const {
    return cells_->slots().holds(handle);
}

std::size_t MovingGrid::size() const {
    return cells_->slots().in_use();
}

void MovingGrid::find_within(const Circle& circle, std::pmr::vector<Thing>& found) const {
    cells_->find({{circle.centre.point(), circle.centre.point()}, circle.centre.floor}, circle.radius, found);
}

void MovingGrid::find_within(const Rect& rect, std::pmr::vector<Thing>& found) const {
    cells_->find(rect, 0, found);
}

}  // namespace wend
