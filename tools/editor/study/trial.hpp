#pragma once

#include <string>
#include <vector>

#include <wend/space/scene.hpp>

namespace wend::editor {

/// A door or a switch that can be clicked.
struct Fixture {
    DoorId door;
    SwitchId lever;

    explicit operator bool() const { return door || lever; }
    /// Opens or shuts it, or presses it.
    void work(Scene& scene) const;
};

/// The nearest that is within `reach`.
Fixture fixture_at(const Level& level, const Position& at, double reach);

/// The doors and switches that the designer has worked, to see what would happen. It goes by name, and so outlasts a
/// bake.
class Trial {
public:
    /// A second time undoes the first.
    void work(const Level& level, Fixture fixture);
    void clear() { worked_.clear(); }
    bool empty() const { return worked_.empty(); }

    Scene scene_of(const Level& level) const;

    friend bool operator==(const Trial&, const Trial&) = default;

private:
    std::vector<std::string> worked_;
};

}  // namespace wend::editor
