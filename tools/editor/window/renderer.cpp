#include "renderer.hpp"

#include <array>
#include <stdexcept>

#include <epoxy/gl.h>

#include <wend/editor/picture/inks.hpp>

#include "shaders.hpp"

namespace wend::editor {
namespace {

GLuint link(const char* vertex, const char* geometry, const char* fragment) {
    const GLuint program = glCreateProgram();
    for (const auto& [stage, source] : {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertex},
                                        {GL_GEOMETRY_SHADER, geometry},
                                        {GL_FRAGMENT_SHADER, fragment}}) {
        if (!source) continue;
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glBindAttribLocation(program, 0, "point");
    glLinkProgram(program);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked == GL_TRUE) return program;
    std::array<char, 512> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw std::runtime_error{std::string{"the graphics driver refused a shader: "} + log.data()};
}

/// Sets the uniforms of a program, which it makes the current one.
class Uniforms {
public:
    Uniforms(GLuint program, const Camera& camera) : program_{program} {
        glUseProgram(program);
        set("to_clip", {2 / camera.screen.size().x, -2 / camera.screen.size().y});
    }

    void set(const char* name, std::initializer_list<double> values) const {
        std::array<GLfloat, 4> floats{};
        std::ranges::transform(values, floats.begin(), [](double value) { return static_cast<GLfloat>(value); });
        const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
        setters[values.size() - 1](glGetUniformLocation(program_, name), 1, floats.data());
    }

private:
    GLuint program_;
};

/// How much of a pen shows at this zoom.
double presence_of(const Pen& pen, double pixels_a_unit) {
    if (pen.grain == 0) return 1;
    const double clarity = std::clamp((std::abs(pen.grain) * pixels_a_unit - 4) / 4, 0.0, 1.0);
    return pen.grain > 0 ? clarity : 1 - clarity;
}

}  // namespace

Renderer::Renderer()
    : lines_{link(shaders::to_pixels, shaders::line_rectangles, shaders::line_colour)},
      fills_{link(shaders::fill_corners, nullptr, shaders::fill_colour)},
      pictures_{link(shaders::picture_corners, nullptr, shaders::picture_colour)} {
    glGenVertexArrays(1, &vertex_array_);
    glGenTextures(1, &texture_);
}

Renderer::~Renderer() {
    release_unused();
    glDeleteTextures(1, &texture_);
    glDeleteVertexArrays(1, &vertex_array_);
    for (const Name program : {lines_, fills_, pictures_}) glDeleteProgram(program);
}

const Renderer::Upload& Renderer::upload(const std::shared_ptr<const Drawing>& drawing) {
    Upload& made = uploads_[drawing];
    made.is_in_use = true;
    for (const Drawing::Batch& batch : drawing->batches().subspan(made.buffers.size())) {
        glGenBuffers(1, &made.buffers.emplace_back());
        glBindBuffer(GL_ARRAY_BUFFER, made.buffers.back());
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{batch.points}.size_bytes()),
                     batch.points.data(), GL_STATIC_DRAW);
    }
    return made;
}

void Renderer::release_unused() {
    for (auto entry = uploads_.begin(); entry != uploads_.end();) {
        Upload& held = entry->second;
        const bool is_kept = std::exchange(held.is_in_use, false);
        if (!is_kept) glDeleteBuffers(static_cast<GLsizei>(held.buffers.size()), held.buffers.data());
        entry = is_kept ? std::next(entry) : uploads_.erase(entry);
    }
}

