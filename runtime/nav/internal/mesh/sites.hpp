#pragma once

#include "view.hpp"

namespace wend::mesh {

/// Numbered places that a beam may light on, listed by polygon.
class Sites {
public:
    explicit Sites(Memory memory) : sites_{memory}, first_in_{memory} {}

    void reset(const View& view) {
        sites_.clear();
        first_in_.reset(view.polygon_count());
    }

    /// A place with no polygon takes a number, and is never met.
    void add(const Place& place) {
        sites_.emplace_back();
        list(Id<Site>{sites_.size() - 1}, place);
    }

    /// Replaces each place with `moved(place)`.
    void move(const View& view, auto moved) {
        first_in_.reset(view.polygon_count());
        for (std::size_t i = 0; i < sites_.size(); ++i) list(Id<Site>{i}, moved(sites_[i].place));
    }

    std::size_t size() const { return sites_.size(); }
    const Place& operator[](std::size_t number) const { return sites_[number].place; }

    /// Calls `visit(number, point)` for each.
    void for_each_in(PolygonId polygon, auto visit) const {
        if (sites_.empty()) return;
        for (Id<Site> id = first_in_.get(polygon.index); id; id = sites_[id.index].next) {
            visit(id.index, sites_[id.index].place.at);
        }
    }

private:
    struct Site {
        Place place;
        Id<Site> next;
    };

    void list(Id<Site> id, const Place& place) {
        if (place) first_in_.widen(place.polygon.index + 1);
        sites_[id.index] = {place, place ? std::exchange(first_in_[place.polygon.index], id) : Id<Site>{}};
    }

    std::pmr::vector<Site> sites_;
    SparseTable<Id<Site>> first_in_;
};

}  // namespace wend::mesh
