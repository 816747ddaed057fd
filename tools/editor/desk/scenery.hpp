#pragma once

#include <wend/editor/picture/camera.hpp>
#include <wend/editor/picture/drawing.hpp>

#include "image.hpp"

namespace wend::editor {

/// What lies on the canvas in one frame, under the widgets.
struct Scenery {
    Camera camera;
    Layers layers;

    /// For tracing. It goes over the ground, and under all else.
    std::shared_ptr<const Image> picture;
    Box picture_box;
    float picture_opacity = 1;
};

}  // namespace wend::editor
