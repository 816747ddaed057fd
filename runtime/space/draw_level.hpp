#pragma once

#include <wend/core/canvas.hpp>
#include <wend/space/scene.hpp>

/// Pictures of one floor. None allocates, and a floor that the level does not have draws nothing.
namespace wend {

/// Open ground, areas, walls, platforms, ladders, routes, markers, switches and triggers, and the doors, links, lights,
/// blockers and smoke as they now are. Solid walls are outlined and their insides left bare.
void draw_level(const Scene& scene, FloorId floor, Canvas& canvas);

void draw_trigger(const Trigger& trigger, Canvas& canvas);

/// The triangles that carry sight and sound, each edge once.
void draw_sound_mesh(const Level& level, FloorId floor, Canvas& canvas);

/// The boxes of the trees that find walls, areas and markers, and the cells that find triangles.
void draw_partitions(const Level& level, FloorId floor, Canvas& canvas);

}  // namespace wend
