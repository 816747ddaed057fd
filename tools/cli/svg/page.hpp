#pragma once

#include <wend/space/level.hpp>

#include "panel.hpp"

namespace wend::cli::svg {

/// A picture of a level: a titled panel for each floor, all to one scale, above a scale bar, captions and a legend.
class Page {
public:
    Page(Level level, Layers layers);

    /// In the order of the floors.
    std::span<Panel> panels() { return panels_; }

    /// The text of the SVG file.
    std::string write(std::span<const std::string> captions) const;

private:
    /// Returns the far corner of the space that they take.
    Vec2 write_panels(Element parent, const Legend& legend) const;

    Level level_;
    double scale_;  ///< Pixels to a unit.
    std::vector<Panel> panels_;
};

}  // namespace wend::cli::svg
