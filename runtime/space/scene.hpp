#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <wend/space/blocker.hpp>
#include <wend/space/level.hpp>

namespace wend {

class Blockers;
class SharedWork;

/// The part of a level that changes in play. Paths, sight and sound all follow it, with no rebake.
/// Queries may read one scene side by side, but nothing may read it while it is being changed.
/// An id that is not one of the level's reads as closed or off, and setting it does nothing.
class Scene {
public:
    /// Doors, links, lights and areas start as the designer left them. Among blockers, queries allocate from `memory`
    /// too, one at a time but on their own threads.
    explicit Scene(Level level, Memory memory = default_memory());
    /// The copy takes its memory from where `other` does.
    Scene(const Scene& other);
    Scene(Scene&&) noexcept;
    /// Pathfinders and the like rely on a scene keeping its level. See `restore`.
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    /// Takes on the state of another scene. Returns false, and does nothing, unless both came from one load of a level.
    bool restore(const Scene& saved);

    const Level& level() const { return level_; }

    /// A closed door is a wall, and an open one is absent.
    bool is_open(DoorId door) const { return door.index < open_.size() && open_[door.index] != 0; }
    void set_open(DoorId door, bool open);

    bool is_on(LinkId link) const { return link.index < on_.size() && on_[link.index] != 0; }
    void set_on(LinkId link, bool on);

    /// A broken light gives none, though its switch still works, and shows when it is mended.
    bool is_on(LightId light) const { return light.index < lit_.size() && lit_[light.index] != 0 && !is_broken(light); }
    void set_on(LightId light, bool on);
    bool is_broken(LightId light) const { return light.index < broken_.size() && broken_[light.index] != 0; }
    void set_broken(LightId light, bool broken);

    /// Reverses each door, link and light of the switch. A lock does not hinder it.
    void press(SwitchId lever);

    /// Kept within 1e-6 to 1e9, as in a level. Infinity, or NaN, closes the area to all. A filter's costs override it.
    double cost(AreaId area) const { return area.index < costs_.size() ? costs_[area.index] : infinity; }
    void set_cost(AreaId area, double cost);

    /// Gives a stale handle, and adds nothing, if a number is not finite, the radius is negative, `facing` is zero or
    /// there is no such floor. These calls only note the change: the next query that needs more works it out, for all.
    BlockerHandle add_blocker(const Blocker& blocker);
    /// Each returns false, and does nothing, if the handle is stale or `add_blocker` would have refused.
    bool move_blocker(BlockerHandle blocker, const Position& to);
    bool move_blocker(BlockerHandle blocker, const Position& to, Vec2 facing);
    bool remove_blocker(BlockerHandle blocker);
    /// Its `points` are its hull, and last until the next blocker is added.
    std::optional<Blocker> blocker(BlockerHandle blocker) const;

    /// These are refused as for a blocker.
    SmokeHandle add_smoke(const Smoke& smoke);
    bool move_smoke(SmokeHandle smoke, const Position& to);
    bool remove_smoke(SmokeHandle smoke);

    /// Differs after every change. Two scenes of one level with the same revision are in the same state.
    std::uint64_t revision() const;

    /// For a `Snapshot`.
    void fields(Archive& archive);

    /// For Wend's own modules.
    const Blockers& blockers() const { return *blockers_; }
    const Blockers& smoke() const { return *smoke_; }
    SharedWork& shared_work() const { return *shared_work_; }

private:
    void set(std::uint8_t& state, bool value, std::uint64_t what);

    Level level_;
    std::pmr::vector<std::uint8_t> open_;
    std::pmr::vector<std::uint8_t> on_;
    std::pmr::vector<std::uint8_t> lit_;
    std::pmr::vector<std::uint8_t> broken_;
    std::pmr::vector<double> costs_;
    Owned<Blockers> blockers_;
    Owned<Blockers> smoke_;
    Owned<SharedWork> shared_work_;
    std::uint64_t revision_ = 0;  ///< Of all but the blockers and the smoke.
};

}  // namespace wend
