#include "sense_types.hpp"

#include <wend/base/internal/name_in.hpp>

namespace wend {

std::string_view to_string(Role role) {
    return name_in({"none", "investigator", "leader", "bystander"}, role);
}

std::string_view to_string(SenseEventKind kind) {
    return name_in({"noticed", "resumed", "refreshed", "role_given", "displaced", "expired", "dropped", "investigated",
                    "target_changed"},
                   kind);
}

std::string_view to_string(Reason reason) {
    return name_in({"gone", "noticed", "no_sense", "its_own", "lacks_tags", "hidden", "out_of_range", "outside_view",
                    "dark", "blocked", "already_noticed", "lower_priority", "not_yet"},
                   reason);
}

}  // namespace wend
