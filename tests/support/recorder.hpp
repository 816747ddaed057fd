#pragma once

#include <vector>

#include <wend/core/canvas.hpp>

namespace wend::test {

/// A canvas that keeps the lines and polygons drawn on it.
struct Recorder : Canvas {
    static Recorder of(auto draw) {
        Recorder recorder;
        draw(recorder);
        return recorder;
    }

    void line(Vec2 from, Vec2 to, Ink /*ink*/) override { lines.emplace_back(from, to); }
    void polygon(std::span<const Vec2> corners, Ink /*ink*/) override {
        polygons.emplace_back(corners.begin(), corners.end());
    }
    void dot(Vec2 /*at*/, Ink /*ink*/) override {}
    void label(Vec2 /*at*/, std::string_view /*text*/, Ink /*ink*/) override {}

    std::vector<std::pair<Vec2, Vec2>> lines;
    std::vector<std::vector<Vec2>> polygons;
};

}  // namespace wend::test
