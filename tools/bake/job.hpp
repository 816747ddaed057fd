#pragma once

#include <wend/baked/internal/level_file.hpp>

#include "bake.hpp"
#include "checks/findings.hpp"
#include "support/workers.hpp"

namespace wend::bake {

/// What every stage of one bake works with.
struct Job {
    const source::Level& source;
    const Settings& settings;
    source::Diagnostics& diagnostics;
    Findings& findings;
    baked::Store& store;
    Workers workers;
    baked::Level level;  ///< As far as it has got.

    void report(const Progress& progress) const {
        workers.stop_if_asked();
        if (settings.on_progress) settings.on_progress(progress);
    }
};

}  // namespace wend::bake
