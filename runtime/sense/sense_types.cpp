#include "sense_types.hpp"

namespace wend {
namespace {

template <class Enum>
std::string_view name_in(std::initializer_list<std::string_view> names, Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? names.begin()[index] : "";
}

}  // namespace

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
