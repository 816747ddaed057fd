#pragma once

#include "job.hpp"
#include "support/collections.hpp"
#include "support/interner.hpp"

namespace wend::bake {

/// Makes the catalog's interests, observers and tags.
class SenseTables {
public:
    SenseTables(const source::Level& level, baked::Store& store);

    /// None, for an empty name.
    InterestId interest(std::string_view name) const;
    ObserverId observer(std::string_view name) const { return id_named<Observer>(observers_, name); }
    AgentId agent_of(ObserverId observer) const { return observers_[observer.index].agent; }
    Tags tags(std::span<const std::string> names);

    /// Call it last, when all the tags are known.
    void put_in(Catalog& catalog) const;

private:
    void lay_over(const source::Interest& given);
    void add(const source::Observer& observer);

    const source::Level& level_;
    baked::Store& store_;
    Interner<std::string> tags_;
    std::vector<InterestKind> interests_;
    std::vector<Observer> observers_;
};

}  // namespace wend::bake
