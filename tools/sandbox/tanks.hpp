#pragma once

#include <wend/nav/mesh_queries.hpp>
#include <wend/sandbox/game.hpp>

namespace wend::sandbox {

class Tanks final : public Game {
public:
    static constexpr double blast_radius = 4;
    static constexpr double blast_damage = 50;
    static constexpr double blast_push = 8;  ///< A speed.

    /// It flies over every wall.
    struct Shell {
        Position at;  ///< Of its shadow.
        Vec2 velocity;
        double height = 0;
        double climb = 0;
        Entity gunner;
    };

    Tanks(const Level& level, std::uint64_t seed);

    std::span<const Shell> shells() const { return shells_; }
    Input script() const override;
    void draw(FloorId floor, Canvas& canvas) override;

private:
    void begin() override { shoves_.resize(lives().size()); }
    void on_spawn(const Inhabitant& who) override;
    void on_input(const Input& input) override;
    void on_step(const WorldEvents& events) override;
    void rule_fields(Archive& archive) override;

    bool fire(Entity gunner, Vec2 offset);
    void burst(const Shell& shell);
    void slide(const Inhabitant& tank);

    std::vector<Shell> shells_;
    std::vector<Vec2> shoves_;  ///< By id: the velocity that blasts have given it, besides its own.
    MeshQueries ground_;
};

}  // namespace wend::sandbox
