#pragma once

#include <wend/core/canvas.hpp>
#include <wend/motion/walker.hpp>
#include <wend/nav/draw_navgraph.hpp>
#include <wend/nav/draw_navmesh.hpp>
#include <wend/nav/mesh_queries.hpp>
#include <wend/nav/pathfinder.hpp>
#include <wend/nav/search_queue.hpp>
#include <wend/nav/staleness.hpp>
#include <wend/sense/hearing.hpp>
#include <wend/space/casts.hpp>
#include <wend/space/draw_level.hpp>
#include <wend/space/level.hpp>
#include <wend/space/moving_grid.hpp>
#include <wend/space/nearby.hpp>
#include <wend/space/scene.hpp>
