#include "senses_json.hpp"

#include "json_forms.hpp"

namespace wend::source {
namespace {

template <class Choice>
std::optional<Choice> read_choice(Fields& owner, std::string_view key, std::span<const std::string_view> names) {
    const std::optional<std::size_t> place = owner.choice(key, names);
    return place ? std::optional{static_cast<Choice>(*place)} : std::nullopt;
}

Interest read_interest(Fields& interest) {
    return {.name = interest.text("name"),
            .sense = read_choice<Sense>(interest, "sense", sense_names),
            .range = interest.number("range"),
            .priority = interest.number("priority"),
            .lifetime = interest.number("lifetime"),
            .attention = interest.number("attention"),
            .needs = interest.names("needs", "tag"),
            .needs_light = interest.flag("needs_light"),
            .through_smoke = interest.flag("through_smoke"),
            .through_walls = interest.flag("through_walls"),
            .rediscoverable = interest.flag("rediscoverable"),
            .repeat_range = interest.number("repeat_range"),
            .investigators = interest.number("investigators"),
            .bystander_priority = interest.number("bystander_priority"),
            .ignores_friends = interest.flag("ignores_friends"),
            .line = interest.line()};
}

View read_view(Fields& view) {
    return {.shape = read_choice<ViewShape>(view, "shape", view_shape_names).value_or(ViewShape::cone),
            .offset = read_optional(view, "offset", point_form),
            .turn = view.number("turn").value_or(0),
            .range = view.number("range"),
            .angle = view.number("angle"),
            .width = view.number("width"),
            .far_width = view.number("far_width"),
            .night_vision = view.flag("night_vision").value_or(false),
            .line = view.line()};
}

Observer read_observer(Fields& observer) {
    return {.name = observer.text("name"),
            .agent = observer.text("agent"),
            .tags = observer.names("tags", "tag"),
            .views = observer.find("views") ? std::optional{observer.each("views", "view", read_view)} : std::nullopt,
            .night_vision = observer.flag("night_vision").value_or(false),
            .least_light = observer.number("least_light"),
            .hearing = observer.number("hearing"),
            .keeps = observer.number("keeps"),
            .rank = observer.number("rank"),
            .target_range = observer.number("target_range"),
            .target_seconds = observer.number("target_seconds"),
            .memory = observer.number("memory"),
            .watches_friends = observer.flag("watches_friends").value_or(false),
            .glimpse = observer.find("glimpse") ? std::optional{observer.text("glimpse")} : std::nullopt,
            .takes_roles = observer.flag("takes_roles").value_or(true),
            .line = observer.line()};
}

}  // namespace

std::vector<Interest> read_interests(Fields& owner) {
    return owner.each("interests", "interest", read_interest);
}

std::vector<Observer> read_observers(Fields& owner) {
    return owner.each("observers", "observer", read_observer);
}

}  // namespace wend::source
