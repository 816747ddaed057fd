#pragma once

#include <array>

#include <wend/source/json_fields.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

/// The key under which a check gives its far end, which also says what it expects.
struct Claim {
    std::string_view key;
    Relation relation;
    bool expected;
};

inline constexpr std::array<Claim, 6> claims{{{"can_reach", Relation::reach, true},
                                              {"cannot_reach", Relation::reach, false},
                                              {"heard_at", Relation::hear, true},
                                              {"not_heard_at", Relation::hear, false},
                                              {"can_see", Relation::see, true},
                                              {"cannot_see", Relation::see, false}}};

/// The lists "checks" and "accept" of a level, or of a map's settings.
std::vector<Check> read_checks(Fields& owner);
std::vector<Acceptance> read_acceptances(Fields& owner);

}  // namespace wend::source
