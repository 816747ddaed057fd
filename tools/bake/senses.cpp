#include "senses.hpp"

#include <wend/base/maths.hpp>

namespace wend::bake {
namespace {

ViewArea view_of(const source::View& view, bool has_night_vision, double unit) {
    const auto direction = [](double degrees) { return direction_at(std::fmod(degrees, 360) * pi / 180); };
    const double range = view.range.value_or((view.shape == ViewShape::circle ? 2 : 12) * unit);
    const double width = view.width.value_or((view.shape == ViewShape::ray ? 0.1 : 2) * unit);
    return {.shape = view.shape,
            .offset = view.offset,
            .axis = direction(view.turn),
            .range = range,
            .edge = direction(view.angle.value_or(110) / 2),
            .width = width,
            .far_width = view.shape == ViewShape::trapezoid ? view.far_width.value_or(width + range) : width,
            .night_vision = view.night_vision || has_night_vision};
}

}  // namespace

SenseTables::SenseTables(const source::Level& level, baked::Store& store) : level_{level}, store_{store} {
    for (const source::Interest& usual : source::usual_interests(level.unit())) lay_over(usual);
    for (const source::Interest& own : level.interests) lay_over(own);
    for (const source::Observer& observer : level.observers) add(observer);
    if (observers_.empty()) add({.name = "default"});
    tags(level.tags);
}

InterestId SenseTables::interest(std::string_view name) const {
    return id_named<InterestKind>(interests_, name);
}

Tags SenseTables::tags(std::span<const std::string> names) {
    Tags set;
    for (const std::string& name : names) set.add(TagId{tags_(name)});
    return set;
}

void SenseTables::put_in(Catalog& catalog) const {
    std::vector<Tag> tags;
    tags.reserve(tags_.values().size());
    for (const std::string& name : tags_.values()) tags.push_back({store_.keep_text(name)});
    catalog.tags = store_.keep(tags);
    catalog.interests = store_.keep(interests_);
    catalog.observers = store_.keep(observers_);
}

void SenseTables::lay_over(const source::Interest& given) {
    if (!interest(given.name)) {
        interests_.push_back(
            {.name = store_.keep_text(given.name), .range = 12 * level_.unit(), .priority = 4, .attention = 20});
    }
    InterestKind& kind = interests_[interest(given.name).index];
    const auto take = [](auto& field, const auto& value) {
        if (value) field = static_cast<std::remove_reference_t<decltype(field)>>(*value);
    };
    if (given.sense) {
        kind.lifetime = given.sense == Sense::sound ? 0 : infinity;
        kind.repeat_range = given.sense == Sense::sound ? 4 * level_.unit() : 0;
    }
    take(kind.sense, given.sense);
    take(kind.range, given.range);
    take(kind.priority, given.priority);
    take(kind.lifetime, given.lifetime);
    take(kind.attention, given.attention);
    take(kind.needs_light, given.needs_light);
    take(kind.through_smoke, given.through_smoke);
    take(kind.through_walls, given.through_walls);
    take(kind.rediscoverable, given.rediscoverable);
    take(kind.repeat_range, given.repeat_range);
    take(kind.investigators, given.investigators);
    take(kind.bystander_priority, given.bystander_priority);
    take(kind.ignores_friends, given.ignores_friends);
    kind.needs = tags(given.needs);
}

void SenseTables::add(const source::Observer& observer) {
    std::vector<ViewArea> views;
    for (const source::View& view : observer.views.value_or(std::vector<source::View>(1)))
        views.push_back(view_of(view, observer.night_vision, level_.unit()));
    const std::string& size = observer.agent.empty() ? observer.name : observer.agent;
    const auto agent = std::ranges::find(level_.agents, size, &source::Agent::name);
    observers_.push_back(
        {.name = store_.keep_text(observer.name),
         .agent = AgentId{agent != level_.agents.end() ? static_cast<std::size_t>(agent - level_.agents.begin()) : 0},
         .tags = tags(observer.tags),
         .views = store_.keep(views),
         .least_light = observer.least_light.value_or(0.1),
         .hearing = observer.hearing.value_or(1),
         .keeps = static_cast<std::uint32_t>(observer.keeps.value_or(0)),
         .rank = observer.rank.value_or(0),
         .target_range = observer.target_range.value_or(5 * level_.unit()),
         .target_seconds = observer.target_seconds.value_or(1.5),
         .memory = observer.memory.value_or(10),
         .watches_friends = observer.watches_friends,
         .glimpse = interest(observer.glimpse.value_or("suspect")),
         .takes_roles = observer.takes_roles});
}

}  // namespace wend::bake
