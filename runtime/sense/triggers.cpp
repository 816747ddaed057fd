#include "triggers.hpp"

#include <algorithm>

#include <wend/base/internal/geometry.hpp>
#include <wend/base/internal/name_in.hpp>
#include <wend/base/internal/sort_unique.hpp>
#include <wend/core/internal/slots.hpp>
#include <wend/space/draw_level.hpp>
#include <wend/space/internal/box_search.hpp>
#include <wend/space/internal/moving_boxes.hpp>
#include <wend/space/internal/vetting.hpp>

namespace wend {
namespace {

struct LiveTrigger {
    explicit LiveTrigger(Memory memory) : polygon{memory}, presses{memory} {}

    Trigger trigger;  ///< It spans the next two, and its lifetime counts down.
    std::pmr::vector<Vec2> polygon;
    std::pmr::vector<SwitchId> presses;
    TriggerId id;
    std::uint64_t user = 0;
    double absent_for = 0;
    bool is_absent = false;
    bool is_new = true;  ///< Its time starts with its first update, so that even a blast is felt.
    std::uint32_t visitors = 0;
};

struct Visit {
    std::uint32_t slot = 0;
    std::uint64_t visitor = no_user;
    double distance = 0;  ///< From its centre, for a pickup.

    friend auto operator<=>(const Visit&, const Visit&) = default;
};

/// By the non-zero rule.
bool touches(const Trigger& trigger, const Visitor& visitor) {
    const Vec2 point = visitor.position.point();
    if (trigger.polygon.empty()) return distance(point, trigger.at.point()) <= trigger.radius + visitor.radius;
    int winding = 0;
    Vec2 from = trigger.polygon.back();
    for (const Vec2 to : trigger.polygon) {
        if (length(offset_to({from, to}, point)) <= visitor.radius) return true;
        if ((from.y <= point.y) != (to.y <= point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
            winding += to.y > from.y ? 1 : -1;
        from = to;
    }
    return winding != 0;
}

Box extent_of(const Catalog& catalog) {
    Box extent;
    for (const Floor& floor : catalog.floors) extent.add(floor.bounds);
    return extent;
}

}  // namespace

class Triggers::State {
public:
    State(Scene& scene, Memory memory)
        : slots{memory},
          all{memory},
          scene_{scene},
          memory_{memory},
          boxes_{extent_of(scene.level().catalog()), memory},
          holders_(scene.level().catalog().switches.size(), 0, memory),
          visits_{memory},
          before_{memory},
          events_{memory},
          shown_{memory} {}

    bool is_sane(const Position& at) const {
        return is_moderate(at.point()) && scene_.level().catalog().floors.has(at.floor);
    }

    /// One that is restored may have been moved far, and had its shape rounded.
    bool is_sane(const Trigger& trigger, double slack = 1) const {
        return is_sane(trigger.at) && trigger.radius >= 0 && trigger.radius < infinity && trigger.respawn >= 0 &&
               trigger.lifetime >= 0 &&
               std::ranges::all_of(
                   trigger.polygon, [&](Vec2 corner) { return is_moderate((corner - trigger.at.point()) / slack); });
    }

    TriggerHandle add(const Trigger& trigger, TriggerId id, std::uint64_t user) {
        if (!is_sane(trigger)) return {};
        const Trigger copy = trigger;  // it may be one of ours, which making room would move
        if (slots.next_slot() == all.size()) all.emplace_back(memory_);
        LiveTrigger& live = all[slots.next_slot()];
        live.polygon.assign(copy.polygon.begin(), copy.polygon.end());
        live.presses.assign(copy.presses.begin(), copy.presses.end());
        live.trigger = copy;
        live.trigger.polygon = live.polygon;
        live.trigger.presses = live.presses;
        if (!id) {
            live.trigger.name = {};
            live.trigger.properties = {};
        }
        live.id = id;
        live.is_new = true;
        live.absent_for = 0;
        live.user = user;
        live.is_absent = false;
        const TriggerHandle handle = slots.acquire();
        move(handle.slot, copy.at);
        return handle;
    }

    void move(std::uint32_t slot, const Position& to) {
        LiveTrigger& live = all[slot];
        Box bounds = live.polygon.empty() ? Box{to.point(), to.point()}.grown(live.trigger.radius) : Box{};
        for (Vec2& corner : live.polygon) bounds.add(corner = corner + (to.point() - live.trigger.at.point()));
        live.trigger.at = to;
        boxes_.set(slot, bounds);
    }

    void remove(std::uint32_t slot) {
        const auto [first, end] = std::ranges::equal_range(before_, slot, {}, &Visit::slot);
        std::for_each(first, end, [&](const Visit& visit) { leave(visit); });
        before_.erase(first, end);
        boxes_.remove(slot);
        slots.release(slot);
    }

    std::span<const TriggerEvent> update(double dt, std::span<const Visitor> visitors) {
        age(dt);
        find_visits(visitors);
        hand_out_pickups();
        // Those who come are counted before those who go, so a plate that changes feet stays down.
        for (const Visit& visit : visits_) {
            if (!std::ranges::binary_search(before_, visit, std::less{})) enter(visit);
        }
        for (const Visit& visit : before_) {
            if (!std::ranges::binary_search(visits_, visit, std::less{})) leave(visit);
        }
        before_.assign(visits_.begin(), visits_.end());
        shown_.assign(events_.begin(), events_.end());
        events_.clear();
        return shown_;
    }

    void fields(Archive& archive) {
        if (!is_of_level(archive, scene_.level())) return;
        archive(slots);
        if (archive.is_restoring()) {
            all.clear();
            while (all.size() < slots.size()) all.emplace_back(memory_);
            boxes_.reset(static_cast<std::uint32_t>(all.size()));
        }
        for (std::uint32_t slot = 0; slot < all.size() && archive; ++slot) {
            if (slots.is_in_use(slot)) trigger_fields(archive, slot);
        }
        for (std::uint32_t& count : holders_) archive(count);
        archive.list(before_, [&](Visit& x) {
            archive(x.slot, x.visitor, x.distance);
            archive.require(x.slot < all.size() && slots.is_in_use(x.slot), "a bad visit");
        });
        archive.list(events_, [&](TriggerEvent& x) {
            archive(x.kind, x.trigger, x.id, x.trigger_kind, x.trigger_user, x.user);
            const Catalog& catalog = scene_.level().catalog();
            archive.require(is_none_or_in(x.id, catalog.triggers) && x.kind <= TriggerEventKind::expired,
                            "a bad event");
        });
    }

    Slots<Trigger> slots;
    std::pmr::vector<LiveTrigger> all;

private:
    void trigger_fields(Archive& archive, std::uint32_t slot) {
        const Catalog& catalog = scene_.level().catalog();
        LiveTrigger& live = all[slot];
        Trigger& x = live.trigger;
        archive(live.id, live.user, live.absent_for, live.is_absent, live.is_new, live.visitors, live.polygon,
                live.presses);
        if (archive.is_restoring() && catalog.triggers.has(live.id)) x = catalog.triggers[live.id];
        archive(x.kind, x.at, x.radius, x.needs, x.is_pickup, x.respawn, x.lifetime, x.holds);
        x.polygon = live.polygon;
        x.presses = live.presses;
        const bool is_sound = is_sane(x, 2) && is_none_or_in(live.id, catalog.triggers) &&
                              (!live.id || is_none_or_in(x.kind, catalog.kinds));
        if (archive.is_restoring() && archive.require(is_sound, "a bad trigger")) move(slot, x.at);
    }

    void age(double dt) {
        for (std::uint32_t slot = 0; slot < all.size(); ++slot) {
            if (!slots.is_in_use(slot)) continue;
            LiveTrigger& live = all[slot];
            if (std::exchange(live.is_new, false)) continue;
            live.trigger.lifetime -= dt;
            live.absent_for -= dt;
            if (live.trigger.lifetime <= 0) {
                report(TriggerEventKind::expired, {slot});
                remove(slot);
            } else if (live.is_absent && live.absent_for <= 0) {
                live.is_absent = false;
                report(TriggerEventKind::respawned, {slot});
            }
        }
    }

    void find_visits(std::span<const Visitor> visitors) {
        visits_.clear();
        for (const Visitor& visitor : visitors) {
            const Vec2 point = visitor.position.point();
            boxes_.any_in(overlapping(Box{point, point}.grown(visitor.radius)), [&](std::uint32_t slot) {
                const Trigger& trigger = all[slot].trigger;
                if (!all[slot].is_absent && trigger.at.floor == visitor.position.floor &&
                    visitor.tags.has_all(trigger.needs) && touches(trigger, visitor))
                    visits_.push_back(
                        {slot, visitor.user, trigger.is_pickup ? distance(point, trigger.at.point()) : 0});
                return false;
            });
        }
        sort_unique(visits_);
    }

    void hand_out_pickups() {
        for (const Visit& visit : visits_) {
            LiveTrigger& live = all[visit.slot];
            if (!live.trigger.is_pickup || live.is_absent) continue;
            report(TriggerEventKind::picked_up,
                   *std::ranges::min_element(std::ranges::equal_range(visits_, visit.slot, {}, &Visit::slot), {},
                                             &Visit::distance));
            press(live);
            live.is_absent = true;
            live.absent_for = live.trigger.respawn;
            if (live.absent_for == infinity) remove(visit.slot);
        }
        std::erase_if(visits_, [&](const Visit& visit) { return all[visit.slot].trigger.is_pickup; });
    }

    void enter(const Visit& visit) {
        report(TriggerEventKind::entered, visit);
        if (all[visit.slot].visitors++ == 0)
            all[visit.slot].trigger.holds ? hold(all[visit.slot], true) : press(all[visit.slot]);
    }

    void leave(const Visit& visit) {
        report(TriggerEventKind::left, visit);
        if (--all[visit.slot].visitors == 0 && all[visit.slot].trigger.holds) hold(all[visit.slot], false);
    }

    void press(const LiveTrigger& live) {
        for (const SwitchId lever : live.presses) scene_.press(lever);
    }

    /// A switch stays down for as long as any plate holds it.
    void hold(const LiveTrigger& live, bool is_down) {
        for (const SwitchId lever : live.presses) {
            if (lever.index < holders_.size() && (is_down ? holders_[lever.index]++ : --holders_[lever.index]) == 0)
                scene_.press(lever);
        }
    }

    void report(TriggerEventKind kind, const Visit& visit) {
        const LiveTrigger& live = all[visit.slot];
        events_.push_back({kind, slots.handle(visit.slot), live.id, live.trigger.kind, live.user, visit.visitor});
    }

    Scene& scene_;
    Memory memory_;
    MovingBoxes boxes_;
    std::pmr::vector<std::uint32_t> holders_;  ///< For each switch.
    std::pmr::vector<Visit> visits_;
    std::pmr::vector<Visit> before_;  ///< Those of the last update, in order.
    std::pmr::vector<TriggerEvent> events_;
    std::pmr::vector<TriggerEvent> shown_;
};

std::string_view to_string(TriggerEventKind kind) {
    return name_in({"entered", "left", "picked_up", "respawned", "expired"}, kind);
}

Triggers::Triggers(Scene& scene, Memory memory) : state_{make_owned<State>(memory, scene, memory)} {
    const Table<Trigger>& own = scene.level().catalog().triggers;
    for (const Trigger& trigger : own) state_->add(trigger, own.id_of(trigger), no_user);
}

Triggers::Triggers(Triggers&&) noexcept = default;
Triggers& Triggers::operator=(Triggers&&) noexcept = default;
Triggers::~Triggers() = default;

TriggerHandle Triggers::add(const Trigger& trigger, std::uint64_t user) {
    return state_->add(trigger, {}, user);
}

bool Triggers::remove(TriggerHandle trigger) {
    if (!state_->slots.holds(trigger)) return false;
    state_->remove(trigger.slot);
    return true;
}

bool Triggers::move(TriggerHandle trigger, const Position& to) {
    if (!state_->slots.holds(trigger) || !state_->is_sane(to)) return false;
    state_->move(trigger.slot, to);
    return true;
}

TriggerHandle Triggers::handle_of(TriggerId id) const {
    return id.index < state_->all.size() && state_->all[id.index].id == id && state_->slots.is_in_use(id.index)
               ? state_->slots.handle(id.index)
               : TriggerHandle{};
}

bool Triggers::contains(TriggerHandle trigger) const {
    return state_->slots.holds(trigger);
}

std::size_t Triggers::visitors(TriggerHandle trigger) const {
    return contains(trigger) ? state_->all[trigger.slot].visitors : 0;
}

bool Triggers::empty() const {
    return state_->slots.in_use() == 0;
}

const Trigger* Triggers::trigger(TriggerHandle trigger) const {
    return state_->slots.holds(trigger) ? &state_->all[trigger.slot].trigger : nullptr;
}

double Triggers::absent_for(TriggerHandle trigger) const {
    if (!state_->slots.holds(trigger)) return infinity;
    return state_->all[trigger.slot].is_absent ? state_->all[trigger.slot].absent_for : 0;
}

std::span<const TriggerEvent> Triggers::update(double dt, std::span<const Visitor> visitors) {
    return state_->update(dt >= 0 && dt < infinity ? dt : 0, visitors);
}

void Triggers::draw(FloorId floor, Canvas& canvas) const {
    for (std::uint32_t slot = 0; slot < state_->all.size(); ++slot) {
        const LiveTrigger& live = state_->all[slot];
        if (state_->slots.is_in_use(slot) && !live.is_absent && live.trigger.at.floor == floor)
            draw_trigger(live.trigger, canvas);
    }
}

void Triggers::fields(Archive& archive) {
    state_->fields(archive);
}

}  // namespace wend