void Renderer::draw(const Scenery& scenery, Vec2 window, float scale) {
    const Box& screen = scenery.camera.screen;
    glDisable(GL_SCISSOR_TEST);
    glClearColor(colours::abyss.red(), colours::abyss.green(), colours::abyss.blue(), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    stencil_ = 0;
    glViewport(static_cast<GLint>(screen.min.x), static_cast<GLint>(window.y - screen.max.y),
               static_cast<GLsizei>(screen.size().x), static_cast<GLsizei>(screen.size().y));
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glBindVertexArray(vertex_array_);

    std::vector<std::tuple<const Layer*, const Drawing::Batch*, Name>> batches;
    for (const Layer& layer : scenery.layers) {
        const Upload& uploaded = upload(layer.drawing);
        for (std::size_t i = 0; i < uploaded.buffers.size(); ++i)
            batches.emplace_back(&layer, &layer.drawing->batches()[i], uploaded.buffers[i]);
    }
    std::ranges::stable_sort(batches, {}, [](const auto& entry) { return std::get<1>(entry)->pen.depth; });
    bool is_picture_due = true;
    for (const auto& [layer, batch, buffer] : batches) {
        if (batch->pen.depth >= depth_of(Ink::area) && std::exchange(is_picture_due, false)) draw_picture(scenery);
        draw_batch({scenery.camera, scale}, *layer, *batch, buffer);
    }
    if (is_picture_due) draw_picture(scenery);
    glDisable(GL_STENCIL_TEST);
    release_unused();
}

void Renderer::draw_batch(const Frame& frame, const Layer& layer, const Drawing::Batch& batch, Name buffer) {
    const Camera& camera = frame.camera;
    const Pen& pen = batch.pen;
    const bool is_fill = pen.width == 0;
    const double opacity = pen.colour.opacity * layer.opacity * presence_of(pen, camera.scale / frame.scale);
    const std::size_t corners = is_fill ? 3 : 2;
    const std::size_t strokes = batch.points.size() / corners;
    const std::size_t end = corners * static_cast<std::size_t>(layer.share * static_cast<double>(strokes));
    const Box seen = camera.visible().grown(pen.width * frame.scale / camera.scale);
    std::vector<GLint> firsts;
    std::vector<GLsizei> counts;
    for (std::size_t first = 0; opacity > 0 && first < end; first += Drawing::Batch::run_length) {
        if (!batch.runs[first / Drawing::Batch::run_length].overlaps(seen)) continue;
        if (firsts.empty() || std::cmp_not_equal(firsts.back() + counts.back(), first)) {
            firsts.push_back(static_cast<GLint>(first));
            counts.push_back(0);
        }
        counts.back() += static_cast<GLsizei>(std::min(end - first, Drawing::Batch::run_length));
    }
    if (firsts.empty()) return;

    const Uniforms uniforms{is_fill ? fills_ : lines_, camera};
    const Vec2 shift = (layer.drawing->origin() - camera.centre) * camera.scale;
    uniforms.set("scale", {camera.scale});
    uniforms.set("shift", {shift.x, shift.y});
    uniforms.set("colour", {pen.colour.red(), pen.colour.green(), pen.colour.blue(), opacity});
    if (is_fill) {
        const Vec2 middle = (pen.glow_from - camera.centre) * camera.scale;
        uniforms.set("glow", {middle.x, middle.y, pen.glow_range > 0 ? 1 / (pen.glow_range * camera.scale) : 0});
        if (constexpr int most = 255; stencil_ == most) {
            glClear(GL_STENCIL_BUFFER_BIT);
            stencil_ = 0;
        }
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_NOTEQUAL, ++stencil_, 0xFF);
    } else {
        // Walls that are a few pixels apart would blot out the ground between them.
        const double thinning =
            pen.thins_at > 0 ? std::clamp(pen.thins_at * camera.scale / frame.scale / 8, 0.3, 1.0) : 1;
        uniforms.set("radius", {pen.width * frame.scale * thinning / 2});
        uniforms.set("dash", {pen.dash * frame.scale});
        glDisable(GL_STENCIL_TEST);
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    glMultiDrawArrays(is_fill ? GL_TRIANGLES : GL_LINES, firsts.data(), counts.data(),
                      static_cast<GLsizei>(firsts.size()));
}

void Renderer::draw_picture(const Scenery& scenery) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    if (std::exchange(image_, scenery.picture) != scenery.picture && image_) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image_->width, image_->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image_->rgba.data());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    if (!image_) return;
    const Camera& camera = scenery.camera;
    const Vec2 min = (scenery.picture_box.min - camera.centre) * camera.scale;
    const Vec2 max = (scenery.picture_box.max - camera.centre) * camera.scale;
    const Uniforms uniforms{pictures_, camera};
    uniforms.set("box", {min.x, min.y, max.x, max.y});
    uniforms.set("opacity", {scenery.picture_opacity});
    glDisable(GL_STENCIL_TEST);
    glDisableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace wend::editor
