#pragma once

#include <map>

#include <wend/editor/desk/scenery.hpp>

namespace wend::editor {

/// Draws the canvas with OpenGL 3.2. A drawing goes to the graphics card once, and stays there for as long as it is
/// shown, so a pan costs only a few calls for each pen.
class Renderer {
public:
    /// The context must be current, now and whenever this is used. Throws std::runtime_error if a shader is refused.
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// `window` is the framebuffer's size, and `scale` multiplies the widths of pens.
    void draw(const Scenery& scenery, Vec2 window, float scale);

private:
    using Name = unsigned;  ///< Of an OpenGL object.

    struct Upload {
        std::vector<Name> buffers;  ///< One for each batch.
        bool is_in_use = false;
    };

    struct Frame {
        const Camera& camera;
        float scale;
    };

    const Upload& upload(const std::shared_ptr<const Drawing>& drawing);
    void draw_batch(const Frame& frame, const Layer& layer, const Drawing::Batch& batch, Name buffer);
    void draw_picture(const Scenery& scenery);
    void release_unused();

    Name lines_ = 0;
    Name fills_ = 0;
    Name pictures_ = 0;
    Name vertex_array_ = 0;
    Name texture_ = 0;
    int stencil_ = 0;  ///< The value that the last fill marked its pixels with.
    std::shared_ptr<const Image> image_;
    std::map<std::shared_ptr<const Drawing>, Upload> uploads_;
};

}  // namespace wend::editor
