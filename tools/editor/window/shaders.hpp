#pragma once

/// A point goes to pixels from the middle of the canvas by `point * scale + shift`, and from there by `to_clip`.
namespace wend::editor::shaders {

inline constexpr const char* to_pixels = R"(#version 150
uniform float scale;
uniform vec2 shift;
in vec2 point;
void main() { gl_Position = vec4(point * scale + shift, 0, 1); })";

/// Each line becomes a rectangle with room for round ends, cut to the canvas so that a long one stays exact.
inline constexpr const char* line_rectangles = R"(#version 150
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;
uniform vec2 to_clip;
uniform float radius;
out vec2 place;  // along the line, and across it
flat out float span;
void main() {
    vec2 from = gl_in[0].gl_Position.xy, to = gl_in[1].gl_Position.xy;
    float size = distance(from, to), reach = radius + 1;
    vec2 along = size > 1e-4 ? (to - from) / size : vec2(1, 0), across = vec2(-along.y, along.x);
    float middle = -dot(from, along), screen = length(1 / to_clip);
    vec2 ends = clamp(vec2(-reach, size + reach), middle - screen, middle + screen);
    for (int corner = 0; corner < 4; ++corner) {
        place = vec2(ends[corner / 2], corner % 2 == 0 ? -reach : reach);
        span = size;
        gl_Position = vec4((from + along * place.x + across * place.y) * to_clip, 0, 1);
        EmitVertex();
    }
})";

inline constexpr const char* line_colour = R"(#version 150
uniform vec4 colour;
uniform float radius, dash;
in vec2 place;
flat in float span;
out vec4 result;
void main() {
    float cover = clamp(radius + 0.5 - length(vec2(place.x - clamp(place.x, 0, span), place.y)), 0, 1);
    if (dash > 0 && mod(max(place.x, 0), 2 * dash) > dash) cover = 0;
    result = vec4(colour.rgb, colour.a * cover);
})";

inline constexpr const char* fill_corners = R"(#version 150
uniform float scale;
uniform vec2 shift, to_clip;
in vec2 point;
out vec2 pixel;
void main() {
    pixel = point * scale + shift;
    gl_Position = vec4(pixel * to_clip, 0, 1);
})";

inline constexpr const char* fill_colour = R"(#version 150
uniform vec4 colour;
uniform vec3 glow;  // its middle, and the inverse of its range
in vec2 pixel;
out vec4 result;
void main() { result = vec4(colour.rgb, colour.a * max(1 - distance(pixel, glow.xy) * glow.z, 0)); })";

inline constexpr const char* picture_corners = R"(#version 150
uniform vec4 box;
uniform vec2 to_clip;
out vec2 place;
void main() {
    place = vec2(gl_VertexID % 2, gl_VertexID / 2);
    gl_Position = vec4(mix(box.xy, box.zw, place) * to_clip, 0, 1);
})";

inline constexpr const char* picture_colour = R"(#version 150
uniform sampler2D picture;
uniform float opacity;
in vec2 place;
out vec4 result;
void main() { result = texture(picture, place) * vec4(1, 1, 1, opacity); })";

}  // namespace wend::editor::shaders
