#pragma once

#include <map>
#include <set>

#include "conversion.hpp"

namespace wend::source {

/// What the things of a map are called, and what their references to one another mean.
class Wiring {
public:
    explicit Wiring(std::span<const Thing> things);

    /// A name that nothing else of its role has.
    const std::string& label_of(const Thing& thing) const { return labels_.at(&thing); }
    /// The other things that it refers to, in the map's order.
    std::vector<const Thing*> targets_of(const Thing& thing) const;

    /// A switch that works another works all that that does.
    std::set<const Thing*> all_worked_by(const Thing& thing) const;
    bool is_worked(const Thing& thing) const { return worked_.contains(&thing); }

    /// The thing that a door names as its key, if there is one.
    const Thing* key_of(const Thing& door) const { return keys_.contains(&door) ? keys_.at(&door) : nullptr; }
    bool is_key(const Thing& thing) const { return are_keys_.contains(&thing); }
    /// Whether it refers to something that is neither its key nor a switch.
    bool has_idle_reference(const Thing& door) const { return with_idle_references_.contains(&door); }

private:
    void choose_labels(std::span<const Thing> things);
    void follow_references(const Thing& thing);

    std::map<std::string, const Thing*> by_id_;
    std::map<const Thing*, std::string> labels_;
    std::multimap<const Thing*, const Thing*> worked_by_;
    std::set<const Thing*> worked_;
    std::map<const Thing*, const Thing*> keys_;
    std::set<const Thing*> are_keys_;
    std::set<const Thing*> with_idle_references_;
};

/// Its own, or else its class. Markers may share one.
std::string name_of(const Thing& thing);

bool can_work_others(const Thing& thing);

}  // namespace wend::source
