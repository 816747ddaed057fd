#include <wend/base/internal/geometry.hpp>
#include <wend/sense/sight.hpp>

#include "repertoire.hpp"

/// The standard decisions and instants.
namespace wend::act {
namespace {

/// A function of the performer, as one of the call. For a thinker that is no performer, it gives a default.
template <class Function>
auto of_self(Theatre* theatre, Function function) {
    return [theatre, function](Call& call) {
        const std::optional<Self> self = Self::of(*theatre, call);
        return self ? function(*self) : std::invoke_result_t<Function, const Self&>{};
    };
}

template <class T>
const T* level_thing(const Self& self, Table<T> Catalog::* list) {
    const Table<T>& things = self.theatre.level().catalog().*list;
    const Id<T> id = Theatre::named(things, self.call[0].name());
    return id ? &things[id] : nullptr;
}

double distance_from_route(const Self& self) {
    if (!self.part.route) return apart(self.here(), *self.part.home);
    const Route& route = self.theatre.level()[self.part.route];
    double least = infinity;
    Position from = route.loop ? route.points.back() : route.points.front();
    for (const Position& to : route.points) {
        least = std::min(least, apart(self.here(), to));
        if (from.floor == to.floor && to.floor == self.here().floor)
            least = std::min(least, length(offset_to({from.point(), to.point()}, self.here().point())));
        from = to;
    }
    return least;
}

void add_body_and_level(Registry& registry, Theatre* theatre) {
    using enum ValueType;
    const auto add = [&](std::string_view word, Parameters parameters, std::string_view about, auto function) {
        registry.decision(word, parameters, of_self(theatre, function), about);
    };
    add("position", {}, "Where it is.", [](const Self& self) { return self.here(); });
    add("facing", {}, "The way that it faces.", [](const Self& self) { return self.motion.facing; });
    add("home", {}, "Its home.", [](const Self& self) { return *self.part.home; });
    add("has_route", {}, "Whether it has a route of its own.", [](const Self& self) { return bool{self.part.route}; });
    add("route_distance", {}, "How far it is from that in a straight line; or with none, from its home.",
        distance_from_route);
    add("marker", {{"name", name}}, "Where a marker is; or if there is none, a place on no floor.",
        [](const Self& self) {
            const Marker* const marker = level_thing(self, &Catalog::markers);
            return marker ? marker->at : Position{.floor = {}};
        });
    add("is_open", {{"door", name}}, "Whether a door is open.", [](const Self& self) {
        return self.theatre.scene.is_open(Theatre::named(self.theatre.level().catalog().doors, self.call[0].name()));
    });
    add("light", {}, "The light where it is.",
        [](const Self& self) { return light_at(self.theatre.scene, self.here()); });
    add("can_see", {{"place", vector}}, "Whether nothing opaque is between it and a place.",
        [](const Self& self) { return can_see(self.theatre.scene, self.here(), self.call[0].vector()); });
    add("relative", {{"place", vector}}, "Where a place is, with +x the way that it faces.", [](const Self& self) {
        const Vec2 offset = self.call[0].vector().point() - self.here().point();
        return Vec2{dot(self.motion.facing, offset), cross(self.motion.facing, offset)};
    });
    add("clearance", {{"degrees", number}, {"range", number}},
        "How clear the way is at an angle to its facing, from 0 to 1 at that range.", [](const Self& self) {
            const Vec2 way = rotated(self.motion.facing, direction_at(radians(self.call[0].number())));
            const double range = self.length_or("range", 0);
            const std::optional<Hit> hit = cast_ray(self.theatre.scene, self.here(), self.here().point() + way * range);
            return hit ? hit->distance / range : 1;
        });
    add("path_cost", {{"place", vector}}, "The cost of its path to a place, or infinity.", [](const Self& self) {
        const Position place = self.call[0].vector();
        Path& path = self.theatre.path;
        const auto finds = [&](const Filter& doors) {
            return self.navigator().finder.find(self.here(), place, path, {.filter = doors}) == PathStatus::found;
        };
        return finds(self.filter()) || finds(self.theatre.porter.filter_with_levers(self.part)) ? path.cost : infinity;
    });
    add("item_cost", {{"kind", name}}, "The cost of its path to where get_item would go, or infinity.",
        [](const Self& self) { return self.find_item(self.call[0].name()) ? self.theatre.path.cost : infinity; });
}

void add_mind(Registry& registry, Theatre* theatre) {
    using enum ValueType;
    const auto add = [&](std::string_view word, Parameters parameters, std::string_view about, auto function) {
        registry.decision(word, parameters, of_self(theatre, function), about);
    };
    add("target", {}, "Its target, or nobody.",
        [](const Self& self) { return self.target() ? Entity{self.target()->user} : Entity{}; });
    add("has_target", {}, "Whether it has one, in view or remembered.",
        [](const Self& self) { return self.target() != nullptr; });
    add("sees_target", {}, "Whether that is in view.",
        [](const Self& self) { return self.target() && self.target()->is_in_view; });
    add("target_position", {}, "Where that was last sensed; or with none, where it is itself.",
        [](const Self& self) { return self.target() ? self.target()->at : self.here(); });
    add("target_distance", {}, "How far off that is in a straight line, or infinity.",
        [](const Self& self) { return self.target() ? apart(self.here(), self.target()->at) : infinity; });
    add("position_of", {{"who", entity}}, "Where it believes someone to be; or if it has no idea, a place on no floor.",
        [](const Self& self) { return self.place_of(self.call[0]).value_or(Position{.floor = {}}); });
    add("has_interest", {}, "Whether it has an interest.", [](const Self& self) { return self.interest() != nullptr; });
    add("interest", {}, "The name of that one's kind, or ''.", [](const Self& self) {
        return self.interest() ? Name{self.theatre.level()[self.interest()->kind].name} : Name{};
    });
    add("interest_position", {}, "Where that is; or with none, where it is itself.",
        [](const Self& self) { return self.interest() ? self.interest()->at : self.here(); });
    add("interest_priority", {}, "Its priority, or 0.",
        [](const Self& self) { return self.interest() ? self.interest()->priority : 0; });
    add("role", {}, "'investigator', 'leader', 'bystander' or 'none'.",
        [](const Self& self) { return Name{to_string(self.interest() ? self.interest()->role : Role::none)}; });
}

void add_instants(Registry& registry, Theatre* theatre) {
    const auto add = [&](std::string_view word, Parameters parameters, std::string_view about, auto function) {
        registry.action(word, parameters, of_self(theatre, function), about);
    };
    add("drop_interest", {}, "Gives up its interest. Fails if it has none.",
        [](const Self& self) { return self.interest() && self.theatre.senses->drop_interest(self.part.actor); });
    add("mark_investigated", {}, "Ends its interest for everyone. Fails if it has none.",
        [](const Self& self) { return self.interest() && self.theatre.senses->mark_investigated(self.part.actor); });
    add("tell", {{"who", ValueType::entity}}, "Passes its interest on. Fails if that is not taken.",
        [](const Self& self) {
            const Part* const other = self.theatre.find(self.call[0].entity());
            return other && self.interest() && self.theatre.senses->tell(self.part.actor, other->actor);
        });
    add("press", {{"switch", ValueType::name}}, "Presses a switch, from anywhere. Fails if there is none.",
        [](const Self& self) {
            const SwitchId lever = Theatre::named(self.theatre.level().catalog().switches, self.call[0].name());
            if (!lever) return false;
            self.theatre.scene.press(lever);
            self.theatre.events.push_back(
                {.kind = TroupeEventKind::switch_pressed, .user = self.part.user, .lever = lever});
            return true;
        });
}

}  // namespace

void add_decisions(Registry& registry, Theatre* theatre) {
    add_body_and_level(registry, theatre);
    add_mind(registry, theatre);
    add_instants(registry, theatre);
}

}  // namespace wend::act
